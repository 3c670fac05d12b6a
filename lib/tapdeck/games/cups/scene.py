"""What is on show: one integer, its look, for each part of the screen.

The looks follow the game with a lag. Only so much drawing is let through in a step, so that a
restart or a shuffle ripples across the screen instead of making one long frame.
"""

from micropython import const

from tapdeck.games.cups.boosters import BOOSTERS, PULL_REACH, waiting_tray
from tapdeck.games.cups.level import INK, LOCK, ROOM, SIZE
from tapdeck.games.cups.modes import BOOSTER_NAMES, CLEARED
from tapdeck.games.cups.rules import DRAIN, HIDDEN, SEAL, TO_PEG, TO_TRAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.play import CupJam

# Where each kind of part starts among the looks. Outside the pile, a look of 0 shows nothing.
_HOLD = const(0)
_TIMER = const(1)
HINT = const(2)  # words << 6 | letters written so far
BANNER = const(3)
INFO = const(4)  # the cups in the lit group, or a booster's charges
_SCORE = const(5)
TOOLS = const(6)
FRONTS = const(12)  # ink | room << 5 | capacity << 12 | seals to wait << 19 | stage of sealing << 26
PEGS = const(14)
QUEUES = const(20)  # as a front, but in place of the stage 1 when picked and 2 in fog
CELLS = const(26)  # ink | cups << 5 | 1 << 12 if lit, 2 << 12 if chosen; 0 hidden, -1 empty, -2 cut out

# The endings come first among the words. The tools' names follow the hints.
_REFUSED = const(5)
_WHICH = const(6)
_BACK = const(7)
_STUCK = const(8)
CONTROLS = const(9)
_LESSON = const(10)
_NAMES = const(11)
_WORDS = "|Cleared!|Jammed!|Time up!||No use now|Which one?|Back|Stuck! Try a booster|%s|%s|%s|Restart|Menu"

# Drawing is rationed in tenths of a millisecond on a PyGamer.
_RATION = const(13)
_MOST = const(23)
_COSTS = b"\0\0\5\x09\5\x0a\4\4\4\4\4\4\x14\x14\x0e\x0e\x0e\x0e\x0e\x0e\x09\x09\x09\x09\x09\x09"
_CELL_COST = const(10)


class Scene:
    def __init__(self, game: "CupJam") -> None:
        setup = game.setup
        controls = "Tap: pour" if setup.scanning else "Tap: next  Hold: pour"
        self.words = (_WORDS % (controls, setup.lesson, "|".join(BOOSTER_NAMES))).split("|")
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
        looks[_TIMER] = 160 - game.waited * 160 // game.limit if game.limit else 0
        if self._credit < _MOST:
            self._credit = min(_MOST, self._credit + _RATION)
        if game.news:
            self._behind = 7
        if self._behind & 1:
            self._behind -= self._pile(game)
        elif self._behind & 2 or (game.event == SEAL and not self._behind):
            self._behind = self._behind & 4 | 2 * (not self._slots(game))
        elif self._behind:
            self._behind -= 4 * self._bars(game)
        if game.ending == CLEARED and not self._behind and not looks[HINT]:
            self._write(BANNER, CLEARED)
        else:
            self._write(HINT, self._hint(game))

    def _write(self, part: int, words: int) -> None:
        look = self.looks[part]
        if look >> 6 != words:
            self._show(part, words << 6, _CELL_COST)
        elif look & 63 < len(self.words[words]):
            self._show(part, look + 1)

    def _hint(self, game: "CupJam") -> int:
        tool = game.cursor.tool
        if game.ending:
            return 0 if game.ending == CLEARED else game.ending
        if game.refused:
            return _REFUSED
        if game.pick >= 0:
            return _BACK if game.pick == BOOSTERS[tool][1] else _WHICH
        if tool >= 0:
            return _STUCK if not game.board.count and game.waited < 90 else _NAMES + tool
        if game.cursor.span > 1:
            return _WHICH
        return _LESSON if game.setup.lesson and game.moves < 4 else CONTROLS

    def _show(self, part: int, look: int, cost: int = 0) -> bool:
        if look != self.looks[part]:
            cost = cost or _COSTS[part]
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
            if not self._show(FRONTS + slot, look):
                return False
        for peg in range(min(len(board.pegs), QUEUES - PEGS)):
            look = board.pegs[peg]
            if event == TO_PEG and peg == board.target:
                look -= 1 << ROOM
            if not self._show(PEGS + peg, look << 1 | 1 if peg < board.peg_count else 0):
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
        total = 0
        cell = 0
        for ink in board.level.inks:
            cups = board.cups[cell]
            if not cups:
                look = -1 if ink else -2
            elif board.flags[cell] & HIDDEN:
                look = 0
            else:
                look = (cups if cups < 99 else 99) << 5 | ink if self.counted else ink
                if first <= heads[cell] <= last and (first == last or cursor.covers(cell)):
                    look |= 2 << 12 if cell == cursor.cell else 1 << 12
                    total += cups
            if look != looks[CELLS + cell] and not self._show(CELLS + cell, look, _CELL_COST):
                return False
            cell += 1
        if 0 <= cursor.tool < len(BOOSTERS) and not game.ending:
            total = game.setup.charges[cursor.tool]
        return self._show(INFO, min(total, 999) if first == last else 0)

    def _bars(self, game: "CupJam") -> bool:
        board = game.board
        cursor = game.cursor
        for tool in range(FRONTS - TOOLS):
            look = 2 if tool == cursor.tool else cursor.offered >> tool & 1
            if not self._show(TOOLS + tool, 0 if game.ending else look):
                return False
        for pick in range(CELLS - QUEUES):
            if game.event != SEAL:  # a queue moves up once the sealed tray has gone
                at = waiting_tray(board, pick)
                look = 0 if at < 0 else _tray(board.trays[at], board.sealed)
                if look and self._fog and pick % PULL_REACH:
                    look = 2 << 26
                if not self._show(QUEUES + pick, look | 1 << 26 if pick == game.pick else look):
                    return False
        return self._show(_SCORE, 0 if game.setup.titled else game.score + 1)


def _tray(tray: int, sealed: int) -> int:
    wait = (tray >> LOCK) - sealed
    return tray & 0xFFF | (tray >> SIZE & 127) << 12 | (wait << 19 if wait > 0 else 0)
