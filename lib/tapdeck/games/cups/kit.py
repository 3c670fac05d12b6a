"""Where everything goes on the screen for one level, and the images that it needs."""

from micropython import const

from tapdeck.canvas import Canvas, text_width
from tapdeck.games.cups import art
from tapdeck.games.cups.art import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.level import Level
    from tapdeck.protocols import Surface

_PILE_PX = const(105)
_SIDE_X = const(108)
_PILE_PIXELS = const(5500)  # what a full repaint has time for: a small pile gets larger stacks
_STACK_PIXELS = const(2800)  # what the heap has room for, in stacks with their counts baked in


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
    height = min(_PILE_PX // count, max(width - 2, 16))
    for cell in range(len(level.xs)):
        x = 1 + (2 * _PILE_PX + (2 * level.xs[cell] - level.halves) * width) // 4
        out.extend(bytes((x, 13 + (_PILE_PX - count * height) // 2 + level.ys[cell] * height, width, height)))
    return out


def stack_width(level: "Level") -> int:
    count = sum([cups > 0 for cups in level.cups])
    for width in (19, 17, 15):
        if (width + 2) * level.halves <= 2 * _PILE_PX and (width + 1) * len(level.lengths) <= _PILE_PX:
            if width * (width + 1) * count <= _PILE_PIXELS:
                return width
    return 13


def stacks(level: "Level", surface: "Surface", width: int, height: int, counted: bool) -> "dict[int, object]":
    """Under each ink, a stack of it; under cups << 5 | ink, the commonest ones. 0 is a mystery."""
    y = height // 4 - 2
    images = {0: art.stack(0, width, height).glyph(10, width // 2 + 2, y, art.WHITE).on(surface)}
    keys = []
    for cell, cups in enumerate(level.cups):
        if cups:
            keys.append((cups << 5 if counted and cups < 10 else 0) | level.inks[cell])
    room = _STACK_PIXELS // (width * height) - len(set(level.inks))
    for least in (3, 2, 1):
        for key in keys:
            if key not in images and keys.count(key) >= least and (room > 0 or key & 31 not in images):
                room -= key & 31 in images
                picture = art.stack(key & 31, width, height)
                if key > 31:
                    picture.glyph(key >> 5, width // 2 + 2, y, art.DARK)
                images[key] = images[key & 31] = picture.on(surface)
    return images


def inks(level: "Level", surface: "Surface") -> "dict[int, tuple[int, int, object, object]]":
    """For each ink: its colour, the colour of its lid, its mark, and one cup of it."""
    looks = {}
    for ink in bytearray(1) + level.inks + bytearray([tray & 31 for tray in level.trays]):
        if ink not in looks:
            colour = art.shade(ink, 0) if ink else art.DIM
            lid = art.shade(ink, 4) if ink else art.DIM
            cup = Picture(7, 4).bits(b"\0\x3e\x3e\x1c", 6, 0, colour).bits(b"\x7f", 6, 0, lid)
            mark = Picture(5, 5).bits(art.entry(ink)[3:], 4, 0, art.DARK)
            looks[ink] = colour, lid, mark.on(surface), cup.on(surface)
    return looks


def sheet() -> Picture:
    """Left to right: dark digits, white ones, a padlock, a sparkle, the tools, and dimples full and empty."""
    picture = Picture(192, 7)
    for n in range(20):
        picture.glyph(n % 10, 5 * n + 4, 0, art.DARK if n < 10 else art.WHITE)
    picture.glyph(11, 104, 0, art.GOLD).glyph(12, 109, 0, art.WHITE)
    for n in range(6):
        picture.glyph(13 + n, 116 + 7 * n, 0, art.WHITE)
    for n in range(8):
        picture.bits(b"\x06\x0f\x0f\x06", 155 + 5 * n, 0, art.WHITE if n < 4 else art.DARK)
    return picture


def strip(words: "list[str]", starts: "list[int]") -> Picture:
    """Words side by side, which draw far faster as an image. `starts` gets each one's x, and the end."""
    for word in words:
        starts.append(starts[-1] + text_width(word))
    picture = Picture(starts[-1], 8)
    canvas = Canvas(picture, starts[-1], 8)  # type: ignore[arg-type]  # text needs only `rect`
    for at in range(len(words)):
        canvas.text(words[at], starts[at], 0, art.GREY if at == 0 else art.GOLD if at == 1 else art.WHITE)
    return picture
