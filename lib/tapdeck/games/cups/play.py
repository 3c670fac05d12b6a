"""One run: the button, the pace at which a move is shown, and the score."""

from micropython import const

from tapdeck.game import BUTTON, DOWN, RIGHT, Game
from tapdeck.games.cups import boosters, rules, scene, view
from tapdeck.games.cups.cursor import MAX_TAPS, MENU, RESTART, UNDO, Cursor
from tapdeck.games.cups.ending import linger
from tapdeck.games.cups.modes import CAMPAIGN, CLEARED, HOURLY, JAMMED, LEFT, TIME_UP
from tapdeck.rng import small

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.cups.modes import Setup
    from tapdeck.games.cups.undo import History
    from tapdeck.protocols import Reader

_SHORT_TAP_STEPS = const(24)  # without `long_taps`, a longer press does nothing unless it is a hold
HOLD_STEPS = const(36)
SCAN_STEPS = const(60)
_AWAY_STEPS = const(10800)  # three minutes without a press
_EVENT_STEPS = (0, 5, 6, 6, 5, 20)  # how long each of the rules' events is shown

_CUP_POINTS = const(10)
_SEAL_POINTS = const(25)
_WIN_POINTS = const(1000)  # and as many again, less what the four below take
_MOVE_COST = const(20)
_PEG_COST = const(5)
_BOOST_COST = const(100)
_RESTART_COST = const(200)
_SPARE_MOVES = const(3)  # over par, for two stars

# What `busy` can be. Each leads to the one before it, but the showing of a move leads to the survey.
_SHOWING = const(1)
_TURNING = const(2)
_SURVEYING = const(3)
_UNDOING = const(4)

_LOST_MARK = const(2)
_WON_MARK = const(3)
_MOST_MARKS = const(29)  # a share text has room for one more, which tells the ending


