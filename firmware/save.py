"""Reads the save at boot, and writes it seldom: flash wears out, and a write is a moment of risk."""

from binascii import crc32

from firmware import clock, record
from firmware.console import SAFE_DISPLAY, TILT
from firmware.keys import since
from firmware.look import GOLD, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

NEWER = "The save is from a newer Tapdeck. It is kept safe, and nothing new is saved."
NO_STORAGE = "There is no writable storage. You can play, but scores last only until power-off."
_DUE_MS = 900000


def _fingerprint(console: "Console") -> int:
    """Changes when something worth a write has. The time of day alone is not."""
    sections = dict(console.saved)
    sections["f"] = bytes([console.flags])
    sections["c"] = sections.get("c", b"")[4:] + str(clock.last_known(console) // clock.DAY_S).encode()
    return crc32(record.body(sections))


def adopt(console: "Console", sections: "dict[str, bytes]") -> None:
    console.saved = sections
    console.flags = sections.get("f", b"\0")[0]
    console.system().use_tilt(bool(console.flags & TILT))
    if console.flags & SAFE_DISPLAY:
        console.system().use_displayio(True)


def load(console: "Console") -> None:
    """Take the newest valid copy."""
    newest = 0
    sections: "dict[str, bytes]" = {}
    for copy in console.system().read_saves():
        try:
            counter, found = record.decode(copy)
        except record.Newer:
            console.notice = NEWER
        except ValueError:
            pass
        else:
            if counter > newest:
                newest = counter
                sections = found
    adopt(console, sections)
    clock.restore(console)
    console.stored = (newest, _fingerprint(console), console.device.ticks_ms())


def current(console: "Console") -> bytes:
    """The record as the next write would store it."""
    console.saved["f"] = bytes([console.flags])
    clock.stamp(console)
    return record.encode(console.saved, console.stored[0] + 1)


def store(console: "Console", backup: bool = False, force: bool = False) -> None:
    """Write the save if it changed. This paints over the hint line."""
    if console.notice == NEWER or not force and _fingerprint(console) == console.stored[1]:
        return
    hint(console.canvas, "Saving...", GOLD)
    console.show()
    data = current(console)
    if len(data) > record.MAX_BYTES:  # Bests per build are the least loss.
        console.saved["w"] = console.saved.get("w", b"")[(len(data) - record.MAX_BYTES + 9) // 10 * 10 :]
        data = current(console)
    done = console.system().write_save(data)
    console.notice = "" if done else NO_STORAGE
    console.stored = (console.stored[0] + 1, _fingerprint(console), console.device.ticks_ms())


def store_if_due(console: "Console") -> None:
    """For long spells in one game: write only if the last write was a quarter of an hour ago."""
    if not 0 <= since(console.device.ticks_ms(), console.stored[2]) < _DUE_MS:
        store(console)
