"""One run: the button, the pace at which a move is shown, and the score."""

from micropython import const

from tapdeck.games.cups import view  # the largest module, so it is compiled first

# isort: split
from tapdeck.game import BUTTON, DOWN, RIGHT, Game
from tapdeck.games.cups import boosters, rules, scene
from tapdeck.games.cups.cursor import MENU, RESTART, Cursor
from tapdeck.games.cups.level import PALETTE, Level
from tapdeck.games.cups.modes import CAMPAIGN, CLEARED, HOURLY, JAMMED, LEFT, LEVELS, OWN, TIME_UP
from tapdeck.games.cups.pack import read_record
from tapdeck.rng import Rng, small

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.cups.modes import Setup
    from tapdeck.protocols import Reader

TAP_STEPS = const(24)
HOLD_STEPS = const(36)
SCAN_STEPS = const(60)
_AWAY_STEPS = const(10800)  # three minutes without a press
_END_STEPS = const(100)
_EVENT_STEPS = (0, 5, 6, 6, 5, 20)  # how long each of the rules' events is shown

_CUP_POINTS = const(10)
_SEAL_POINTS = const(25)
_WIN_POINTS = const(1000)  # and as many again, less what the four below take
_MOVE_COST = const(20)
_PEG_COST = const(5)
_BOOST_COST = const(100)
_RESTART_COST = const(200)


def _deal(setup: "Setup", seed: int, mods: "tuple[str, ...]", read: "Reader") -> Level:
    """A seeded run also has its level's number, and any charges, put into its setup."""
    if setup.mode == OWN:
        level = Level(setup.own_level)
        if level.misfit():
            raise ValueError("the level is too large")
        return level
    if setup.mode == CAMPAIGN:
        return Level(read_record(read, setup.number))
    rng = Rng(seed)
    setup.number = rng.between(401, LEVELS) if "Deep end" in mods else rng.between(171, 400)
    colours = bytearray(PALETTE[:8].encode())
    rng.shuffle(colours)
    if "Toolbox" in mods:
        setup.charges = bytearray([1, 1, 1, 1])
    return Level(read_record(read, setup.number), rng.below(2) == 1, bytes(colours))