class CupJam(Game):
    """`ending` is 0 while the run lasts. `event` is what the rules did last, while it is on show."""

    def __init__(self, setup: "Setup", seed: int, mods: "tuple[str, ...]", read: "Reader") -> None:
        from tapdeck.games.cups.deal import level_for  # a board unloads it before the run

        super().__init__()
        self.setup = setup
        self.mods = mods
        self.board = rules.Board(level_for(setup, seed, mods, read))
        self.cursor = Cursor(self.board)
        self._history: "History | None" = None
        if setup.second and setup.mode == CAMPAIGN:
            from tapdeck.games.cups.undo import History

            self._history = History(self.board, sum(setup.charges))
        self.limit = 0  # steps for a move; 0 for no timer
        if setup.mode == HOURLY:
            seconds = 8 if "Rush" in mods else 30 if "Slow clock" in mods else 15
            self.limit = seconds * (150 if setup.scanning else 60)
        self._salt = small(seed & 0xFFFF)
        self._streaks = "Streaks" in mods
        self._tax = 3 * _PEG_COST if "Peg tax" in mods else 0
        self._marks = bytearray(_MOST_MARKS)
        self._uses = bytearray(4)
        self._costs = 0
        self.ending = 0
        self.event = 0
        self.age = self.lasts = 0  # of the event on show, in steps
        self._grade = 0  # the mark of the move on show
        self._poured = 0  # cups that it has delivered
        self.pick = -1  # the waiting tray pointed at, while a booster needs one
        self.refused = False
        self.beat = 0  # of a win
        self.busy = 0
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
        self.score = 0
        self.moves = 0
        self.pegged = 0  # cups
        self._streak = 0  # moves in a row that sealed a tray
        self._sealed = 0  # trays, when the last move began
        self.stars = 3 if self.setup.second else 0  # that can still be won
        if self._history:
            self._history.count = 0

    def step(self, keys: int) -> None:
        new = self.pressed(keys)
        if self.ending:
            linger(self)
        elif not self.busy:
            self._listen(keys, new)
        elif self.busy > _SHOWING:  # Each part of a new turn gets a step, with no scene work.
            if self.busy == _TURNING:
                self._turn()
            elif self.busy == _SURVEYING:
                self.busy = _TURNING
                self.board.survey()
            elif self._history and self._history.catch_up():
                self.busy = _SURVEYING
                delivered = sum(self.board.level.cups) - self.board.left
                self.score = _CUP_POINTS * delivered + _SEAL_POINTS * self.board.sealed
            return
        else:
            self.age += 1
            if self.age >= self.lasts:
                self._advance()
        self.scene.update(self)
        self.news = False

    def _turn(self) -> None:
        board = self.board
        self.busy = 0
        self.age = 0
        self.down = 0
        self.waited = 0
        self._scan = 0  # steps since auto-scan last moved the cursor
        self.news = True
        undid = self.cursor.tool == UNDO
        offered = 0
        for tool in range(UNDO):
            if (
                self.setup.charges[tool]
                and self._uses[tool]
                and (board.count or boosters.would_work(board, tool))
            ):
                offered |= 1 << tool
        if self._history and self._history.can_undo():
            offered |= 1 << UNDO
        self.cursor.offered = offered | 1 << RESTART | 1 << MENU
        self.cursor.go(0)
        if not board.left:
            self.score += _WIN_POINTS + max(0, _WIN_POINTS - self._costs)
            self._end(CLEARED)
        elif not board.count and not offered:
            self._end(JAMMED)
        elif not board.count:
            self.play("jammed")
            if offered >> UNDO:  # so that a careless hold spends no charge
                self.cursor.go_tool(UNDO, 1)
        elif undid and offered >> UNDO and MENU - UNDO + board.count <= MAX_TAPS:
            self.cursor.go_tool(UNDO, 1)  # ready for one more, unless that puts a group out of reach

    def _end(self, ending: int) -> None:
        self.ending = ending
        self.won = ending == CLEARED
        self.news = True
        self.age = self.down = 0
        if ending != LEFT:
            self.lights = 0x5008A18 if self.won else 0x5900000
            self.play("cleared" if self.won else "jammed")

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
            if self.setup.long_taps or self.down <= _SHORT_TAP_STEPS:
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
            self._pour(cursor.cell)
        elif cursor.tool == MENU:
            self._end(LEFT)
        elif cursor.tool == RESTART:
            self._costs += _RESTART_COST
            self.board.reset()
            self._begin()
            self.play("reveal", -7)
            self.busy = _SURVEYING
        elif cursor.tool == UNDO and self._history:
            self._history.undo()
            self.play("reveal", -3)
            self.busy = _UNDOING
        else:
            self._boost(cursor.tool)

    def _pour(self, cell: int) -> None:
        self.board.choose(cell)
        if self._history:
            self._history.add(cell)
        self.score += (self.limit - self.waited) * 30 // self.limit if self.limit else 0
        self._streak = self._streak + 1 if self.board.sealed > self._sealed else 0
        self._sealed = self.board.sealed
        self._costs += _MOVE_COST
        self.moves += 1
        over_par = self.moves - len(self.board.level.solution)
        if over_par > 0:
            self.stars = min(self.stars, 2 if over_par <= _SPARE_MOVES else 1)
        self._grade = self._poured = 0
        self.busy = _SHOWING
        self._advance()

    def _boost(self, tool: int) -> None:
        use, picks = boosters.BOOSTERS[tool]
        choice = max(self.pick, 0) if picks else self._salt + self._costs
        if picks and self.pick == picks:
            self.pick = -1
        elif picks and self.pick < 0 and boosters.would_work(self.board, tool):
            self._next_pick(1)
        elif use(self.board, choice, True):
            if self._history:
                self._history.add_booster(tool, choice)
            self.stars = min(self.stars, 2)
            self.setup.charges[tool] -= 1
            self._uses[tool] -= 1
            self._costs += _BOOST_COST
            self.pick = -1
            self.board.unsettled = True
            self.busy = _SHOWING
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
            self.busy = _SURVEYING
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
        third = ("Par", len(self.board.level.solution)) if self.setup.second else ("Pegged", self.pegged)
        return [("Score", self.score), last, third]

    def report(self) -> bytes:
        """How the run ended, the stars won, and the charges left."""
        return bytes([self.ending, self.stars * self.won]) + bytes(self.setup.charges)

    def marks(self) -> bytes:
        return bytes(self._marks[: self.moves]) + bytes([_WON_MARK if self.won else _LOST_MARK])
