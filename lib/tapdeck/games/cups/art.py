"""Colours, marks and icons, and how they are painted into pictures."""

from array import array

from tapdeck.canvas import CLEAR, rgb
from tapdeck.games.cups.level import PALETTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface

BACK = rgb(24, 20, 44)
DARK = rgb(8, 8, 20)
DIM = rgb(58, 52, 92)
GREY = rgb(150, 144, 184)
WHITE = rgb(255, 255, 255)
LID_PX = 8
GOLD = rgb(255, 208, 64)

# For each colour of PALETTE, and last for a mystery: red, green, blue, and five rows of its mark.
_COLOURS = (
    b"\xf8\x48\x50\x0a\x1f\x1f\x0e\x04"  # red: heart
    b"\x38\xc8\x58\x04\x04\x0e\x0e\x1f"  # green: tree
    b"\x48\x88\xff\x1f\x11\x11\x11\x1f"  # blue: square
    b"\xff\xdc\x30\x04\x04\x1f\x04\x04"  # yellow: plus
    b"\xff\x8c\x20\x0e\x11\x11\x11\x0e"  # orange: ring
    b"\xb4\x68\xf8\x04\x0e\x1f\x0e\x04"  # purple: diamond
    b"\x30\xd8\xe0\x1f\x00\x1f\x00\x1f"  # cyan: bars
    b"\xd0\xcc\xc4\x11\x0a\x04\x0a\x11"  # white: cross
    b"\xff\x70\xc8\x11\x1b\x1f\x1b\x11"  # magenta: bow
    b"\x80\x88\x94\x1b\x1b\x00\x1b\x1b"  # black: four dots
    b"\xb8\x7c\x48\x15\x15\x15\x15\x15"  # brown: posts
    b"\xb0\xe8\x38\x01\x03\x16\x1c\x08"  # lime: tick
    b"\x18\xa0\x90\x1f\x1f\x04\x04\x04"  # teal: T
    b"\x58\x54\x80\x00\x00\x00\x00\x00"
)
# Seven rows of bits each: the digits, a question mark, a padlock and a sparkle; then the tools.
GLYPHS = (
    b"\x0e\x11\x11\x11\x11\x11\x0e\x04\x0c\x04\x04\x04\x04\x0e\x0e\x11\x01\x06\x08\x10\x1f"
    b"\x1e\x01\x01\x0e\x01\x01\x1e\x12\x12\x12\x1f\x02\x02\x02\x1f\x10\x1e\x01\x01\x11\x0e"
    b"\x0e\x10\x1e\x11\x11\x11\x0e\x1f\x01\x02\x04\x04\x04\x04\x0e\x11\x11\x0e\x11\x11\x0e"
    b"\x0e\x11\x11\x11\x0f\x01\x0e\x0e\x11\x01\x02\x04\x00\x04\x0e\x11\x11\x1f\x1b\x1b\x1f"
    b"\x00\x04\x04\x1b\x04\x04\x00"
    b"\x03\x63\x14\x08\x14\x63\x03\x20\x22\x27\x22\x20\x20\x7c\x0e\x11\x10\x7c\x6c\x6c\x7c"
    b"\x08\x1c\x3e\x7f\x1c\x1c\x1c\x5c\x62\x71\x01\x41\x22\x1c\x7f\x00\x00\x7f\x00\x00\x7f"
)


def entry(ink: int) -> bytes:
    at = 8 * (PALETTE.find(chr(ink | 64)) if ink else len(PALETTE))
    return _COLOURS[at : at + 8]


def shade(ink: int, light: int) -> int:
    """An ink's colour, taken `light` eighths toward white, or if negative toward black."""
    parts = bytearray(entry(ink))
    for at in range(3):
        parts[at] += (255 - parts[at] if light > 0 else parts[at]) * light >> 3
    return rgb(parts[0], parts[1], parts[2])


class Picture:
    """See-through pixels to paint on. Its `rect` is a surface's, so a canvas can write text here."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.pixels = array("H", range(width * height))  # the one way to size it with no second copy
        self.rect(0, 0, width, height, CLEAR)

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        for row in range(y1 * self.width, y2 * self.width, self.width):
            for at in range(row + x1, row + x2):
                self.pixels[at] = colour

    def bits(self, rows: bytes, x: int, y: int, colour: int) -> "Picture":
        """Paint rows of bits whose last column is at x."""
        for row in rows:
            at = y * self.width + x
            while row:
                if row & 1:
                    self.pixels[at] = colour
                row >>= 1
                at -= 1
            y += 1
        return self

    def glyph(self, number: int, x: int, y: int, colour: int) -> "Picture":
        return self.bits(GLYPHS[7 * number : 7 * number + 7], x, y, colour)

    def on(self, surface: "Surface") -> object:
        return surface.image(self.width, self.height, self.pixels)

    def halves(self, surface: "Surface") -> "tuple[object, object]":
        """The first LID_PX rows and the rest, which fit smaller holes in a board's heap than the whole."""
        cut = self.width * LID_PX
        top = surface.image(self.width, LID_PX, self.pixels[:cut])
        return top, surface.image(self.width, self.height - LID_PX, self.pixels[cut:])


def stack(picture: Picture, ink: int) -> None:
    """Nested cups from above: a pale lid for the count, and the colour's mark on the side."""
    width = picture.width
    height = picture.height
    picture.rect(0, 0, width, height, CLEAR)
    lid = height // 2 + 2
    side, shadow, top = shade(ink, 0), shade(ink, -2), shade(ink, 4 if ink else 1)
    for y in range(4, height):
        inset = (y - 4) * (width // 5 + 1) // (height - 4) + (y == height - 1)
        picture.rect(inset, y, width - inset, y + 1, shadow)
        if y < height - 1:
            picture.rect(inset, y, width - inset - 1, y + 1, side)
    for y in range(lid):
        inset = width * (3, 1, 0)[min(y, lid - 1 - y, 2)] // 13 + (
            width > 15 and min(y, lid - 1 - y) in (1, 2)
        )
        picture.rect(inset, y, width - inset, y + 1, top)
    picture.bits(entry(ink)[3:], width // 2 + 2, (lid + height) // 2 - 3, DARK)


def socket(size: int) -> Picture:
    """An empty cell of the honeycomb."""
    picture = Picture(size, size + 2)
    for y in range(size + 2):
        inset = max(0, size // 2 - 1 - 2 * min(y, size + 1 - y))
        picture.rect(inset, y, size - inset, y + 1, rgb(40, 34, 68))
    return picture
