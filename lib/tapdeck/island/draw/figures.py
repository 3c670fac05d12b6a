"""Draws one figure: an islander, what one says, or a plain look.

A plain look's mode is two dyes of 7 bits. A bubble's is the number of its line | style << 8, where the
style is it is a name tag | half its width << 1. An islander's is
way | stride << 2 | at work << 4 | load + 1 << 5 | tool << 8 | mood << 11 | dress << 13.
"""

from tapdeck.island.art import BODY, HEAD, LOAD, LOOKS, MOUTH, TOOL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.draw.brush import Brush

ISLANDER = 240  # the look of the first of twelve
BUBBLE = 255


def bounds(look: int, mode: int, side: int) -> int:
    """How far a figure reaches to the left, top, right or bottom."""
    if look < ISLANDER:
        return LOOKS[look * 6 + 2 + side] - 80
    if look == BUBBLE:
        return (side - 1) * (mode >> 9) if side & 1 == 0 else -12 if side == 1 else 1
    if side & 1:
        return 1 if side == 3 else -20 if mode & 0xE0 else -17
    return (side - 1) * (11 if mode & 16 else 7)


def _islander(brush: "Brush", who: int, x: int, y: int, mode: int) -> None:
    brush.level = min(brush.level, 256)
    way = mode & 3
    stride = mode >> 2 & 3
    west = way == 2
    # Ramps: sacking or dyed cloth, then hair.
    brush.dye((b"NTW{QN{WTQNW" if mode >> 13 else b"CHuG]CHuKG]H")[who], b"AQNFAHKOAFRK"[who])
    brush.inks[55] = b"*)*()**()(*)"[who]
    if way & 1:
        brush.stamp(BODY + (stride & 1), x, y, stride & 2)
    else:
        brush.stamp(BODY + 2 + (stride & 1) + (stride == 3), x, y, west)
    y -= stride & 1  # the bob
    brush.stamp(HEAD + (2 if way == 3 else 1 - (way & 1)), x, y, west)
    if way != 3:
        brush.stamp(MOUTH + (mode >> 11 & 3), x + 2 - 2 * way, y)
    if mode >> 14:
        brush.stamp(MOUTH + 3, x, y)  # a hat and a gold belt
    if mode & 0xE0:
        brush.stamp(LOAD - 1 + (mode >> 5 & 7), x, y, west)
    if mode & 16:
        brush.stamp(TOOL + (mode >> 8 & 7), x, y, west)


def figure(brush: "Brush", look: int, x: int, y: int, mode: int) -> None:
    if look == BUBBLE:  # a dark name tag, or a pale speech bubble
        canvas = brush.canvas
        tag = mode >> 8 & 1
        half = mode >> 9
        dark = brush.world.colours[33]
        pale = brush.world.colours[brush.world.dark << 1 | 90]
        paper = dark if tag else pale
        canvas.rect(x - half + 1, y - 12, 2 * half - 2, 11, paper)
        canvas.rect(x - half, y - 11, 2 * half, 9, paper)
        canvas.rect(x - 1, y - 1, 2, 2 - tag, paper)
        canvas.text(brush.lines[mode & 255][1], x - half + 3, y - 10, dark + pale - paper)
        brush.spent += half + canvas.right - canvas.left
    elif look >= ISLANDER:
        _islander(brush, look - ISLANDER, x, y, mode)
    elif look:
        if brush.level > 128:  # so that lit windows stand out
            brush.level = 128
        brush.dye(mode & 127, mode >> 7)
        brush.stamp(look, x, y)
