"""The colours of the console's screens and the games' fronts, and two shapes that all of them use."""

from tapdeck.canvas import CENTRE, rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

NIGHT = rgb(18, 16, 40)
PANEL = rgb(40, 36, 80)
TEXT = rgb(248, 244, 255)
DIM = rgb(160, 156, 208)
GOLD = rgb(255, 208, 96)
MINT = rgb(112, 224, 184)
CORAL = rgb(255, 128, 136)
LILAC = rgb(176, 144, 255)

LIST_HINT = "Tap: next    Hold: choose"
SCAN_HINT = "Tap: choose"


def hint(canvas: "Canvas", text: str, colour: int = DIM) -> None:
    """The strip along the bottom."""
    canvas.rect(0, 115, 160, 13, PANEL)
    canvas.text(text, 80, 117, colour, 1, CENTRE)


def pill(canvas: "Canvas", x: int, y: int, width: int, height: int, colour: int) -> None:
    """A box with its corners nicked."""
    canvas.rect(x + 1, y, width - 2, height, colour)
    canvas.rect(x, y + 1, 1, height - 2, colour)
    canvas.rect(x + width - 1, y + 1, 1, height - 2, colour)
