"""What Cup Jam's screens share: the saved progress, starting a level, and auto-scan."""

from firmware import save, ui
from firmware.console import Run
from firmware.gestures import HOLD, TAP
from firmware.keys import since
from firmware.look import CORAL, LIST_HINT
from tapdeck.games.cups import modes
from tapdeck.games.cups.boosters import BOOSTERS, FIRST_CHARGES, MAX_CHARGES
from tapdeck.games.cups.level import pack_size, read_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.console import Console

OWN_NOTE = "own level"
_TAG = "C"  # levels cleared (2 bytes), auto-scan, four charges. Later versions only add to the end
_GIFT_LEVELS = 5
_SCAN_MS = 1200


class Progress:
    def __init__(self, console: "Console") -> None:
        self._console = console
        data = console.saved.get(_TAG, b"") + bytes(7)
        self.cleared = min(data[0] << 8 | data[1], modes.LEVELS)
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


def _own_reader(console: "Console") -> "Any":
    rules: "Any" = console.rules

    def read(offset: int, size: int) -> bytes:
        with open(rules.__file__.rpartition("/")[0] + "/own.bin", "rb") as file:
            file.seek(offset)
            return file.read(size)

    return read


def own_count(console: "Console") -> int:
    """How many levels of the player's own are on the drive. Raises ValueError if they cannot be read."""
    try:
        return pack_size(_own_reader(console))
    except OSError:
        return 0


def complain(console: "Console", error: ValueError) -> str:
    ui.tell(console, "Own levels", "Deploy them again: %s." % error, CORAL)
    return "cups"


def start_level(console: "Console", number: int, own: bool) -> str:
    progress = Progress(console)
    request = Run("cups", "l", number, "", "cups")
    request.after = "cups_result"
    request.card = False
    request.note = OWN_NOTE if own else ""
    request.best = "cups levels"
    if own:
        try:
            record = read_record(_own_reader(console), number)
            request.setup = modes.make_setup(modes.OWN, progress.scanning, number, modes.OWN_CHARGES, record)
            modes.Run(request.setup).load(0, (), _own_reader(console))
        except ValueError as error:
            return complain(console, error)
    else:
        request.setup = modes.make_setup(modes.CAMPAIGN, progress.scanning, number, bytes(progress.charges))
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
