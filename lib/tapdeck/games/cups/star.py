"""The large star of a win and of the result screen."""

from tapdeck.theme import GOLD, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas


def star(canvas: "Canvas", x: int, y: int, won: bool) -> None:
    colour = GOLD if won else PANEL
    canvas.rect(x + 6, y, 2, 2, colour)
    canvas.rect(x + 5, y + 2, 4, 2, colour)
    canvas.rect(x, y + 4, 14, 2, colour)  # the arms
    canvas.rect(x + 2, y + 6, 10, 2, colour)
    canvas.rect(x + 3, y + 8, 8, 2, colour)
    canvas.rect(x + 2, y + 10, 4, 2, colour)  # the legs
    canvas.rect(x + 8, y + 10, 4, 2, colour)
    canvas.rect(x + 2, y + 12, 2, 1, colour)
    canvas.rect(x + 10, y + 12, 2, 1, colour)
