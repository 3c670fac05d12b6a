"""What is on show: one integer, its look, for each part of the screen.

The looks follow the game with a lag. Only so much drawing is let through in a step, so that a
restart or a shuffle ripples across the screen instead of making one long frame.
"""

from micropython import const

from tapdeck.games.cups.boosters import BOOSTERS, PULL_REACH, waiting_tray
from tapdeck.games.cups.cursor import UNDO
from tapdeck.games.cups.level import INK, LOCK, ROOM, SIZE
from tapdeck.games.cups.modes import BOOSTER_NAMES, JAMMED, TIME_UP
from tapdeck.games.cups.rules import DRAIN, EXPOSED, HIDDEN, SEAL, TO_PEG, TO_TRAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.play import CupJam

# Where each kind of part starts among the looks. Outside the pile, a look of 0 shows nothing.
_HOLD = const(0)
_TIMER = const(1)
HINT = const(2)  # words << 6 | letters written so far
FINALE = const(3)  # the beats of a win so far
INFO = const(4)  # ink | the cups in the lit group << 5, or a booster's charges << 5; -1 beside an alarm
SCORE = const(5)
STARS = const(6)  # stars | moves << 2
TOOLS = const(7)
FRONTS = const(14)  # ink | room << 5 | capacity << 12 | seals to wait << 19 | stage of sealing << 26
PEGS = const(16)  # 1, or 3 in a jam | ink << 2 | cups << 7
QUEUES = const(22)  # as a front, but in place of the stage 1 when picked and 2 in fog
CELLS = const(28)  # ink | cups << 5 | the three bits below; or else one of the two after them

BURIED = const(0x1000)
LIT = const(0x2000)
CHOSEN = const(0x4000)  # comes and goes, so that the cursor's cell blinks
EMPTY = const(-1)
CUT_OUT = const(-2)

# The hint's words: these, of which the endings come first; the controls; the lesson; the tools' names.
_NOTICES = (
    "",
    "Every cup is home",
    "Jammed! No cup can move",
    "Time up!",
    "",
    "No use now",
    "Which one?",
    "Back",
    "Stuck! Try a booster",
    "Stuck! Hold to undo",
)
_REFUSED = const(5)
_WHICH = const(6)
_BACK = const(7)
_STUCK = const(8)
_STUCK_UNDO = const(9)
CONTROLS = const(10)
_LESSON = const(11)
_NAMES = const(12)
ALARM = 1 << JAMMED | 1 << TIME_UP | 1 << _STUCK | 1 << _STUCK_UNDO  # a bit for each that is bad news

_TIMER_PX = const(107)
_BLINK_STEPS = const(24)

# Drawing is rationed in tenths of a millisecond on a PyGamer.
_RATION = const(18)
_MOST = const(32)
_HINT_COST = const(5)
_BAR_COST = const(10)
_TOOL_COST = const(4)
_FRONT_COST = const(24)
_PEG_COST = const(16)
_QUEUE_COST = const(14)
_CELL_COST = const(16)


