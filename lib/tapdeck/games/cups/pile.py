"""Paints the honeycomb: a tile for each cell, and on it a stack with a rim for each cup."""

from micropython import const

from tapdeck.games.cups.art import DARK, FLASH, WHITE
from tapdeck.games.cups.kit import DEEP, LIGHT, PLAIN, SHADED
from tapdeck.games.cups.level import INK
from tapdeck.games.cups.scene import BURIED, CHOSEN, EMPTY, LIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.kit import Kit

_FOOT_PX = const(4)
_RIM_PX = const(2)
_UNTOLD_RIMS = const(2)  # for a stack whose count is not shown


def cell(kit: "Kit", x: int, y: int, width: int, height: int, look: int) -> None:
    right = x + width
    bottom = y + height - 1
    ground = FLASH if look & CHOSEN else WHITE if look & LIT else DARK
    if look == EMPTY or not look & (LIT | BURIED):
        kit.plate(x + 1, y + 1, right - 1, bottom, kit.tile)
    else:
        kit.plate(x, y, right, bottom + 1, ground)
    if look == EMPTY:
        return
    cups = look >> 5 & 127
    half = 6 if width > 17 else 5  # of the rims' width, less the middle column
    waist = bottom - (7 if height < 20 else 9)
    top = waist - 1 - _RIM_PX * min(cups or _UNTOLD_RIMS, (waist - y - 1) // _RIM_PX)
    middle = x + max(half + 2, (width - 3) // 2)
    if look & LIT:  # a dark outline parts the white from any colour
        kit.rect(middle - half - 1, max(y + 1, top - 1), min(middle + half + 2, right - 1), waist + 1, DARK)
        kit.rect(middle - half, waist, middle + half + 1, bottom - _FOOT_PX + 1, DARK)
        kit.rect(middle - half + 1, waist, middle + half, bottom, DARK)
    _stack(kit, middle, half, top, waist, bottom, look)
    if look & LIT:  # the tallest stack would break its frame
        kit.rect(x + 1, y, right - 1, y + 1, ground)
    if cups:
        y = bottom - 6 if cups < 10 else y  # two digits would hide the mark
        kit.rect(right - (5 if cups < 10 else 9), y, right, y + 7, ground)
        kit.number(cups, right - 1, y + 1, 0 if look & LIT else 1)


def _stack(kit: "Kit", x: int, half: int, top: int, waist: int, bottom: int, look: int) -> None:
    """The rims reach from `top` down to `waist`. Below them is the side of the lowest cup."""
    rect = kit.rect
    shades = kit.inks[look & INK]
    buried = 1 if look & BURIED else 0
    rim = shades[SHADED if buried else LIGHT]
    side = shades[DEEP if buried else PLAIN]
    rect(x - half + 1, waist, x + half, bottom - _FOOT_PX, side)
    rect(x - half + 2, bottom - _FOOT_PX, x + half - 1, bottom, side)
    rect(x - half + 1, top + 1, x + half, waist, shades[DEEP if buried else SHADED])
    rect(x - half + 1, top, x + half, top + 1, rim)
    rect(x - half, top + 1, x - half + 1, top + 2, rim)
    rect(x + half, top + 1, x + half + 1, top + 2, rim)
    rect(x - half, top + 2, x + half + 1, top + 3, rim)
    for y in range(top + 2 + _RIM_PX, waist, _RIM_PX):
        rect(x - half + 1, y - 1, x + half, y, side)
        rect(x - half, y, x + half + 1, y + 1, rim)
    kit.mark(shades, x - 2, (waist + bottom >> 1) - 2, buried)
