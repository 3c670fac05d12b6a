"""The cycle of the three-lane game: deal, aim, drop, score, and move the view."""

from micropython import const

from tapdeck.games.stackfall.view import View  # its painter is compiled first, while there is room

# isort: split
from tapdeck.game import LEFT, RIGHT, Game
from tapdeck.games.stackfall import CLOSED
from tapdeck.games.stackfall.balance import height
from tapdeck.games.stackfall.lane import AUTO, DRIFT, HELD, OPEN, OUT, REACH_PX, WINS, Lane
from tapdeck.games.stackfall.physics import Physics
from tapdeck.games.stackfall.shapes import Shape, floor
from tapdeck.games.stackfall.tower import FALLING, LANDED, LIMIT, RELEASED, REST, Body, Tower
from tapdeck.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

AIMING, DROPPING, SHIFTING, ENDING = range(4)

# These ration a step's work, and they are part of rules 1: never retune them as if they were estimates.
# They decide in which step the next piece is dealt, so with other values an old tape misses its aim.
WORK = 355  # units of physics in a step
_ALLOWANCE = const(2)  # a step shows no further change once those so far cost this much
_CAPTION_COST = const(2)
_COUNTDOWN_COST = const(1)
_HOVER_COST = const(1)
_TOWER_COST = const(2)

_BASE_POINTS = const(10)  # and one more for each pixel of height
_WIN_POINTS = const(500)
_TOWER_PX = const(54)  # the view rises to keep a tower's top this low
_HEADROOM_PX = const(88)
_HOVER_PX = const(22)
_FALL_GAIN = const(100)  # in 1/4096 cell a step, each step
_FALL_MOST = const(1024)
_CLEAR = const(8192)  # this far above its tower, a piece is cheap to draw
_PAUSE_STEPS = const(20)
_ENDING_STEPS = const(100)


