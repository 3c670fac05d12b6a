"""One player's game: a crane carries each piece to and fro, a tap drops it, and three towers win.

Lengths in `_px` are pixels of the solo view, which are twelfths of a cell.
"""

from micropython import const

from tapdeck.games.stackfall.solo_view import Scene  # compiled first, while there is room

# isort: split
from tapdeck.game import BUTTON, BUTTON_2, Game
from tapdeck.games.stackfall import balance
from tapdeck.games.stackfall.phases import (
    AIMING,
    CLEARING,
    DROPPING,
    ENDING,
    GOALS_PX,
    OPENING,
    SHIFTING,
    STOPS,
)
from tapdeck.games.stackfall.physics import Physics
from tapdeck.games.stackfall.shapes import Shape, floor
from tapdeck.games.stackfall.tower import FALLING, LANDED, LIMIT, RELEASED, REST, SETTLED, Body, Tower
from tapdeck.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

_FLOOR_CELLS = (6, 6, 5)  # at each site
_STOP_STEPS = (11, 10, 8)  # for which the crane waits at a stop
_TURNS = (2, 1, 4, 4, 4, 2, 2)  # the different ways in which each kind of piece can lie
_LIVES = const(3)
_SWEEPS = const(8)  # and then the crane lets go
_WARNING_STOPS = const(11)

_PIECE_POINTS = const(10)  # and as many again for each link of the chain
_LONGEST_CHAIN = const(5)
_SITE_POINTS = const(100)  # times the site's number
_LIFE_POINTS = const(150)

_WORK = const(355)  # units of physics in a step; it decides when a drop ends, so tapes depend on it
_HOOK_PX = const(85)  # a carried piece's top, above the camera
_GAP_PX = const(7)  # the least room under it
_SLACK_PX = const(24)  # the view sinks once a tower's top is this much lower than it need be
_CAMERA_SPEED_PX = const(3)
_FALL_GAIN = const(150)  # in 1/4096 cell a step, each step
_FALL_MOST = const(1700)
_FALLEN = const(-6144)  # as in tower.py
_OPENING_STEPS = const(64)
_CLEARING_STEPS = const(110)
_ENDING_STEPS = const(170)
_NOTE_STEPS = const(8)
_FANFARE = (0, 4, 7, 12, 12, 7, 12, 16, 19)  # semitones
_DIRGE = (-2, -3, -5, -7, -10, -12)
_MOST_MARKS = const(30)  # what a share text shows


