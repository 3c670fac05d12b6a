"""Where everything goes on the screen for one level, and the images that it needs."""

from micropython import const

from tapdeck.games.cups import art
from tapdeck.games.cups.art import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.level import Level
    from tapdeck.protocols import Surface

_PILE_PX = const(105)
_SIDE_X = const(108)
_STACK_PIXELS = const(2300)  # what the heap has room for: with few colours, stacks can be larger


def boxes(level: "Level") -> bytearray:
    """The x, y, width and height of each of the scene's parts."""
    out = bytearray(b"\0\x76\xa0\2\0\x0b\xa0\2\0\x78\x86\x08\7\x34\x5c\x1a\x88\x78\x18\x08\2\2\x48\7")
    for tool in range(6):
        out.extend(bytes((80 + 13 * tool + tool // 4 * 2, 0, 13, 11)))
    shift = 13 if len(level.queues) == 1 else 0
    for slot in range(2):
        out.extend(bytes((_SIDE_X + (slot * 26 or shift), 15, 25, 25)))
    count = max(1, min(level.pegs + level.extra_pegs, 6))
    width = min(51 // count, 17)
    for peg in range(6):
        out.extend(bytes((_SIDE_X + (52 - count * width) // 2 + peg * width, 83, width, 32)))
    for pick in range(6):
        out.extend(bytes((_SIDE_X + (pick // 3 * 26 or shift), 43 + pick % 3 * 11, 25, 9)))
    count = len(level.lengths)
    width = min(2 * _PILE_PX // level.halves, stack_width(level) + 4)
    height = min(_PILE_PX // count, max(stack_width(level) + 2, 16))
    for cell in range(len(level.xs)):
        x = 1 + (2 * _PILE_PX + (2 * level.xs[cell] - level.halves) * width) // 4
        out.extend(bytes((x, 13 + (_PILE_PX - count * height) // 2 + level.ys[cell] * height, width, height)))
    return out


def stack_width(level: "Level") -> int:
    count = len(set(level.inks)) + 1
    for width in (19, 17, 15):
        if (width + 2) * level.halves <= 2 * _PILE_PX and (width + 1) * len(level.lengths) <= _PILE_PX:
            if width * (width + 1) * count <= _STACK_PIXELS:
                return width
    return 13


def inks(
    level: "Level", surface: "Surface", width: int
) -> "dict[int, tuple[int, int, object, object, object]]":
    """For each ink: its colour, its lid's, its mark beside one cup, and a stack's halves.

    Ink 0 is a mystery.
    """
    looks = {}
    stack = Picture(width, max(15, width + 1))  # one for all, since a second may find no hole
    for ink in bytearray(1) + level.inks + bytearray([tray & 31 for tray in level.trays]):
        if ink not in looks:
            colour = art.shade(ink, 0) if ink else art.DIM
            lid = art.shade(ink, 4)
            small = Picture(12, 5).bits(art.entry(ink)[3:], 4, 0, art.DARK)
            small.bits(b"\0\x3e\x3e\x1c", 11, 0, colour).bits(b"\x7f", 11, 0, lid)
            art.stack(stack, ink)
            if not ink:
                stack.glyph(10, width // 2 + 2, stack.height // 4 - 2, art.WHITE)
            looks[ink] = (colour, lid, small.on(surface)) + stack.halves(surface)
    return looks


def signs(surface: "Surface") -> "list[object]":
    """Each digit, dark and white; the padlock and the sparkle; and the tools.

    They come in pairs, since one sheet would not fit the holes in a board's heap.
    """
    images = [
        Picture(10, 7).glyph(n, 4, 0, art.DARK).glyph(n, 9, 0, art.WHITE).on(surface) for n in range(10)
    ]
    images.append(Picture(10, 7).glyph(11, 4, 0, art.GOLD).glyph(12, 9, 0, art.WHITE).on(surface))
    for n in range(13, 19, 2):
        images.append(Picture(14, 7).glyph(n, 6, 0, art.WHITE).glyph(n + 1, 13, 0, art.WHITE).on(surface))
    return images


def dimples() -> Picture:
    """Four full ones and four empty."""
    picture = Picture(40, 4)
    for n in range(8):
        picture.bits(b"\x06\x0f\x0f\x06", 3 + 5 * n, 0, art.WHITE if n < 4 else art.DARK)
    return picture