class Scene:
    def __init__(self, game: "CupJam") -> None:
        setup = game.setup
        controls = "Tap: pour" if setup.scanning else "Tap: next  Hold: pour"
        self.words = _NOTICES + (controls, setup.lesson) + BOOSTER_NAMES + ("Undo", "Restart", "Menu")
        self.looks = [0] * (CELLS + len(game.board.cups))
        self.counted = "No counts" not in game.mods
        self._fog = "Fog" in game.mods
        self._credit = 999
        for _ in range(32):  # until the hint is written out
            self.update(game)
            game.news = False
        self._credit = 0

    def update(self, game: "CupJam") -> None:
        """Look at one of the screen's three areas, if any is behind."""
        looks = self.looks
        looks[_HOLD] = (game.down - 6) * 160 // 29 if game.down > 6 else 0
        looks[_TIMER] = _TIMER_PX - game.waited * _TIMER_PX // game.limit if game.limit else 0
        if self._credit < _MOST:
            self._credit = min(_MOST, self._credit + _RATION)
        if game.news:
            self._behind = 7
            self._jammed = not (game.board.count or game.busy or game.won)
        elif game.waited % _BLINK_STEPS == 1 and not (game.busy or game.ending):
            self._behind |= 1
        if self._behind & 1:
            self._behind -= self._pile(game)
        elif self._behind & 2 or (game.event == SEAL and not self._behind):
            self._behind = self._behind & 4 | 2 * (not self._slots(game))
        elif self._behind:
            self._behind -= 4 * self._bars(game)
        elif looks[FINALE] < game.beat:  # only now, since it paints over the pile
            looks[FINALE] += 1
        words = self._hint(game)
        if looks[HINT] >> 6 != words:
            self._show(HINT, words << 6, _BAR_COST)
        elif looks[HINT] & 63 < len(self.words[words]):
            self._show(HINT, looks[HINT] + 1, _HINT_COST)

    def _hint(self, game: "CupJam") -> int:
        tool = game.cursor.tool
        if game.ending:
            return game.ending
        if game.refused:
            return _REFUSED
        if game.pick >= 0:
            return _BACK if game.pick == BOOSTERS[tool][1] else _WHICH
        if self._jammed and tool == UNDO and not game.setup.scanning:
            return _STUCK_UNDO
        if tool >= 0:
            return _STUCK if self._jammed and tool < UNDO and game.waited < 90 else _NAMES + tool
        if game.cursor.span > 1:
            return _WHICH
        return _LESSON if game.setup.lesson and game.moves < 4 else CONTROLS

    def _show(self, part: int, look: int, cost: int) -> bool:
        if look != self.looks[part]:
            if self._credit < cost:
                return False
            self._credit -= cost
            self.looks[part] = look
        return True

    def _slots(self, game: "CupJam") -> bool:
        board = game.board
        event = game.event
        for slot in range(len(board.ends)):
            at = board.fronts[slot]
            look = _tray(board.trays[at], board.sealed) if at < board.ends[slot] else 0
            if event == SEAL and slot == board.target:
                look = board.sealing & INK | 1 + game.age // 4 << 26
            elif (event == TO_TRAY or event == DRAIN) and slot == board.target:
                look += 1 << ROOM  # the cup has yet to land
            if not self._show(FRONTS + slot, look, _FRONT_COST):
                return False
        for peg in range(min(len(board.pegs), QUEUES - PEGS)):
            look = board.pegs[peg]
            if event == TO_PEG and peg == board.target:
                look -= 1 << ROOM
            look = look << 2 | self._jammed << 1 | 1 if peg < board.peg_count else 0
            if not self._show(PEGS + peg, look, _PEG_COST):
                return False
        return True

    def _pile(self, game: "CupJam") -> bool:
        board = game.board
        cursor = game.cursor
        looks = self.looks
        heads = board.heads
        first = last = -3
        if cursor.span and not game.ending:
            first = board.moves[cursor.place]
            last = board.moves[cursor.place + cursor.span - 1]
        flags = board.flags
        reachable = 0 if self._jammed or game.ending else EXPOSED  # after a loss, all the pile goes dark
        blinking = cursor.cell if game.waited // _BLINK_STEPS & 1 else -1
        total = 0
        cell = 0
        for ink in board.level.inks:
            cups = board.cups[cell]
            if not cups:
                look = EMPTY if ink else CUT_OUT
            elif flags[cell] & HIDDEN:
                look = BURIED
            else:
                look = (cups if cups < 99 else 99) << 5 | ink if self.counted else ink
                head = heads[cell]
                if first <= head <= last and (first == last or cursor.covers(cell)):
                    look |= LIT | CHOSEN if cell == blinking else LIT
                    total += cups
                elif not flags[head if head >= 0 else cell] & reachable:
                    look |= BURIED
            if look != looks[CELLS + cell] and not self._show(CELLS + cell, look, _CELL_COST):
                return False
            cell += 1
        look = min(total, 999) << 5 | board.level.inks[first] if total and first == last else 0
        if 0 <= cursor.tool < UNDO and not game.ending:
            look = game.setup.charges[cursor.tool] << 5
        elif not (reachable or game.won):
            look = -1
        return self._show(INFO, look, _BAR_COST)

    def _bars(self, game: "CupJam") -> bool:
        board = game.board
        cursor = game.cursor
        for tool in range(FRONTS - TOOLS):
            look = 2 if tool == cursor.tool else cursor.offered >> tool & 1
            if not self._show(TOOLS + tool, 0 if game.ending else look, _TOOL_COST):
                return False
        for pick in range(CELLS - QUEUES):
            if game.event != SEAL:  # a queue moves up once the sealed tray has gone
                at = waiting_tray(board, pick)
                look = 0 if at < 0 else _tray(board.trays[at], board.sealed)
                if look and self._fog and pick % PULL_REACH:
                    look = 2 << 26
                if not self._show(QUEUES + pick, look | 1 << 26 if pick == game.pick else look, _QUEUE_COST):
                    return False
        stars = 0 if game.ending and not game.won else game.stars
        if game.stars and not self._show(STARS, stars | min(game.moves, 99) << 2, _PEG_COST):
            return False
        return self._show(SCORE, 0 if game.setup.titled else game.score + 1, _BAR_COST)


def _tray(tray: int, sealed: int) -> int:
    wait = (tray >> LOCK) - sealed
    return tray & 0xFFF | (tray >> SIZE & 127) << 12 | (wait << 19 if wait > 0 else 0)
