"""Draws the small picture that a game brings as its EMBLEM."""

from tapdeck.canvas import rgb
from tapdeck.theme import CORAL, DIM, GOLD, LILAC, MINT, PANEL, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

_COLUMNS = 16
_ROWS = 11
_COLOURS = {"g": GOLD, "c": CORAL, "l": LILAC, "m": MINT, "s": rgb(104, 184, 255)}
_GREYS = {"w": TEXT, "d": DIM, "p": PANEL}
_BUTTON = """
.......ww.......
..w....ww....w..
...w........w...
................
.....cccccc.....
....cwwccccc....
....cccccccc....
....cccccccc....
..dddddddddddd..
.dddddddddddddd.
.pppppppppppppp.
"""


def draw(canvas: "Canvas", rows: "list[str]", x: int, y: int, scale: int) -> int:
    """With no rows it is a button. Returns its first colour that is not a grey, for the game's title."""
    first = 0
    for row in (rows or _BUTTON.split())[:_ROWS]:
        row = row[:_COLUMNS]
        left = x
        while row:
            ink = row[0]
            rest = row.lstrip(ink)
            width = (len(row) - len(rest)) * scale
            first = first or _COLOURS.get(ink, 0)
            if ink in _COLOURS or ink in _GREYS:
                canvas.rect(left, y, width, scale, _COLOURS.get(ink) or _GREYS[ink])
            left += width
            row = rest
        y += scale
    return first or MINT
