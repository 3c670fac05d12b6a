"""The save: read from flash whenever the menus are loaded, and written whenever it has changed."""

import struct

from firmware.store import record
from firmware.store.clock import DAY_S
from tapdeck.theme import GOLD, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware import Hardware
    from firmware.route import Trail

NEWER = "The save is from a newer Tapdeck. It is kept safe, and nothing new is saved."
NO_STORAGE = "There is no writable storage. You can play, but scores last only until power-off."
STAMP = ">IIhh"  # section "c": the last known time, the deploy time seen, the offset, the offset setting seen
_BEST_BYTES = 10  # of an entry in section "w"
_OWN_BYTES = 160


class Save:
    """`sections` maps a letter to its bytes. `notice` says why nothing is being saved."""

    def __init__(self, hardware: "Hardware", trail: "Trail") -> None:
        self._hardware = hardware
        self._trail = trail
        self._counter = 0
        self.sections: "dict[str, bytes]" = {}
        self.notice = NO_STORAGE if trail.unsaved else ""
        for copy in hardware.device.system().read_saves() + [trail.unsaved]:
            try:
                counter, sections = record.decode(copy)
            except record.Newer:
                self.notice = NEWER
            except ValueError:
                pass  # blank, or cut short by a power failure
            else:
                if counter > self._counter:
                    self._counter = counter
                    self.sections = sections
        self._stored = self._essence()

    def settings(self) -> int:
        return self.sections.get("f", b"\0")[0]

    def is_outdated(self) -> bool:
        """Whether it has attempts but no history, or auto-scan in a game's section. See `upgrade`."""
        sections = self.sections
        return "o" in sections and "a" not in sections or sections.get("C", b"")[2:3] == b"\1"

    def stamp(self) -> "tuple[int, ...]":
        return struct.unpack(STAMP, self.sections.get("c", bytes(12)))

    def note_time(self) -> None:
        clock = self._hardware.clock
        last_s, deploy_seen, _, offset_seen = self.stamp()
        if clock.known():
            last_s = clock.now()
        self.sections["c"] = struct.pack(STAMP, last_s, deploy_seen, clock.offset_min, offset_seen)

    def table(self, section: "tuple[str, str]") -> "list[tuple[int, ...]]":
        """The rows of a section, given its letter and the `struct` format of a row."""
        tag, shape = section
        data = self.sections.get(tag, b"")
        return [struct.unpack_from(shape, data, at) for at in range(0, len(data), struct.calcsize(shape))]

    def put_table(self, section: "tuple[str, str]", rows: "list[tuple[int, ...]]") -> None:
        tag, shape = section
        self.sections[tag] = b"".join([struct.pack(shape, *row) for row in rows])

    def put_own(self, tag: str, data: bytes) -> None:
        if len(tag) != 1 or not "A" <= tag <= "Z" or len(data) > _OWN_BYTES:
            raise ValueError("a game's section is a capital letter, with at most 160 bytes")
        self.sections[tag] = data

    def _essence(self) -> "tuple[int, dict[str, bytes]]":
        """Changes when something worth a write has. The time of day alone is not."""
        sections = {tag: data for tag, data in self.sections.items() if data}
        sections["f"] = bytes([self.settings()])
        sections["c"] = self.sections.get("c", bytes(12))[4:]
        return self.stamp()[0] // DAY_S, sections

    def as_record(self) -> "list[bytes]":
        """What the next write would store, in parts. To fit, it sheds what matters least."""
        self.note_time()
        sections = self.sections
        for tag in ("u", "i", "w", "h", "g", ""):
            parts = record.encode(sections, self._counter + 1)
            excess = sum(map(len, parts)) - record.MAX_BYTES
            if excess <= 0:
                return parts
            oldest = -(-excess // _BEST_BYTES) * _BEST_BYTES
            sections[tag] = sections.get(tag, b"")[oldest:] if tag == "w" else b""
        raise ValueError("the save would be over 2,000 bytes")

    def write(self) -> None:
        """If anything has changed. This paints over the hint line."""
        hardware = self._hardware
        self.sections["f"] = bytes([hardware.settings])
        if self._essence() == self._stored:
            return
        parts = self.as_record()
        if self.notice != NEWER:
            hint(hardware.canvas, "Saving...", GOLD)
            hardware.show()
            self.notice = "" if hardware.device.system().write_save(*parts) else NO_STORAGE
        self._trail.unsaved = b"".join(parts) if self.notice else b""
        self._counter += 1
        self._stored = self._essence()
