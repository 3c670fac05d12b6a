"""A debounced queue of key events with timestamps, for runtimes that have no `keypad`."""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SCAN_MS = 2
DEBOUNCE_SCANS = 3
ROOM = 65  # one place stays empty


class Scanner:
    """A queue that is also its own event. A timer calls `scan`, which alone moves `_end`."""

    def __init__(self, levels: "list[Callable[[], int]]", ticks_ms: "Callable[[], int]") -> None:
        self._levels = levels  # low while pressed
        self._ticks_ms = ticks_ms
        self._counts = bytearray(len(levels))  # net scans that disagree with `_down`
        self._settled = bytes(len(levels))
        self._codes = bytearray(ROOM)
        self._times = array("l", [0] * ROOM)
        self._down = 0
        self._start = 0
        self._end = 0
        self.overflowed = self.pressed = False
        self.key_number = self.timestamp = 0

    def scan(self, source: object = None, frame: object = None) -> bool:
        """True while a key is still settling."""
        counts = self._counts
        for key in range(len(counts)):
            pressed = 0 if self._levels[key]() else 1
            if pressed == self._down >> key & 1:
                if counts[key]:
                    counts[key] -= 1
            elif counts[key] < DEBOUNCE_SCANS - 1:
                counts[key] += 1
            else:
                counts[key] = 0
                self._down ^= 1 << key
                end = self._end
                if (end + 1) % ROOM == self._start:
                    self.overflowed = True
                else:
                    self._codes[end] = key * 2 + pressed
                    self._times[end] = self._ticks_ms()
                    self._end = (end + 1) % ROOM
        return counts != self._settled

    def get_into(self, event: "Scanner") -> bool:
        start = self._start
        if start == self._end:
            return False
        event.key_number = self._codes[start] >> 1
        event.pressed = self._codes[start] & 1 == 1
        event.timestamp = self._times[start]
        self._start = (start + 1) % ROOM
        return True

    def clear(self) -> None:
        self._start = self._end
        self.overflowed = False
