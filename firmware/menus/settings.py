"""The settings."""

from micropython import const

from firmware.hardware import DARK, MUTE, REDUCED_MOTION, SAFE_DISPLAY, TILT
from firmware.route import Route
from firmware.store.clock import DAY_S
from tapdeck import VERSION
from tapdeck.calendar import format_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui

_NO_TUNES = const(32)  # as in firmware/player/tunes.py

# Label, bit, and whether the bit means "on".
_SWITCHES = (
    ("Sound", MUTE, False),
    ("Tunes", _NO_TUNES, False),
    ("Reduced motion", REDUCED_MOTION, True),
    ("Lights", DARK, False),
    ("Tilt steering", TILT, True),
    ("Safe display (slow)", SAFE_DISPLAY, True),
)
_REFUSALS = {
    TILT: "No tilt sensor was found.",
    SAFE_DISPLAY: "This board has only one way to drive its display.",
}


def show(ui: "Ui") -> "Screen":
    hardware = ui.hardware
    while True:
        ui.page("Settings", "v" + VERSION)
        items = [
            (label, "on" if bool(hardware.settings & bit) == on else "off") for label, bit, on in _SWITCHES
        ]
        items += [("Date", format_day(ui.clock.local() // DAY_S)), ("Back", "")]
        at = yield from ui.choose(items, 17, "settings")
        if at >= len(_SWITCHES):
            return Route("date" if at == len(_SWITCHES) else "home")
        label, bit, _ = _SWITCHES[at]
        if hardware.use(hardware.settings ^ bit):
            yield from ui.tell(label, _REFUSALS[bit])
