"""Paints the counter beside the pile: its awning, the trays, the stars and the pegs."""

from micropython import const

from tapdeck.canvas import END
from tapdeck.games.cups.art import DARK, NO_STAR, PADLOCK, RED, SPARKLE, STAR, WHITE
from tapdeck.games.cups.kit import DEEP, LIGHT, PLAIN, SHADED
from tapdeck.games.cups.level import INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.cups.kit import Kit

LEFT = const(107)
TOP = const(11)
BOTTOM = const(118)
TRAY_Y = const(19)
TRAY_PX = const(25)
SHELF_Y = const(115)  # on which the pegs stand

_STRIPE_PX = const(6)
_EMPTY_DIMPLE = const(20)  # the x of the first, in their image
_SLASH = const(30)  # its x among the small digits
_PEG_ROOM = const(6)  # the most cups that a peg shows one by one
_TRAY_ROOM = const(12)


def shop(kit: "Kit") -> None:
    """What never changes."""
    kit.rect(LEFT, TOP, 160, BOTTOM, kit.wall)
    kit.rect(LEFT, TOP + 4, 160, TOP + 7, DARK)
    for x in range(LEFT, 160, _STRIPE_PX):
        colour = WHITE if (x - LEFT) // _STRIPE_PX & 1 else RED
        right = min(x + _STRIPE_PX, 160)
        kit.rect(x, TOP, right, TOP + 5, colour)
        kit.rect(x + 1, TOP + 5, right - 1, TOP + 6, colour)
    kit.rect(LEFT, SHELF_Y, 160, BOTTOM, kit.tile)


def front(canvas: "Canvas", kit: "Kit", x: int, look: int, sparkling: bool) -> None:
    shades = kit.inks[look & INK]
    stage = look >> 26
    right = x + TRAY_PX
    bottom = TRAY_Y + TRAY_PX
    if stage:  # tied with a ribbon, and then away under the awning
        bottom -= 9 * max(0, stage - 3)
        kit.plate(x, TRAY_Y, right, bottom, shades[PLAIN])
        kit.rect(x + 11, TRAY_Y, x + 14, bottom, WHITE)
        if stage < 5:
            kit.rect(x, bottom - 14, right, bottom - 11, WHITE)
        if sparkling and stage < 4:
            kit.sign(SPARKLE, x + 4 - stage, TRAY_Y + 4 - stage)
            kit.sign(SPARKLE, x + 14 + stage, TRAY_Y + 14 + stage)
        return
    wait = look >> 19
    kit.rect(x + 1, TRAY_Y, right - 1, TRAY_Y + 1, shades[LIGHT])
    kit.rect(x, TRAY_Y + 1, right, TRAY_Y + 9, shades[LIGHT])
    kit.rect(x, TRAY_Y + 9, right, bottom - 1, shades[DEEP if wait else PLAIN])
    kit.rect(x + 1, bottom - 1, right - 1, bottom, shades[SHADED])
    kit.mark(shades, x + 3, TRAY_Y + 2)
    canvas.number(look >> 5 & 127, right - 3, TRAY_Y + 1, DARK, 1, END)
    if wait:
        kit.sign(PADLOCK, x + 2, TRAY_Y + 13)
        canvas.number(wait, right - 3, TRAY_Y + 13, WHITE, 1, END)
    else:
        _dimples(kit, x, (look >> 12) - (look >> 5 & 127), look >> 12)


def _dimples(kit: "Kit", x: int, full: int, size: int) -> None:
    if size > _TRAY_ROOM:
        full = full * _TRAY_ROOM // size
        size = _TRAY_ROOM
    across = 4 if size > 9 or size == 8 else 2 if size == 4 else 3
    x += 13 - (5 * across >> 1) - (across & 1)
    y = TRAY_Y + 17 - (size + across - 1) // across * 5 // 2
    while size > 0:
        count = across if size > across else size
        at = _EMPTY_DIMPLE - 5 * (count if full > count else full if full > 0 else 0)
        kit.blit(kit.dimples, x, y, at, 0, at + 5 * count - 1, 4)
        full -= across
        size -= across
        y += 5


def waiting(canvas: "Canvas", kit: "Kit", x: int, y: int, look: int) -> None:
    shades = kit.inks[look & INK]
    wait = look >> 19 & 127
    room = look >> 5 & 127
    if look >> 26 & 1:  # picked
        kit.rect(x, y, x + TRAY_PX, y + 9, WHITE)
        kit.rect(x + 1, y + 1, x + 7, y + 8, shades[PLAIN])
    else:
        kit.plate(x, y, x + TRAY_PX, y + 9, shades[PLAIN if room else DEEP])
    if wait:
        kit.rect(x + 12, y, x + TRAY_PX, y + 9, DARK)
        kit.sign(PADLOCK, x + 13, y + 1)
        kit.number(min(wait, 9), x + 24, y + 2, 1)
        kit.number(min(room, 9), x + 11, y + 2, 0)
    elif room:
        canvas.number(room, x + 22, y + 1, DARK, 1, END)
    if room:
        kit.mark(shades, x + 1 + (not wait), y + 2)


def stars(kit: "Kit", y: int, look: int, par: int) -> None:
    """The stars that can still be won, and the moves against par."""
    for star in range(3):
        kit.sign(STAR if star < look & 3 else NO_STAR, LEFT + 2 + 8 * star, y)
    right = kit.number(par, 158, y + 1, 1)
    kit.blit(kit.digits[1], right - 3, y + 1, _SLASH, 0, _SLASH + 3, 5)
    kit.number(look >> 2, right - 4, y + 1, 1)


def peg(kit: "Kit", x: int, width: int, look: int, size: int) -> None:
    """A pole with a shadow for each cup that it still has room for."""
    cups = look >> 7
    shades = kit.inks[look >> 2 & INK if cups else 0]
    foot = SHELF_Y - 7
    middle = x + (width - 2 >> 1)
    if look & 2:  # jammed
        kit.plate(x, foot - 4 * _PEG_ROOM - 1, x + width - 1, SHELF_Y, RED)
    kit.rect(middle - 3, foot, middle + 4, SHELF_Y, shades[PLAIN] if cups else kit.trim)
    if cups:
        kit.mark(shades, middle - 2, foot + 1)
    if size > _PEG_ROOM:  # a number says how many more it takes
        wide = width > 8 and size - cups > 9
        kit.number(size - cups if wide else min(size - cups, 9), middle + (4 if wide else 2), foot - 24, 1)
        cups = (cups * 3 + size - 2) // (size - 1)  # 4 only when it is full
        size = 4
    kit.rect(middle, foot - 4 * size - 1, middle + 1, foot, kit.trim)
    for place in range(size):
        y = foot - 4 - 4 * place
        if place < cups:
            kit.cup(middle - 3, y, shades)
        else:
            kit.rect(middle - 2, y, middle + 3, y + 1, kit.trim)
