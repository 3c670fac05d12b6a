"""The images and colours of one level, and the small things that are drawn with them.

Every part lies inside the screen, so all this draws on the surface itself: going through the canvas
would add a third to each draw.
"""

from array import array

from micropython import const

from tapdeck.canvas import CLEAR
from tapdeck.games.cups import art
from tapdeck.games.cups.level import PALETTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface

# An ink's entry has the place of its mark, and then its shades from light to dark.
_MARK = const(0)
LIGHT = const(1)
PLAIN = const(2)
SHADED = const(3)
DEEP = const(4)
_LIGHTS = (5, 0, -3, -5)


def _bake(surface: "Surface", signs: str, colour: int = 0) -> object:
    """One image of a row of signs, with no gaps between them."""
    colours = {ord("#"): colour, ord("o"): art.WHITE, ord("g"): art.GOLD, ord("k"): art.DARK, ord("."): CLEAR}
    height = signs.count("\n") - 1
    pixels = array("H", range(len(signs) - signs.count(" ") - height - 1))  # sized with no second copy
    at = 0
    for code in signs.encode():
        if code in colours:
            pixels[at] = colours[code]
            at += 1
    return surface.image(at // height, height, pixels)


class Kit:
    """`pale` is 0 for dark signs on a bright ground, and 1 for the reverse. Ink 0 is a mystery's."""

    def __init__(self, surface: "Surface", inks: "bytes | bytearray", cafe: int) -> None:
        self.rect = surface.rect
        self.blit = surface.blit
        self._marks = _bake(surface, art.MARKS, art.DARK), _bake(surface, art.MARKS, art.GREY)
        self.digits = _bake(surface, art.DIGITS, art.DARK), _bake(surface, art.DIGITS, art.WHITE)
        self.tools = _bake(surface, art.TOOL_ICONS)
        self._signs = _bake(surface, art.SIGNS)
        self.dimples = _bake(surface, art.DIMPLES)
        self.inks: "dict[int, list[int]]" = {}
        for ink in bytes(1) + bytes(inks):
            if ink not in self.inks:
                place = PALETTE.find(chr(ink | 64)) if ink else len(PALETTE)
                self.inks[ink] = [place] + [art.ink(place, light) for light in _LIGHTS]
        self.table = art.wall(cafe, -5)
        self.tile = art.wall(cafe, -3)
        self.wall = art.wall(cafe, -4)
        self.trim = art.wall(cafe, 1)

    def plate(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        """A box with its corners nicked."""
        self.rect(x1 + 1, y1, x2 - 1, y2, colour)
        self.rect(x1, y1 + 1, x1 + 1, y2 - 1, colour)
        self.rect(x2 - 1, y1 + 1, x2, y2 - 1, colour)

    def cup(self, x: int, y: int, shades: "list[int]") -> None:
        """One cup, 7 by 4."""
        self.rect(x, y, x + 7, y + 1, shades[LIGHT])
        self.rect(x + 1, y + 1, x + 6, y + 4, shades[PLAIN])

    def mark(self, shades: "list[int]", x: int, y: int, pale: int = 0) -> None:
        left = 5 * shades[_MARK]
        self.blit(self._marks[pale], x, y, left, 0, left + 5, 5)

    def sign(self, which: int, x: int, y: int) -> None:
        self.blit(self._signs, x, y, 7 * which, 0, 7 * which + 7, 7)

    def number(self, number: int, right: int, y: int, pale: int) -> int:
        """In small digits that end at `right`. Returns where whatever stands before them should end."""
        while True:
            left = number % 10 * 3
            self.blit(self.digits[pale], right - 3, y, left, 0, left + 3, 5)
            right -= 4
            number //= 10
            if not number:
                return right
