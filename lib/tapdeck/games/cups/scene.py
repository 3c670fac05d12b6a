"""What is on show: one integer, its look, for each part of the screen.

The looks follow the game with a lag. Only so much drawing is let through in a step, so that a
restart or a shuffle ripples across the screen instead of making one long frame.
"""

from micropython import const

from tapdeck.games.cups.boosters import BOOSTERS, PULL_REACH, waiting_tray
from tapdeck.games.cups.level import INK, LOCK, ROOM, SIZE
from tapdeck.games.cups.rules import DRAIN, HIDDEN, SEAL, TO_PEG, TO_TRAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.play import CupJam

# Where each kind of part starts among the looks.
HOLD = const(0)
TIMER = const(1)
HINT = const(2)  # words << 6 | letters written so far
BANNER = const(3)
INFO = const(4)
SCORE = const(5)
TOOLS = const(6)
FRONTS = const(12)  # ink | room << 5 | capacity << 12 | seals to wait << 19 | stage of sealing << 26
PEGS = const(14)
QUEUES = const(20)  # the same, and in place of the stage 1 when picked and 2 in fog
CELLS = const(28)  # cups << 3 | 4 when hidden | 2 when chosen or 1 when it would merge

# The endings come first among the words, then the hints. The tools' names follow them.
CLEARED = const(1)
JAMMED = const(2)
TIME_UP = const(3)
LEFT = const(4)
CONTROLS = const(5)
_WORDS = (
    "", "Cleared!", "Jammed", "Time up", "", "Tap: next  Hold: pour", "Tap: next  Hold: open",
    "No use now", "Pull which?", "Back", "Stuck!",
)  # fmt: skip

# Drawing is rationed in tenths of a millisecond on a PyGamer.
_RATION = const(13)
_MOST = const(27)
_COSTS = b"\x00\x00\x05\x09\x07\x0a" + b"\x04" * 6 + b"\x19" * 2 + b"\x0f" * 6 + b"\x09" * 8
_CELL_COST = const(6)


class Scene:
    def __init__(self, game: "CupJam") -> None:
        self.words = (
            list(_WORDS) + [booster[0] for booster in BOOSTERS] + ["Restart", "Menu", game.run.lesson]
        )
        if game.run.scanning:
            self.words[CONTROLS] = "Tap to pour"
            self.words[CONTROLS + 1] = "Tap to open"
        self.looks = [0] * (CELLS + len(game.board.cups))
        self._fog = "Fog" in game.mods
        self._behind = True
        self._credit = 9999
        for _ in range(32):
            self._write(HINT, self._hint(game))
        self._catch_up(game)
        self._credit = 0

    def update(self, game: "CupJam") -> None:
        looks = self.looks
        looks[HOLD] = (game.down - 6) * 160 // 29 if game.down > 6 else 0
        looks[TIMER] = 160 - game.waited * 160 // game.limit if game.limit else 0
        if self._credit < _MOST:
            self._credit = min(_MOST, self._credit + _RATION)
        if self._behind or game.news or game.event == SEAL:
            self._catch_up(game)
        self._write(HINT, self._hint(game))
        if game.ending and not self._behind:
            self._write(BANNER, game.ending)

    def _write(self, part: int, words: int) -> None:
        look = self.looks[part]
        if look >> 6 != words or look & 63 < len(self.words[words]):
            cost = 18 if words == CONTROLS else _COSTS[part]
            if self._credit >= cost:
                self._credit -= cost
                if words == CONTROLS:  # this one is a picture
                    self.looks[part] = words << 6 | 63
                else:
                    self.looks[part] = look + 1 if look >> 6 == words else words << 6

    def _hint(self, game: "CupJam") -> int:
        tool = game.cursor.tool
        if game.ending or (game.busy and tool >= 0):
            return 0
        if game.refused:
            return 7
        if game.pick >= 0:
            return 9 if game.pick == BOOSTERS[tool][3] else 8
        if tool >= 0:
            return 10 if not game.board.count and game.waited < 60 else len(_WORDS) + tool
        if game.cursor.span > 1:
            return CONTROLS + 1
        return len(self.words) - 1 if game.run.lesson and game.moves < 3 else CONTROLS

    def _catch_up(self, game: "CupJam") -> None:
        self._behind = True
        if self._slots(game) and self._pile(game) and self._bars(game):
            self._behind = False

    def _show(self, part: int, look: int) -> bool:
        if look != self.looks[part]:
            cost = _COSTS[part] if part < CELLS else _CELL_COST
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
        flags = board.flags
        first = last = -3
        if cursor.span and not game.ending:
            first = board.moves[cursor.place]
            last = board.moves[cursor.place + cursor.span - 1]
        total = 0
        cell = 0
        for cups in board.cups:
            look = 4 if flags[cell] & HIDDEN else cups << 3
            if cups and first <= heads[cell] <= last and (first == last or cursor.covers(cell)):
                look |= 2 if cell == cursor.cell else 1
                total += cups
            if look != looks[CELLS + cell] and not self._show(CELLS + cell, look):
                return False
            cell += 1
        if cursor.span == 1 and total:
            return self._show(INFO, total << 5 | board.level.inks[first])
        charged = 0 <= cursor.tool < len(BOOSTERS) and not game.ending
        return self._show(INFO, game.run.charges[cursor.tool] << 5 if charged else 0)

    def _bars(self, game: "CupJam") -> bool:
        board = game.board
        cursor = game.cursor
        for tool in range(FRONTS - TOOLS):
            if not self._show(TOOLS + tool, 2 if tool == cursor.tool else cursor.offered >> tool & 1):
                return False
        for pick in range(CELLS - QUEUES):
            if game.event != SEAL:  # a queue moves up once the sealed tray has gone
                at = waiting_tray(board, pick)
                look = 0 if at < 0 else _tray(board.trays[at], board.sealed)
                if look and self._fog and pick % PULL_REACH:
                    look = 2 << 26
                if not self._show(QUEUES + pick, look | 1 << 26 if pick == game.pick else look):
                    return False
        return self._show(SCORE, game.score if not game.run.titled else 0)


def _tray(tray: int, sealed: int) -> int:
    wait = (tray >> LOCK) - sealed
    return tray & 0xFFF | (tray >> SIZE & 127) << 12 | (wait << 19 if wait > 0 else 0)
