"""The way into Cup Jam's own screens, which use the game's tables."""

from tapdeck.canvas import CENTRE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    # The game is compiled here, before the menus are, since that takes the most room.
    if console.loaded != "cups":
        console.canvas.fill(rgb(18, 16, 40))
        console.canvas.text("Cup Jam", 80, 56, rgb(255, 208, 96), 2, CENTRE)
        console.show()
        console.insert("cups")
    return "cups_menu"
