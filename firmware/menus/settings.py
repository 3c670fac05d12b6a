"""The settings."""

from micropython import const

from firmware.gestures import AUTO_SCAN
from firmware.hardware import DARK, MUTE, REDUCED_MOTION, SAFE_DISPLAY, TILT
from firmware.menus.ui import LIST_SOUNDS
from firmware.route import Route
from firmware.sharing import SHAPES
from firmware.store import signature
from firmware.store.clock import DAY_S
from tapdeck import VERSION
from tapdeck.calendar import format_day
from tapdeck.schedule import DAILY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware import Hardware
    from firmware.menus.ui import Screen, Ui

_NO_TUNES = const(32)  # as in firmware/player/music.py

# Label, bit, and whether the bit means "on".
_SWITCHES = (
    ("Sound", MUTE, False),
    ("Tunes", _NO_TUNES, False),
    ("Reduced motion", REDUCED_MOTION, True),
    ("Lights", DARK, False),
    ("Auto-scan", AUTO_SCAN, True),
    ("Shapes in shares", SHAPES, True),
    ("Tilt steering", TILT, True),
    ("Safe display (slow)", SAFE_DISPLAY, True),
)


def _lacking(hardware: "Hardware") -> int:
    """The switches that would do nothing on this board. Asking leaves the others as they were."""
    system = hardware.device.system()
    lacking = 0 if system.use_displayio(bool(hardware.settings & SAFE_DISPLAY)) else SAFE_DISPLAY
    if not system.has_lights():
        lacking |= DARK
    hardware.speaker.load(LIST_SOUNDS)
    if hardware.speaker.silent:
        lacking |= MUTE | _NO_TUNES
    if not hardware.settings & TILT:
        lacking |= 0 if system.use_tilt(True) else TILT
        system.use_tilt(False)
    return lacking


def show(ui: "Ui") -> "Screen":
    hardware = ui.hardware
    lacking = _lacking(hardware)
    switches = [switch for switch in _SWITCHES if not switch[1] & lacking]
    places = [
        ("Initials", signature.initials(ui.save) or "none", Route("initials")),
        ("Date", format_day(ui.clock.local() // DAY_S), Route("date")),
        ("Self-test", "", Route("selftest", DAILY)),
        ("Back", "", Route("home")),
    ][1 if signature.setting(hardware) else 0 :]
    while True:
        ui.page("Settings", "v" + VERSION)
        items = [
            (label, "on" if bool(hardware.settings & bit) == on else "off") for label, bit, on in switches
        ]
        at = yield from ui.choose(items + [place[:2] for place in places], 17, "settings")
        if at >= len(switches):
            return places[at - len(switches)][2]
        label, bit, _ = switches[at]
        if hardware.use(hardware.settings ^ bit):
            yield from ui.tell(label, "The board did not answer, so this is as it was.")
