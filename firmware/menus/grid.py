"""A cursor over cells that a screen draws for itself, and the button that most of them are."""

from tapdeck.canvas import CENTRE
from tapdeck.theme import GOLD, NIGHT, PANEL, TEXT, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from firmware.menus.ui import Tick, Ui, Waits
    from tapdeck.canvas import Canvas

BUTTONS_Y = 100


def button(canvas: "Canvas", labels: "Sequence[str]", at: int, lit: bool, y: int = BUTTONS_Y) -> None:
    """One of a row that spans the screen."""
    width = 156 // len(labels)
    pill(canvas, 3 + at * width, y, width - 2, 13, GOLD if lit else PANEL)
    canvas.text(labels[at], 2 + at * width + width // 2, y + 3, NIGHT if lit else TEXT, 1, CENTRE)


def pick(
    ui: "Ui",
    count: int,
    draw: "Callable[[int, bool], None]",
    at: int = 0,
    columns: int = 1,
    tick: "Tick" = None,
    on_b: int = -1,
) -> "Waits":
    """`draw(index, lit)` paints a cell. Returns the index chosen, which for B is `on_b`. Browse first."""
    for i in range(count):
        draw(i, False)
    while at >= 0:
        was = at
        draw(at, True)
        at = yield from ui.move(at, count, columns, on_b, tick)
        draw(was, False)
    return ~at


def buttons(ui: "Ui", labels: "Sequence[str]", tick: "Tick", on_b: int) -> "Waits":
    return pick(ui, len(labels), lambda at, lit: button(ui.canvas, labels, at, lit), 0, 1, tick, on_b)