class CupJam(Game):
    """`ending` is 0 while the run lasts. `event` is what the rules did last, while it is on show."""

    def __init__(self, setup: "Setup", seed: int, mods: "tuple[str, ...]", read: "Reader") -> None:
        super().__init__()
        self.setup = setup
        self.mods = mods
        self.board = rules.Board(_deal(setup, seed, mods, read))
        self.cursor = Cursor(self.board)
        self.limit = 0  # steps for a move; 0 for no timer
        if setup.mode == HOURLY:
            seconds = 8 if "Rush" in mods else 30 if "Slow clock" in mods else 15
            self.limit = seconds * (150 if setup.scanning else 60)
        self._salt = small(seed & 0xFFFF)
        self._streaks = "Streaks" in mods
        self._tax = 3 * _PEG_COST if "Peg tax" in mods else 0
        self._marks = bytearray(30)
        self._uses = bytearray(4)
        self._costs = self.ending = self.event = self.age = self.lasts = self._grade = self._scan = 0
        self.pick = -1  # the waiting tray pointed at, while a booster needs one
        self.refused = False
        self.busy = 0  # 1 while a move is on show; 3 and then 2 while the next turn is worked out
        self.down = 0  # steps for which the button has been held
        self.waited = 0
        self.news = True  # something changed that the scene should show
        self._begin()
        self._turn()
        self.scene = scene.Scene(self)
        self._art: "view.View | None" = None

    def _begin(self) -> None:
        level = self.board.level
        self._uses[0] = level.shuffles
        self._uses[1] = level.extra_pegs
        self._uses[2] = self._uses[3] = 255
        self.score = self.moves = self.pegged = self._streak = self._poured = self._sealed = 0

    def step(self, keys: int) -> None:
        new = self.pressed(keys)
        if self.ending:
            self.age += 1
            self.over = self.age >= _END_STEPS or self.ending == LEFT
        elif not self.busy:
            self._listen(keys, new)
        elif self.busy > 1:  # The two halves of a new turn get a step each, with no scene work.
            if self.busy == 3:
                self.busy = 2
                self.board.survey()
            else:
                self._turn()
            return
        else:
            self.age += 1
            if self.age >= self.lasts:
                self._advance()
        self.scene.update(self)
        self.news = False

    def _turn(self) -> None:
        board = self.board
        self.busy = self.age = self.down = self.waited = self._scan = 0
        self.news = True
        offered = 0
        for tool in range(RESTART):
            if (
                self.setup.charges[tool]
                and self._uses[tool]
                and (board.count or boosters.would_work(board, tool))
            ):
                offered |= 1 << tool
        self.cursor.offered = offered | 1 << RESTART | 1 << MENU
        self.cursor.go(0)
        if not board.left:
            self.score += _WIN_POINTS + max(0, _WIN_POINTS - self._costs)
            self._end(CLEARED)
        elif not board.count and not offered:
            self._end(JAMMED)

    def _end(self, ending: int) -> None:
        self.ending = ending
        self.won = ending == CLEARED
        self.news = True
        self.age = self.down = 0
        self.lights = 0x5008A18 if ending == CLEARED else 0
        if ending != LEFT:
            self.play("cleared" if ending == CLEARED else "jammed")

    def _listen(self, keys: int, new: int) -> None:
        self.waited = 0 if new and not self.limit else self.waited + 1
        left = (self.limit or _AWAY_STEPS) - self.waited
        if left <= 0:
            self._end(TIME_UP)
            return
        if left <= 180 and left % 60 == 0:
            self.play("peg", 12)
        if new & ~BUTTON:
            self._point(new & ~BUTTON)
        elif self.setup.scanning:
            self._scan += 1
            if new:
                self._scan = 0
                self._choose()
            elif self._scan >= SCAN_STEPS:
                self._point(0)
        elif keys & BUTTON:
            if new or self.down:  # a press left over from the last move does not count
                self.down += 1
            if self.down >= HOLD_STEPS:
                self.down = 0
                self._choose()
        elif self.down:
            if self.down <= TAP_STEPS:
                self._point(0)
            self.down = 0

    def _point(self, direction: int) -> None:
        self.down = self._scan = 0
        self.refused = False
        self.news = True
        if self.pick >= 0:
            self._next_pick(1 if not direction or direction & (DOWN | RIGHT) else -1)
        elif direction:
            self.cursor.steer(direction)
        else:
            self.cursor.next()
        self.play("cursor", 0 if self.cursor.tool < 0 else -5)

    def _next_pick(self, direction: int) -> None:
        """Go round the waiting trays and one more place, which means Back."""
        back = boosters.BOOSTERS[self.cursor.tool][1]
        while True:
            self.pick = (self.pick + direction) % (back + 1)
            if self.pick == back or boosters.waiting_tray(self.board, self.pick) >= 0:
                return

    def _choose(self) -> None:
        cursor = self.cursor
        self.refused = False
        self.news = True
        if cursor.span > 1:
            cursor.enter()
            self.play("cursor", 5)
        elif cursor.tool < 0:
            self.board.choose(cursor.cell)
            self.score += (self.limit - self.waited) * 30 // self.limit if self.limit else 0
            self._streak = self._streak + 1 if self.board.sealed > self._sealed else 0
            self._sealed = self.board.sealed
            self._costs += _MOVE_COST
            self.moves += 1
            self._grade = self._poured = 0
            self.busy = 1
            self._advance()
        elif cursor.tool == MENU:
            self._end(LEFT)
        elif cursor.tool == RESTART:
            self._costs += _RESTART_COST
            self.board.reset()
            self._begin()
            self.play("reveal", -7)
            self.busy = 3
        else:
            self._boost(cursor.tool)

    def _boost(self, tool: int) -> None:
        use, picks = boosters.BOOSTERS[tool]
        if picks and self.pick == picks:
            self.pick = -1
        elif picks and self.pick < 0 and boosters.would_work(self.board, tool):
            self._next_pick(1)
        elif use(self.board, max(self.pick, 0) if picks else self._salt + self._costs, True):
            self.setup.charges[tool] -= 1
            self._uses[tool] -= 1
            self._costs += _BOOST_COST
            self.pick = -1
            self.board.unsettled = True
            self.busy = 1
            self.lasts = 15
            self.play("boost")
        else:
            self.refused = True
            self.play("refuse")

    def _advance(self) -> None:
        board = self.board
        reveals = board.reveals
        self.event = event = board.tick()
        self.age = 0
        self.lasts = _EVENT_STEPS[event]
        self.lights = 0
        self.news = True
        if not event:
            self.busy = 3
        elif event == rules.SEAL:
            self.score += _SEAL_POINTS * (1 + self._streak if self._streaks else 1)
            self.lights = 0x5606050
            self.play("seal", min(self._streak, 7))
        elif event == rules.TO_PEG:
            self.pegged += 1
            self._costs += _PEG_COST
            self.score -= min(self.score, self._tax)
            self._grade = 2 if self._grade == 2 or board.target == board.peg_count - 1 else 1
            self.play("peg")
        elif event == rules.MERGE:
            self.play("cursor", 7)
        else:
            self.score += _CUP_POINTS
            self._poured += 1
            self.play("pour", min(self._poured, 14) - 2)
        if 0 < self.moves <= len(self._marks):
            self._marks[self.moves - 1] = self._grade
        if board.reveals > reveals:
            self.play("reveal")

    def draw(self, canvas: "Canvas") -> None:
        if self._art is None or self._art.surface is not canvas.surface:
            self._art = view.View(self, canvas)
        self._art.draw(self, canvas)

    def summary(self) -> "list[tuple[str, int]]":
        last = ("Cups left", self.board.left) if self.board.left else ("Moves", self.moves)
        return [("Score", self.score), last, ("Pegged", self.pegged)]

    def report(self) -> bytes:
        """How the run ended, and the charges left."""
        return bytes([self.ending]) + bytes(self.setup.charges)

    def marks(self) -> bytes:
        return bytes(self._marks[: self.moves])
