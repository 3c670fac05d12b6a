"""The list behind `Ui.choose`. A screen that has none is spared its code."""

from tapdeck.canvas import END, text_width
from tapdeck.layout import fit
from tapdeck.theme import DIM, GOLD, NIGHT, PANEL, TEXT, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.menus.ui import Tick, Ui, Waits
    from tapdeck.canvas import Canvas

_ROW_PX = 12


def _row(canvas: "Canvas", item: "tuple[str, str]", y: int, lit: bool) -> None:
    canvas.rect(3, y, 152, _ROW_PX, NIGHT)
    if lit:
        pill(canvas, 3, y, 152, _ROW_PX, GOLD)
        for i in range(3):
            canvas.rect(7 + i, y + 3 + i, 1, 5 - 2 * i, NIGHT)
    canvas.text(fit(item[0], 134 - text_width(item[1])), 13, y + 2, NIGHT if lit else TEXT)
    canvas.text(item[1], 151, y + 2, NIGHT if lit else DIM, 1, END)


def choose(ui: "Ui", items: "Sequence[tuple[str, str]]", top: int, name: str, tick: "Tick") -> "Waits":
    canvas = ui.canvas
    count = len(items)
    rows = (114 - top) // _ROW_PX
    at = ui.trail.cursors.get(name, 0) % count
    first = was = -1
    while at >= 0:
        turned = at - at % rows != first
        first = at - at % rows
        if turned and count > rows:
            canvas.rect(0, top, 160, rows * _ROW_PX, NIGHT)
            canvas.rect(157, top, 2, rows * _ROW_PX, PANEL)
            size = rows * _ROW_PX // ((count + rows - 1) // rows)
            canvas.rect(157, top + first // rows * size, 2, size, DIM)
        for i in range(first, min(count, first + rows)):
            if turned or i == at or i == was:
                _row(canvas, items[i], top + (i - first) * _ROW_PX, i == at)
        was = at
        at = yield from ui.move(at, count, 0, -1, tick)
    if name:
        ui.trail.cursors[name] = 0 if ~at == count - 1 else ~at
    return ~at
