"""What Cup Jam's screens share: the saved progress, starting a level, and auto-scan.

The screens do not import the game, which would take their room. So they repeat a few of its
numbers and layouts, and a test holds the two together.
"""

import tapdeck.games
from firmware import save, ui
from firmware.gestures import HOLD, TAP
from firmware.keys import since
from firmware.look import LIST_HINT
from firmware.run import Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

LEVELS = 500
BOOSTERS = (("Shuffle", 5), ("Extra Peg", 8), ("Unlock", 12), ("Pull Forward", 15))
FIRST_CHARGES = 3
MAX_CHARGES = 9
HOURLY, DAILY, CAMPAIGN, OWN = range(4)
CLEARED, JAMMED = 1, 2
OWN_NOTE = "own level"
_TAG = "C"  # levels cleared (2 bytes), auto-scan, four charges. Later versions only add to the end
_GIFT_LEVELS = 5
_SCAN_MS = 1200


class Progress:
    def __init__(self, console: "Console") -> None:
        self._console = console
        data = console.saved.get(_TAG, b"") + bytes(7)
        self.cleared = min(data[0] << 8 | data[1], LEVELS)
        self.scanning = bool(data[2] & 1)
        self.charges = bytearray([min(count, MAX_CHARGES) for count in data[3:7]])

    def keep(self) -> None:
        """Put it among the save's sections, which are written later."""
        head = bytes([self.cleared >> 8, self.cleared & 255, self.scanning])
        self._console.saved[_TAG] = head + bytes(self.charges) + self._console.saved.get(_TAG, b"")[7:]

    def advance(self) -> str:
        """Note one more level cleared. Returns what it earned, in words."""
        self.cleared += 1
        news = ""
        for at, booster in enumerate(BOOSTERS):
            if self.cleared + 1 == booster[1]:
                self.charges[at] = FIRST_CHARGES
                return "New booster: " + booster[0]
            due = self.cleared % (_GIFT_LEVELS * len(BOOSTERS)) == _GIFT_LEVELS * at
            if due and self.cleared >= booster[1] and self.charges[at] < MAX_CHARGES:
                self.charges[at] += 1
                news = "+1 " + booster[0]
        return news

    def store_sparingly(self) -> None:
        """Write after 1, 2, 4 and 8 minutes and then every 10, so that a short visit is kept too."""
        console = self._console
        writes = console.cursors.get("cups writes", 0)
        if not 0 <= since(console.device.ticks_ms(), console.stored[2]) < 60000 * min(1 << writes, 10):
            console.cursors["cups writes"] = min(writes + 1, 4)
            save.store(console)


def setup(mode: int, scanning: bool) -> bytes:
    return bytes([mode | scanning << 2])


def _read_own(offset: int, size: int) -> bytes:
    with open(tapdeck.games.__file__.rpartition("/")[0] + "/cups/own.bin", "rb") as file:
        file.seek(offset)
        return file.read(size)


def own_count() -> int:
    """How many levels of the player's own are on the drive. Raises ValueError if they cannot be read."""
    try:
        head = _read_own(0, 7)
    except OSError:
        return 0
    if len(head) < 7 or head[:5] != b"CUPS\1":
        raise ValueError("own.bin is damaged, or from a newer Tapdeck")
    return head[5] << 8 | head[6]


def start_level(console: "Console", number: int, own: bool) -> str:
    progress = Progress(console)
    request = Run("cups", "l", number, "", "cups")
    request.after = "cups_result"
    request.card = False
    request.note = OWN_NOTE if own else ""
    request.best = "cups levels"
    request.setup = setup(OWN if own else CAMPAIGN, progress.scanning) + bytes([number >> 8, number & 255])
    if own:
        index = _read_own(4 + 3 * number, 6)
        start = int.from_bytes(index[:3], "big")
        size = int.from_bytes(index[3:], "big") - start
        request.setup += bytes([FIRST_CHARGES]) * 4 + _read_own(start, max(0, min(size, 1024)))
    else:
        request.setup += bytes(progress.charges)
    return console.start(request)


class Screen(ui.Screen):
    """With auto-scan on, the cursor moves by itself and a tap chooses."""

    def __init__(self, console: "Console", deaf_ms: int = 0) -> None:
        self._scanning = Progress(console).scanning
        self._moved_ms = console.device.ticks_ms() + deaf_ms
        super().__init__(console, "cups", "Tap: choose" if self._scanning else LIST_HINT, deaf_ms)

    def next(self) -> int:
        gesture = super().next()
        now_ms = self.console.device.ticks_ms()
        if not self._scanning or gesture or self.console.keys.down:
            self._moved_ms = now_ms
            return HOLD if self._scanning and gesture == TAP else gesture
        if since(now_ms, self._moved_ms) < _SCAN_MS:
            return 0
        self._moved_ms = now_ms
        return TAP