class StackFall(Game):
    def __init__(self, seed: int, mods: "tuple[str, ...]", setup: int) -> None:
        super().__init__()
        self._art = View()  # the largest blocks first: the small ones then fill what holes a board has
        slab = floor(5 if "narrow" in mods else 7 if "wide" in mods else 6)
        ground = Body()
        self.lanes = [Lane(Tower(slab, ground), bool(setup >> i & 1)) for i in range(3)]
        self.physics = Physics([lane.tower for lane in self.lanes], mods)
        self.aim_steps = 180 if "rush" in mods else 300
        self._drift_q4 = 8 if "fast drift" in mods else 5
        self._bag = bytearray(range(7))
        self._rng = Rng(seed)
        self._touched = False
        self.closed = bool(setup & CLOSED)
        self.steps = 0
        self.cycle = 0
        self._turn = 0
        self.timer = 0
        self.phase = AIMING
        # T, L and J come either way up. The other four look the same both ways.
        self._shapes = [Shape(i if i < 7 else i - 5, i // 7 * 2 + ("on end" in mods)) for i in range(10)]
        self._deal()
        for i in range(6):
            self._caption(i)

    def _deal(self) -> None:
        if not self.cycle % 7:
            self._rng.shuffle(self._bag)
        kind = self._bag[self.cycle % 7]
        self.shape = self._shapes[kind + 5 * self._rng.below(2) * (2 <= kind <= 4)]
        self.cycle += 1
        self.phase = AIMING
        self.timer = self.aim_steps
        for lane in self.lanes:
            draw = self._rng.next16()
            lane.aim_q4 = (draw >> 1) % (32 * REACH_PX) - 16 * REACH_PX
            lane.drift_q4 = self._drift_q4 if draw & 1 else -self._drift_q4
            if lane.state != OUT:
                self._offer(lane)

    def _offer(self, lane: Lane) -> None:
        lane.state = DRIFT
        lane.aiming = True
        bottom = lane.camera_px + _HEADROOM_PX - (self.shape.top - self.shape.bottom >> 1)
        lane.hover_y = min(bottom, lane.top_px + _HOVER_PX) * 2048 // 3
        lane.tower.add(self.shape)
        lane.hover()

    def step(self, keys: int) -> None:
        if keys != self.held and self.steps:
            self._touched = True
        taps = self.pressed(keys)
        self.steps += 1
        for i in range(3):
            lane = self.lanes[i]
            if not lane.joined:
                if taps >> i & 1 and not self.closed and self.phase != ENDING:
                    self._join(lane)
                elif self.phase == AIMING:
                    lane.steer(0, 0, 0)
            elif self.phase == AIMING and lane.state != OUT:
                push = 0 if i else bool(keys & RIGHT) - bool(keys & LEFT)
                lane.steer(taps >> i & 1, keys >> 8 + 6 * i & 63, push)
                if taps >> i & 1:
                    self.play("lock", 2 * i if lane.state == HELD else -5)
        # A step changes one caption, one tower or two hovering pieces, and the next deal waits for them.
        busy = _CAPTION_COST * (not self.steps & 1 and self._caption(self.steps % 12 >> 1))
        busy += _COUNTDOWN_COST * (self.phase == AIMING and self.timer % 60 < 2)
        for _ in range(3):
            if busy < _ALLOWANCE:
                self._turn = (self._turn + 1) % 3
                if self.lanes[self._turn].catch_up():
                    busy += _HOVER_COST if self.phase == AIMING else _TOWER_COST
        if self.phase == AIMING:
            self._count_down()
        elif self.phase == DROPPING:
            self._drop(busy)
        elif self.phase == SHIFTING:
            if not busy:
                self._shift()
        elif self.timer:
            self.timer -= 1
        else:
            self.over = True

    def _join(self, lane: Lane) -> None:
        """The newcomer gets a bare floor: now, or once what is falling there has come to rest."""
        lane.joined = True
        self.play("join")
        lane.inherited = self.phase != AIMING
        if self.phase == AIMING:
            lane.sweep()
            self._offer(lane)

    def _caption(self, turn: int) -> bool:
        lane = self.lanes[turn >> 1]
        before = lane.caption + lane.tally
        if turn & 1:
            lane.tally = lane.score << 5 | lane.placed
        elif lane.joined or lane.state >= OUT:
            lane.caption = lane.state
        else:
            lane.caption = AUTO if self.closed else OPEN
        return lane.caption + lane.tally != before

    def _count_down(self) -> None:
        self.timer -= 1
        self.lights = (self.timer + 59) // 60 << 24 | 0x00C0C0
        if self.timer:
            if self.timer <= 120 and not self.timer % 60:
                self.play("count", 9 - self.timer // 30)
            return
        self.play("release")
        self.phase = DROPPING
        for lane in self.lanes:
            if lane.state != OUT:
                lane.aiming = False
                lane.dropping = True
                lane.tower.unseen |= 1 << lane.tower.count
                lane.tower.state = RELEASED

    def _drop(self, busy: int) -> None:
        self.timer += 1
        if self.timer % 16:
            self.physics.step(WORK)
        moving = False
        for lane in self.lanes:
            if not lane.dropping:
                continue
            moving = True
            if not self.timer % 16:
                lane.look_down()
            tower = lane.tower
            # No piece starts to fall until every lane has found where its own will land.
            if tower.state == FALLING and self.timer > 6:
                tower.fall(min(_FALL_MOST, (self.timer - 5) * _FALL_GAIN))
                tower.unseen |= 1 << tower.count
                if not busy and tower.y[tower.count] > lane.top_px * 683 + _CLEAR:
                    lane.show(tower.count)
                if tower.state == LANDED:
                    self.play("clack", tower.count // 2 - 4)
            elif tower.lost and lane.state != OUT:
                lane.state = OUT
                self.play("topple", 0 if lane.joined else 5)
                if lane.joined:
                    self.lights = 0x5FF0000
            elif tower.state == REST:
                lane.dropping = False
                if not tower.lost:
                    self._score(lane)
        if not moving:
            self.phase = SHIFTING
            self.timer = 0

    def _score(self, lane: Lane) -> None:
        tower = lane.tower
        lane.marks |= (512 < tower.angle[tower.count] < 65024) << lane.placed
        lane.placed += 1
        lane.score += _BASE_POINTS + max(0, tower.y[tower.count] * 3 + 1024 >> 11)
        if lane.placed == LIMIT:
            lane.state = WINS
            lane.score += _WIN_POINTS
        if lane.joined and not lane.inherited:
            self.score = max(self.score, lane.score)

    def _shift(self) -> None:
        """Move the views one at a time, since each move repaints a lane."""
        if self.timer < 3:
            lane = self.lanes[self.timer]
            lane.top_px = height(lane.tower, -99999, 99999, lane.tower.count) * 3 + 2047 >> 11
        self.timer += 1
        if self.timer < 12:
            return
        for lane in self.lanes:
            way = max(0, lane.top_px - _TOWER_PX) - lane.camera_px
            if lane.tower.unseen:
                return
            if way:
                lane.look_at(lane.camera_px + max(-16, min(way, 5)))
                return
        if self.timer < _PAUSE_STEPS:
            return
        players = playing = won = 0
        for lane in self.lanes:
            if lane.inherited or (lane.state == OUT and not lane.joined):
                lane.sweep()
                return
            players += lane.joined
            playing += lane.joined and lane.state != OUT
            won += lane.state == WINS
            self.won = self.won or lane.joined and lane.state == WINS
        if won or (not playing if players else self.cycle == LIMIT):
            self.phase = ENDING
            self.timer = _ENDING_STEPS
            if won:
                self.play("topout")
                self.lights = 0x500FF40
        else:
            self._deal()

    def draw(self, canvas: "Canvas") -> None:
        steps = self.timer if self.phase == AIMING else 0
        banner = ""
        if self.phase == ENDING:
            banner = "GAME OVER"
            for lane in self.lanes:
                if lane.state == WINS:
                    banner = "TOP OUT!"
        self._art.draw(canvas, self, steps, banner)

    def _best(self) -> Lane:
        return max(self.lanes, key=lambda lane: lane.score if lane.joined else -1)

    def summary(self) -> "list[tuple[str, int]]":
        lane = self._best()
        return [("Score", self.score), ("Pieces", lane.placed if lane.joined else 0)]

    def marks(self) -> bytes:
        lane = self._best()
        ending = [3] if self.won else [2] if lane.state == OUT else []
        return bytes([lane.marks >> i & 1 for i in range(lane.placed)] + ending)

    def report(self) -> bytes:
        """Was it played at all, then each lane's player, pieces and score."""
        result = [int(self._touched)]
        for lane in self.lanes:
            result += [lane.joined, lane.placed, lane.score >> 8, lane.score & 255]
        return bytes(result)
