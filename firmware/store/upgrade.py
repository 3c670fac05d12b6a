"""Brings a save from before the history up to date. Any other it leaves as it is."""

from firmware.gestures import AUTO_SCAN
from firmware.store import history

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.save import Save

_SCAN_SECTION = "C"  # such a save has auto-scan in this game's section
_SCAN_AT = 2


def upgrade(save: "Save") -> None:
    own = save.sections.get(_SCAN_SECTION, b"")
    if own[_SCAN_AT : _SCAN_AT + 1] == b"\1":
        save.sections["f"] = bytes([save.settings() | AUTO_SCAN])
        save.sections[_SCAN_SECTION] = own[:_SCAN_AT] + b"\0" + own[_SCAN_AT + 1 :]
    history.update(save)
