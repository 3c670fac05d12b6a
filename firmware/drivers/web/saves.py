"""The save, in storage that every tab of the browser shares.

The menus read the save once and write it whole, so a tab may hold one that another has since replaced. Its
counter gives that away, and the write is refused. An official attempt is written before its first step, so
such a tab gets no second one. A run's result is added to a save that is read afresh, so it is never refused.
"""

from firmware.hardware import REDUCED_MOTION
from firmware.store import record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.web.page import Page

_SAVE = "save"
_MOTION = "motion"  # empty unless the system asked for reduced motion when the console last started
_SWITCHED_ON = "switched on"
_FOUND_ON = "found on"


class Outdated(BaseException):
    """Another tab has changed the save. It is no Exception, so that it ends the console."""


def _opened(data: bytes) -> "tuple[int, dict[str, bytes]]":
    """A record's counter and sections. One that is missing or damaged has none. Raises Newer."""
    try:
        return record.decode(data)
    except record.Newer:
        raise
    except ValueError:
        return 0, {}


def _settings(sections: "dict[str, bytes]") -> int:
    return sections.get("f", b"\0")[0]


class Saves:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._settings = 0  # as this tab's console has them
        self._unstored = b""  # the save as `start` left it, if the browser would not take that
        self._refused_over: "bytes | None" = None  # what was stored when a write last failed

    def start(self) -> None:
        """Before the console starts. The system's wish for reduced motion counts only when it is new."""
        self._unstored = b""
        self._refused_over = None
        stored = self._stored()
        try:
            counter, sections = _opened(stored)
        except record.Newer:
            return
        self._settings = settings = _settings(sections)
        note = self._page.load(_MOTION)
        if self._page.prefers_reduced_motion() == bool(note):
            return
        if not note:
            note = _FOUND_ON if settings & REDUCED_MOTION else _SWITCHED_ON
            self._settings |= REDUCED_MOTION
        else:
            if note == _SWITCHED_ON:
                self._settings &= ~REDUCED_MOTION
            note = ""
        if self._settings != settings and not self._put(sections, self._settings, counter + 1, stored):
            self._unstored = b"".join(record.encode(sections, counter + 1))
        else:
            self._page.store(_MOTION, note)

    def read(self) -> "list[bytes]":
        return [self._stored(), self._unstored]

    def write(self, data: bytes) -> bool:
        """Raises Outdated, and writes nothing, if `data` does not follow from what is stored."""
        counter, sections = record.decode(data)
        stored = self._stored()
        try:
            stored_counter, stored_sections = _opened(stored)
        except record.Newer:
            raise Outdated from None
        # While writes fail this tab's counter runs ahead, and proves nothing.
        if counter <= stored_counter or self._refused_over not in (None, stored):
            raise Outdated
        settings = ours = _settings(sections)
        if stored_sections:  # a console reads its settings only once, so another tab's changes are kept here
            changed = ours ^ self._settings
            settings = ours & changed | _settings(stored_sections) & ~changed
        if not self._put(sections, settings, counter, stored):
            return False
        self._settings = ours
        return True

    def _stored(self) -> bytes:
        try:
            return bytes.fromhex(self._page.load(_SAVE))
        except ValueError:
            return b""

    def _put(self, sections: "dict[str, bytes]", settings: int, counter: int, stored: bytes) -> bool:
        sections["f"] = bytes([settings])
        taken = self._page.store(_SAVE, b"".join(record.encode(sections, counter)).hex())
        self._refused_over = None if taken else stored
        if taken:
            self._unstored = b""
        return taken