class Solo(Game):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__()
        self._art = Scene()
        self._on_end = int("on end" in mods)
        self._haste = 2 * ("fast drift" in mods)
        self.stops = STOPS * (_SWEEPS // 2 if "rush" in mods else _SWEEPS)
        self._rng = Rng(seed)
        self._bag = bytearray(range(7))
        self._marks = bytearray(_MOST_MARKS)  # a ring of the latest
        self.pieces = bytearray(LIMIT + 1)  # each piece's place in `shapes`
        self.lives = _LIVES
        self.steps = 0
        self.phase = OPENING
        self.timer = 0  # steps in this phase, or at this stop
        self.site = 0
        self.top_px = 0
        self.camera_px = 0
        self.cycle = 0  # pieces dealt
        self.placed = 0
        self.next = 0  # the piece to come
        self._turn = 0  # the carried one, as it was dealt
        self.stop = 0
        self.stop_steps = 0
        self._side = 1  # the crane starts from the left
        self.way = 0  # and is going this way
        self._lost = False  # a life, in this drop
        self.chain = 0
        self.gain = 0  # the points of the last piece that stayed, its number, and when
        self.scored = 0
        self.scored_step = -99
        self.splash_px = 0  # where a piece last fell, and when
        self.splash_step = -99
        self.shapes: "list[Shape]" = []  # at 4 * kind + quarter turns
        wider = ("wide" in mods) - ("narrow" in mods)
        self._floors = [floor(cells + wider) for cells in _FLOOR_CELLS]
        self.tower = Tower(self._floors[0], Body())
        self.physics = Physics([self.tower], mods)
        for kind in range(7):
            for turn in range(4):
                self.shapes.append(Shape(kind, turn) if turn < _TURNS[kind] else self.shapes[-_TURNS[kind]])
        self._draw_next()
        self._open()

    def _enter(self, phase: int) -> None:
        self.phase = phase
        self.timer = 0

    def _open(self) -> None:
        """Start on the bare floor of the site."""
        self.tower.clear()
        self.tower.shape[0] = self._floors[self.site]
        self.tower.put(0, 0, -2048, 0)
        self.top_px = self.camera_px = 0
        self.stop_steps = _STOP_STEPS[self.site] - self._haste
        self._enter(OPENING)

    def _draw_next(self) -> None:
        if not self.cycle % 7:
            self._rng.shuffle(self._bag)
        self.next = 4 * self._bag[self.cycle % 7] + 2 * self._rng.below(2)

    def _deal(self) -> None:
        self._turn = self.next + self._on_end
        self._side = 2 * self._rng.below(2) - 1
        self.cycle += 1
        self._draw_next()
        self.tower.add(self.shapes[self._turn])
        self.stop = 0
        self._lost = False
        self._enter(AIMING)
        self._carry()

    def piece_at(self, stop: int) -> int:
        """How the carried piece lies at a stop of its journey. It turns at each end of the rail."""
        return self._turn & ~3 | self._turn + (stop // STOPS << self._on_end) & 3

    def aim_at(self, stop: int) -> int:
        """Where it is there, in sixths of a cell from the middle. Stops are half a cell apart."""
        aim = 3 * (stop % STOPS - STOPS // 2) * self._side
        return -aim if stop // STOPS & 1 else aim

    def _carry(self) -> None:
        tower = self.tower
        self.pieces[tower.count] = piece = self.piece_at(self.stop)
        tower.shape[tower.count] = shape = self.shapes[piece]
        tower.hover(
            self.aim_at(self.stop), (self.camera_px + _HOOK_PX - shape.top + shape.bottom) * 1024 // 3
        )
        tower.landing_y = balance.landing(tower, 0)
        self.way = -self._side if self.stop // STOPS & 1 else self._side

    def step(self, keys: int) -> None:
        taps = self.pressed(keys)
        self.steps += 1
        self.timer += 1
        if self.phase == AIMING:
            self._aim(taps)
        elif self.phase == DROPPING:
            self._drop()
        elif self.phase == SHIFTING:
            self._shift()
        elif self.phase == CLEARING:
            self._clear()
        elif self.phase == ENDING:
            self._end()
        elif self.timer == _OPENING_STEPS:
            self._deal()
        self.lights = self.lives << 24 | (0xFF0000 if self._lost else 0x00FF40 if self.won else 0xFF8000)

    def _aim(self, taps: int) -> None:
        due = self.timer == self.stop_steps
        if taps & BUTTON or due and self.stop == self.stops - 1:
            self.play("release")
            self.tower.state = RELEASED
            self._enter(DROPPING)
            return
        if taps & BUTTON_2:  # a shortcut to what waiting brings
            self._turn = self.piece_at(STOPS)
            self.play("lock", -5)
        if due:
            self.timer = 0
            self.stop += 1
            if self.stop >= self.stops - _WARNING_STOPS:
                self.play("count", 5 + self.stop - self.stops + _WARNING_STOPS // 2)
            elif not self.stop % STOPS:
                self.play("lock", -5)
        if due or taps & BUTTON_2:
            self._carry()

    def _drop(self) -> None:
        tower = self.tower
        if tower.state == FALLING:
            tower.fall(min(_FALL_MOST, (self.timer + 1) * _FALL_GAIN))
            if tower.state == LANDED and tower.landing_y > 0:
                self.play("clack", tower.count // 2 - 4)
        elif tower.state != REST:
            self.physics.step(_WORK)
            if tower.lost and not self._lost:
                self._lose_a_life()
        elif tower.lost:
            self._clear_away()
        else:
            if not self._lost:
                self._score()
            self._enter(SHIFTING)

    def _lose_a_life(self) -> None:
        """One for a drop, however much it brings down."""
        self._lost = True
        self.lives -= 1
        self.chain = 0
        self.splash_step = self.steps
        for i in range(self.tower.count + 1):
            if self.tower.y[i] < _FALLEN:
                self.splash_px = self.tower.x[i] * 3 >> 10
        self._marks[(self.cycle - 1) % _MOST_MARKS] = 2
        self.play("topple")

    def _clear_away(self) -> None:
        """Take out one fallen piece. Once none is left, have the physics look over what still stands."""
        tower = self.tower
        last = tower.count
        for i in range(last, 0, -1):
            if tower.y[i] < _FALLEN:
                self.pieces[i] = self.pieces[last]
                tower.shape[i] = tower.shape[last]
                tower.put(i, tower.x[last], tower.y[last], tower.angle[last])
                tower.count -= 1
                return
        tower.lost = False
        tower.rests_used = tower.tried = tower.wakes = 0
        tower.moved = (2 << last) - 2
        tower.state = SETTLED if self.lives else REST

    def _is_snug(self) -> bool:
        """Whether the newest piece is level, and rests on something under every half cell of its width."""
        tower = self.tower
        shape = tower.shape[tower.count]
        left = (tower.x[tower.count] + shape.left * 1024 // 3 >> 4) - 64  # in 1/256 cell, and rounding
        borne = 0
        for at in range(0, tower.rests_used, 3):
            if tower.rests[at] >> 5 == tower.count:
                start = max(0, tower.rests[at + 1] - left >> 7)
                borne |= (1 << max(start, tower.rests[at + 2] - left >> 7)) - (1 << start)
        level = not 256 < tower.angle[tower.count] < 65280
        return level and borne == (1 << (shape.right - shape.left) // 6) - 1

    def _score(self) -> None:
        snug = self._is_snug()
        self.chain = min(self.chain + 1, _LONGEST_CHAIN) if snug else 0
        self.gain = _PIECE_POINTS * (1 + self.chain)
        self.score += self.gain
        self.placed += 1
        self.scored = self.tower.count
        self.scored_step = self.steps
        self._marks[(self.cycle - 1) % _MOST_MARKS] = 0 if snug else 1
        if snug:
            self.play("join", 2 * self.chain - 2)

    def _shift(self) -> None:
        """Move the view until the next piece has room to turn, and then go on."""
        tower = self.tower
        if self.timer == 1:
            self.top_px = balance.height(tower, -99999, 99999, tower.count) * 3 + 512 >> 10
        cleared = self.top_px >= GOALS_PX[self.site] or tower.count == LIMIT
        shape = self.shapes[self.next]
        room_px = 24 if cleared else max(shape.right - shape.left, shape.top - shape.bottom)
        lowest = self.top_px + _GAP_PX + room_px - _HOOK_PX + 12 * cleared
        way = max(0, min(max(self.camera_px, lowest), lowest + _SLACK_PX)) - self.camera_px
        if way:
            self.camera_px += max(-2 * _CAMERA_SPEED_PX, min(way, _CAMERA_SPEED_PX))
        elif not self.lives:
            self._enter(ENDING)
        elif cleared:
            self._lost = False
            self.score += _SITE_POINTS * (self.site + 1)
            self._enter(CLEARING)
        else:
            self._deal()

    def _clear(self) -> None:
        """The tower turns to gold, a piece to each note."""
        count = self.tower.count
        if self.timer <= 3 * count:
            if not self.timer % 3:
                self.play("count", self.timer // 3 - 1)
        elif self.site == len(GOALS_PX) - 1:
            self.won = True
            self.score += _LIFE_POINTS * self.lives
            self._enter(ENDING)
        elif self.timer == 3 * count + 3:
            self.play("topout")
        elif self.timer == _CLEARING_STEPS:
            self.site += 1
            self._open()

    def _end(self) -> None:
        notes = _FANFARE if self.won else _DIRGE
        pace = _NOTE_STEPS if self.won else 2 * _NOTE_STEPS
        if self.timer % pace == 1 and self.timer // pace < len(notes):
            self.play("topout" if self.won else "release", notes[self.timer // pace])
        self.over = self.timer >= (_ENDING_STEPS if self.won else _CLEARING_STEPS)

    def draw(self, canvas: "Canvas") -> None:
        self._art.draw(canvas, self)

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Towers", self.site + self.won), ("Pieces", self.placed)]

    def marks(self) -> bytes:
        """The latest drops, and a flag for a win."""
        done = self.placed + _LIVES - self.lives
        first = max(0, done + self.won - _MOST_MARKS)
        return bytes([self._marks[i % _MOST_MARKS] for i in range(first, done)] + [3] * self.won)
