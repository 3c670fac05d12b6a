"""The foot of a title card whose game explains its mods: one name is lit, and its line stands under them."""

from tapdeck.canvas import CENTRE, text_width
from tapdeck.layout import MODS_JOIN, fit
from tapdeck.theme import LILAC, NIGHT, TEXT, pill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

_LINE_Y = 106
_ROW_PX = 10


def draw(canvas: "Canvas", rows: "list[str]", mod: str, line: str) -> None:
    """`rows` holds the names of all the dealt mods."""
    y = _LINE_Y - _ROW_PX * len(rows)
    canvas.rect(0, y - 1, 160, 116 - y, NIGHT)
    whole = any([mod in row.split(MODS_JOIN) for row in rows])  # else the rows break inside its name
    for row in rows:
        x = 80 - text_width(row) // 2
        canvas.text(row, x, y, LILAC)
        for name in row.split(MODS_JOIN):
            if name == mod or not whole and name in mod:
                pill(canvas, x - 2, y - 1, text_width(name) + 4, _ROW_PX, LILAC)
                canvas.text(name, x, y, NIGHT)
            x += text_width(name + MODS_JOIN + name) - text_width(name)
        y += _ROW_PX
    canvas.text(fit(line), 80, _LINE_Y, TEXT, 1, CENTRE)
