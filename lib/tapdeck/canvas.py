"""Clipped drawing on a driver's surface, and a record of the rows that changed."""

from tapdeck.font import GLYPHS, STROKES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface
    from tapdeck.sprite import Sprite

WIDTH = 160
HEIGHT = 128
CLEAR = 0x1FF8  # pure magenta: a sprite's see-through colour
CENTRE = 1  # for `align`; the default, 0, starts at x
END = 2


def rgb(red: int, green: int, blue: int) -> int:
    """A colour from 0..255 parts: RGB565 with its bytes swapped, as the panels take it."""
    return red & 0xF8 | green >> 5 | (green & 0x1C) << 11 | (blue & 0xF8) << 5


def _codes(text: str) -> bytes:
    """A byte a letter. A loop over the text itself would make a VM look up, and keep, each one as a name."""
    codes = text.encode()
    if len(codes) == len(text):
        return codes
    return bytes([127 if char == "\u00b7" else ord(char) if char < "\x80" else 0 for char in text])


def _width(codes: bytes, scale: int) -> int:
    width = 0
    for code in codes:
        width += GLYPHS[code - 32 << 1 if code > 31 else 62] >> 4  # what the font lacks is "?"
    return (width - 1) * scale if width else 0


def text_width(text: str, scale: int = 1) -> int:
    return _width(_codes(text), scale)


class Canvas:
    """The frame persists between draws. `stale` is true when it must be painted in full."""

    def __init__(self, surface: "Surface", width: int = WIDTH, height: int = HEIGHT) -> None:
        self.surface = surface
        self.width = width
        self.height = height
        self.stale = True
        self.dirty = 0  # bit n: something changed in rows 8n..8n+7
        self._rect = surface.rect  # bound once: the lookup costs as much as the call
        self.unclip()

    def clip(self, x: int, y: int, width: int, height: int) -> None:
        """Confine all drawing to a box, until `unclip`."""
        self.left = x if x > 0 else 0
        self.top = y if y > 0 else 0
        x += width
        y += height
        self.right = x if x < self.width else self.width
        self.bottom = y if y < self.height else self.height

    def unclip(self) -> None:
        self.clip(0, 0, self.width, self.height)

    def touch(self, y1: int, y2: int) -> None:
        """Note that rows y1..y2-1, all on the canvas, have changed."""
        self.dirty |= (2 << (y2 - 1 >> 3)) - (1 << (y1 >> 3))

    def fill(self, colour: int) -> None:
        """Paint everything inside the clip. Unclipped, this is the cheapest way to clear."""
        if self.right - self.left == self.width and self.bottom - self.top == self.height:
            self.surface.fill(colour)
            self.touch(0, self.height)
        else:
            self.rect(0, 0, self.width, self.height, colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        # The hottest call of every game, so `touch` and the clamps are written out.
        x2 = x + width
        y2 = y + height
        if y < self.top:
            y = self.top
        if y2 > self.bottom:
            y2 = self.bottom
        if y < y2:
            if x < self.left:
                x = self.left
            if x2 > self.right:
                x2 = self.right
            if x < x2:
                paint = self._rect
                paint(x, y, x2, y2, colour)
                self.dirty |= (2 << (y2 - 1 >> 3)) - (1 << (y >> 3))

    def blit(self, sprite: "Sprite", x: int, y: int) -> None:
        x1 = self.left - x if x < self.left else 0
        y1 = self.top - y if y < self.top else 0
        x2 = self.right - x if x + sprite.width > self.right else sprite.width
        y2 = self.bottom - y if y + sprite.height > self.bottom else sprite.height
        if x1 < x2 and y1 < y2:
            surface = self.surface
            if sprite.surface is not surface:
                sprite.bake(surface)
            surface.blit(sprite.image, x + x1, y + y1, x1, y1, x2, y2)
            self.touch(y + y1, y + y2)

    def text(self, text: str, x: int, y: int, colour: int, scale: int = 1, align: int = 0) -> int:
        """Write one line, 7 rows tall (8 with tails) times `scale`. Returns the x after it."""
        codes = _codes(text)
        if align:
            x -= _width(codes, scale) * align >> 1
        for code in codes:
            x = self._letter(code - 32 << 1 if code > 31 else 62, x, y, colour, scale)
        return x

    def number(self, value: int, x: int, y: int, colour: int, scale: int = 1, align: int = 0) -> int:
        """Like `text(str(value))`, without making a string."""
        sign = value < 0
        if sign:
            value = -value
        place = 1
        width = 11 if sign else 5
        while place <= value // 10:
            place *= 10
            width += 6
        x -= width * scale * align >> 1
        if sign:
            x = self._letter(26, x, y, colour, scale)
        while place:
            x = self._letter(32 + 2 * (value // place % 10), x, y, colour, scale)
            place //= 10
        return x

    def _letter(self, glyph: int, x: int, y: int, colour: int, scale: int) -> int:
        head = GLYPHS[glyph]
        after = x + (head >> 4) * scale
        below = y + 8 * scale
        if y >= self.bottom or below <= self.top or x >= self.right or after <= self.left:
            return after
        whole = x >= self.left and after <= self.right and y >= self.top and below <= self.bottom
        if whole:
            self.touch(y, below)
        paint = self._rect
        for i in range(
            (head & 15) << 8 | GLYPHS[glyph + 1], (GLYPHS[glyph + 2] & 15) << 8 | GLYPHS[glyph + 3], 2
        ):
            x1 = x + (STROKES[i] >> 4) * scale
            y1 = y + (STROKES[i] & 15) * scale
            width = (STROKES[i + 1] >> 4) * scale
            height = (STROKES[i + 1] & 15) * scale
            if whole:
                paint(x1, y1, x1 + width, y1 + height, colour)
            else:
                self.rect(x1, y1, width, height, colour)
        return after
