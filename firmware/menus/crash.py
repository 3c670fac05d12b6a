"""Says that something raised an error, and leads back to the menu."""

from firmware.route import Route
from tapdeck.layout import wrap
from tapdeck.theme import CORAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui


def show(ui: "Ui") -> "Screen":
    """The route's detail is the game's id and the cause, a line each."""
    ui.hardware.device.autoreload(True)
    ui.hardware.device.lights(0)
    game, _, cause = ui.trail.here.detail.decode().partition("\n")
    lines = wrap("It ran out of memory." if cause.startswith("MemoryError") else cause)[:5]
    lines += ["", "Your save is safe. The details are on the serial port."]
    yield from ui.tell((game or "Tapdeck") + " stopped", "\n".join(lines), CORAL)
    return Route("home" if ui.clock.known() else "power_on")
