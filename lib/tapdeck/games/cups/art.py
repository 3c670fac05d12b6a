"""Colours, marks and icons, and the pictures that are baked from them for one level."""

from array import array

from tapdeck.canvas import Canvas, rgb, text_width
from tapdeck.fixed import isqrt
from tapdeck.games.cups.level import PALETTE
from tapdeck.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface

BACK = rgb(24, 20, 44)
BAR = rgb(8, 8, 20)
DARK = rgb(16, 12, 28)
DIM = rgb(52, 46, 84)
SOCKET = rgb(36, 32, 64)
GREY = rgb(128, 122, 160)
WHITE = rgb(255, 255, 255)
GOLD = rgb(255, 208, 64)

# For each colour of PALETTE, and last for a mystery: red, green, blue, and five rows of its mark.
_COLOURS = (
    b"\xf8\x48\x50\x0a\x1f\x1f\x0e\x04"  # red: heart
    b"\x38\xc8\x58\x04\x04\x0e\x0e\x1f"  # green: tree
    b"\x40\x84\xff\x1f\x11\x11\x11\x1f"  # blue: square
    b"\xff\xdc\x30\x04\x04\x1f\x04\x04"  # yellow: plus
    b"\xff\x8c\x20\x0e\x11\x11\x11\x0e"  # orange: ring
    b"\xb4\x68\xf8\x04\x0e\x1f\x0e\x04"  # purple: diamond
    b"\x30\xd8\xe0\x1f\x00\x1f\x00\x1f"  # cyan: bars
    b"\xd8\xd8\xe0\x11\x0a\x04\x0a\x11"  # white: cross
    b"\xff\x70\xc8\x11\x1b\x1f\x1b\x11"  # magenta: bow
    b"\x80\x88\x94\x1b\x1b\x00\x1b\x1b"  # black: four dots
    b"\xb8\x7c\x48\x15\x15\x15\x15\x15"  # brown: posts
    b"\xb0\xe8\x38\x01\x03\x16\x1c\x08"  # lime: tick
    b"\x18\xa0\x90\x1f\x1f\x04\x04\x04"  # teal: T
    b"\x58\x54\x80\x00\x00\x00\x00\x00"
)
# Rows of bits, seven wide: the tools in order, then a padlock and a sparkle (five wide).
ICONS = (
    b"\x03\x63\x14\x08\x14\x63\x03\x20\x22\x27\x22\x20\x20\x7c\x0e\x11\x10\x7c\x6c\x6c\x7c"
    b"\x08\x1c\x3e\x7f\x1c\x1c\x1c\x5c\x62\x71\x01\x41\x22\x1c\x7f\x00\x00\x7f\x00\x00\x7f"
)
PADLOCK = b"\x0e\x11\x11\x1f\x1b\x1b\x1f"
SPARKLE = b"\x04\x04\x1b\x04\x04"


def _entry(ink: int) -> int:
    return 8 * (PALETTE.find(chr(ink | 64)) if ink else len(PALETTE))


def shade(ink: int, light: int) -> int:
    """An ink's colour, taken `light` eighths toward white, or if negative toward black."""
    at = _entry(ink)
    red, green, blue = [c + ((255 - c if light > 0 else c) * light >> 3) for c in _COLOURS[at : at + 3]]
    return rgb(red, green, blue)


def mark(ink: int) -> bytes:
    return _COLOURS[_entry(ink) + 3 : _entry(ink) + 8]


class Picture(Sprite):
    """A sprite that is painted with rectangles and then baked, after which its pixels are dropped."""

    def __init__(self, width: int, height: int, pixels: "array[int] | None" = None) -> None:
        self.width = width
        self.height = height
        self.pixels = array("H", pixels if pixels else b"\xf8\x1f" * (width * height))

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        pixels = self.pixels
        for row in range(y1 * self.width, y2 * self.width, self.width):
            for at in range(row + x1, row + x2):
                pixels[at] = colour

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

    def text(self, text: str, x: int, y: int, colour: int) -> "Picture":
        Canvas(self, self.width, self.height).text(text, x, y, colour)  # type: ignore[arg-type]  # text only needs rect
        return self

    def on(self, surface: "Surface") -> "Picture":
        self.image = surface.image(self.width, self.height, self.pixels)
        self.surface = surface
        del self.pixels
        return self


def label(text: str, colour: int) -> Picture:
    return Picture(text_width(text), 8).text(text, 0, 0, colour)


def _oval(picture: Picture, x: int, y: int, width: int, height: int, colour: int) -> None:
    for row in range(height):
        off = 2 * row + 1 - height
        inset = (width + 1 - width * isqrt(64 * (height * height - off * off)) // (8 * height)) // 2
        picture.rect(x + inset, y + row, x + width - inset, y + row + 1, colour)


def lid_height(height: int) -> int:
    return 9 + (height - 15) // 2


def stack(ink: int, width: int, height: int) -> Picture:
    """Nested cups from above: a pale lid for the count, and the colour's mark on the side."""
    picture = Picture(width, height)
    lid = lid_height(height)
    for y in range(lid // 2, height):
        inset = (y - lid // 2) * (width // 5 + 1) // (height - lid // 2) + (y == height - 1)
        picture.rect(inset, y, width - inset, y + 1, shade(ink, -2))
        if y < height - 1:
            picture.rect(inset, y, width - inset - 1 - width // 16, y + 1, shade(ink, 0))
    if height > 16:
        _oval(picture, 0, 1, width, lid, shade(ink, -2))
    _oval(picture, 0, 0, width, lid, shade(ink, 3 if ink else 1))
    picture.bits(mark(ink), width // 2 + 2, (lid + height) // 2 - 3 + (height > 16), DARK)
    return picture if ink else picture.text("?", width // 2 - 2, (lid - 7) // 2, WHITE)


def socket(width: int, height: int, colour: int) -> Picture:
    """A cell of the honeycomb."""
    picture = Picture(width, height)
    for y in range(height):
        inset = max(0, width // 2 - 1 - 2 * min(y, height - 1 - y))
        picture.rect(inset, y, width - inset, y + 1, colour)
    return picture


def cup(ink: int) -> Picture:
    """One cup, in flight or on a peg; with no ink, the room for one."""
    picture = Picture(7, 4).bits(b"\x7f\x3e\x3e\x1c", 6, 0, shade(ink, 0) if ink else DIM)
    return picture.bits(b"\x7f", 6, 0, shade(ink, 4)) if ink else picture
