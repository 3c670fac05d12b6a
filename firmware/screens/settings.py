"""The settings."""

from firmware import clock, ui
from firmware.console import DARK, MUTE, REDUCED_MOTION, SAFE_DISPLAY, TILT
from tapdeck import VERSION
from tapdeck.calendar import format_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

# Label, flag, and whether the flag means "on".
_SWITCHES = (
    ("Sound", MUTE, False),
    ("Reduced motion", REDUCED_MOTION, True),
    ("Lights", DARK, False),
    ("Tilt steering", TILT, True),
    ("Safe display (slow)", SAFE_DISPLAY, True),
)


def _flip(console: "Console", label: str, flag: int) -> None:
    wanted = not console.flags & flag
    if flag == TILT and not console.system().use_tilt(wanted) and wanted:
        ui.tell(
            console, label, "No tilt sensor was found. On a board with one, tapdeck deploy adds its driver."
        )
    elif flag == SAFE_DISPLAY and not console.system().use_displayio(wanted) and wanted:
        ui.tell(console, label, "This board has only one way to drive its display.")
    else:
        console.flags ^= flag


def run(console: "Console") -> str:
    while True:
        ui.page(console, "Settings", "v" + VERSION)
        items = [
            (label, "on" if bool(console.flags & flag) == on else "off") for label, flag, on in _SWITCHES
        ]
        items += [("Date", format_day(clock.local(console) // clock.DAY_S)), ("Back", "")]
        at = ui.choose(ui.Screen(console, "settings"), items, 17, "settings")
        if at == len(_SWITCHES):
            console.wake = "settings"
            return "date"
        if at > len(_SWITCHES):
            return "menu"
        _flip(console, _SWITCHES[at][0], _SWITCHES[at][1])
