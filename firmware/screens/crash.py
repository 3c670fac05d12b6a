"""Says that something raised an error, and leads back to the menu."""

from firmware import clock, ui
from firmware.look import CORAL
from tapdeck.layout import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    console.device.autoreload(True)
    who, error = console.message
    if error.startswith("MemoryError"):
        error = "It ran out of memory."
    lines = wrap(error[:200])[:5] + ["", "Your save is safe. The details are on the serial port."]
    ui.tell(console, who + " stopped", "\n".join(lines), CORAL)
    return "menu" if clock.known(console) else "date"
