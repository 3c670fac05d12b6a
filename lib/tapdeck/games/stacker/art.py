"""Stacker's colours, sprites and scenery."""

from array import array

from micropython import const

from tapdeck.canvas import rgb
from tapdeck.fixed import cos
from tapdeck.sprite import Sprite

HUES = const(31)  # a mask: the palette comes round every 32 levels
WHITE = const(0xFFFF)
GOLD = const(0x0DFF)  # rgb(255, 224, 104)

# A theme is red, green and blue of: the night, two horizons, the blocks, and how far those swing.
_THEMES = (
    b"\x18\x18\x40\xe8\x70\x70\x58\x50\xd0\xc8\xc4\xc8\x37\x37\x37",
    b"\x08\x18\x38\x28\xa0\x98\x40\x60\xc8\xac\xd8\xf4\x24\x1c\x0b",
    b"\x28\x10\x38\xa8\x30\x68\x58\x30\xa8\xc4\xb0\xb0\x3b\x48\x4c",
)
_DIGITS = (
    ".######. ######## ##....## ##....## ##....## ##....## ##....## ##....## ##....## ######## .######.",
    "...##... ..###... .####... ...##... ...##... ...##... ...##... ...##... ...##... .######. .######.",
    ".######. ######## ##....## ......## ......## ..###### .######. ###..... ##...... ######## ########",
    ".######. ######## ##....## ......## ..#####. ..#####. ......## ......## ##....## ######## .######.",
    "##....## ##....## ##....## ##....## ######## .####### ......## ......## ......## ......## ......##",
    "######## ######## ##...... ##...... #######. ######## ......## ......## ##....## ######## .######.",
    ".######. #######. ##...... ##...... #######. ######## ##....## ##....## ##....## ######## .######.",
    "######## ######## ......## ......## .....### ....###. ...###.. ...##... ...##... ...##... ...##...",
    ".######. ######## ##....## ##....## .######. .######. ##....## ##....## ##....## ######## .######.",
    ".######. ######## ##....## ##....## ##....## ######## .####### ......## ......## .####### .######.",
)
_PERFECT = (
    "###..###.###..###.###..##.### #..#.#...#..#.#...#...#....#. ###..##..###..##..##..#....#. "
    "#....#...#..#.#...#...#....#. #....###.#..#.#...###..##..#."
)
_MOON = (
    "...###.... .####..... .###...... ####...... ####...... "
    "####+..... #####+...# .#####++## .########. ...####..."
)
_GHOST = ".#####. ####### #.##.## #.##.## ####### ####### #.#.#.#"


def _pips(count: int) -> str:
    """Three dashes, which grow into squares on the way to a wider block."""
    return " ".join(["..".join(["####"] * count + [ink * 4] * (3 - count)) for ink in "...-"])


class Art:
    """Tables of colours by hue: block n has hue `hue(n)`, and so has the sky while it is on top."""

    def __init__(self, theme: int, look: int) -> None:
        self._first = look & HUES
        self.drift = 1 if look & 32 else -1
        self._theme = _THEMES[theme]
        self.night = rgb(self._theme[0], self._theme[1], self._theme[2])
        self.bodies = array("H")
        self.tops = array("H")
        self.shades = array("H")
        self.skies = array("H")  # 5 bands for each hue, from the top down
        for hue in range(HUES + 1):
            self._add_hue(hue << 11)
        self.dim = rgb(self._theme[0] + 64, self._theme[1] + 64, self._theme[2] + 80)
        self.faint = rgb(128, 120, 176)
        self.soft = rgb(168, 168, 208)
        # These bring their own background, so a new one needs no erasing under it.
        self.digits = [
            self._solid(" ".join(["." + row + "." for row in art.split()]), WHITE) for art in _DIGITS
        ]
        self.pips = [self._solid(_pips(count), GOLD) for count in range(4)]
        self.perfect = Sprite(_PERFECT, "#", (GOLD,))
        self.moon = Sprite(_MOON, "#+", (rgb(255, 240, 200), self.soft))
        self.ghost = Sprite(_GHOST, "#", (self.soft,))

    def hue(self, level: int) -> int:
        return self._first + self.drift * level & HUES

    def _solid(self, art: str, colour: int) -> Sprite:
        return Sprite(art.replace(".", "_"), "#_-", (colour, self.night, self.dim))

    def _mix(self, colour: "list[int]", part: int) -> int:
        """`part` sixteenths of the way from the night to a colour."""
        red, green, blue = [self._theme[i] + ((colour[i] - self._theme[i]) * part >> 4) for i in range(3)]
        return rgb(red, green, blue)

    def _add_hue(self, angle: int) -> None:
        theme = self._theme
        block = [theme[9 + i] + theme[12 + i] * cos(angle - 21845 * i) // 4096 for i in range(3)]
        self.bodies.append(self._mix(block, 15))
        self.tops.append(rgb(block[0] + 255 >> 1, block[1] + 255 >> 1, block[2] + 255 >> 1))
        self.shades.append(self._mix(block, 12))
        blend = cos(angle + 0x2000) + 4096  # warm blocks get a cool sky
        horizon = [theme[3 + i] + ((theme[6 + i] - theme[3 + i]) * blend >> 13) for i in range(3)]
        for part in b"\x00\x03\x07\x0b\x10":
            # Extra blue keeps the middle bands from turning brown.
            self.skies.append(self._mix([horizon[0], horizon[1], horizon[2] + 5 * (16 - part)], part))
