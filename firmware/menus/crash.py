"""Says that something raised an error, and leads back to the menu."""

from firmware.route import Route
from tapdeck.canvas import text_width
from tapdeck.layout import TEXT_PX, fit, wrap
from tapdeck.theme import CORAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui

_MOST_LINES = 6  # for the place and the cause


def _place_lines(place: str) -> "list[str]":
    """A long file name gives way to the line's number."""
    if text_width(place) > TEXT_PX:
        return [fit(part) for part in place.split(", ")]
    return [place] if place else []


def show(ui: "Ui") -> "Screen":
    """The route's detail is the game's id, its file and line, and the cause, a line each."""
    ui.hardware.device.autoreload(True)
    ui.hardware.device.lights(0)
    game, place, cause = ui.trail.here.detail.decode().split("\n", 2)
    lines = _place_lines(place) + wrap("It ran out of memory." if cause.startswith("MemoryError") else cause)
    lines = lines[:_MOST_LINES] + ["", "Your save is safe. The details are on the serial port."]
    yield from ui.tell((game or "Tapdeck") + " stopped", "\n".join(lines), CORAL)
    return Route("home" if ui.clock.known() else "power_on")
