"""Stacker's colours, sprites and scenery."""

from array import array

from micropython import const

from tapdeck.canvas import rgb
from tapdeck.fixed import cos
from tapdeck.sprite import Sprite

HUES = const(31)  # a mask: the palette comes round every 32 levels
SKY_ROWS = b"\x20\x34\x44\x52\x5f\x6b\x76\x80"  # where the sky's bands start, and the last one ends
WHITE = const(0xFFFF)
GOLD = const(0x0DFF)  # rgb(255, 224, 104)
RED = const(0x6EFB)  # rgb(255, 108, 112)

# A theme is red, green and blue of: the night, the horizon, its swing, the blocks, their swing.
_THEMES = (
    b"\x18\x18\x40\x98\x58\x88\x38\x1c\x14\xc8\xc4\xc8\x37\x37\x37",
    b"\x08\x18\x38\x30\x78\x98\x1c\x24\x10\xac\xd4\xf4\x28\x1c\x0b",
    b"\x28\x10\x38\x90\x38\x78\x30\x1c\x20\xbc\xa8\xb0\x43\x50\x4c",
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


class Art:
    """Tables of colours by hue: block n has hue `hue(n)`, and so has the sky while it is on top."""

    def __init__(self, theme: int, look: int) -> None:
        self._first = look & HUES
        self.drift = 1 if look & 32 else -1
        self._theme = _THEMES[theme]
        self.night = self._mix(0, 0)
        self.bodies = array("H")
        self.tops = array("H")
        self.shades = array("H")
        self.skies = array("H")  # 8 for each hue: the bands from the top down, then the ghost
        for hue in range(HUES + 1):
            self._add_hue(hue << 11)
        self.dim = rgb(self._theme[0] + 64, self._theme[1] + 64, self._theme[2] + 80)
        self.soft = rgb(168, 168, 208)
        self.digits = [Sprite(art, "#", (WHITE,)) for art in _DIGITS]
        self.perfect = Sprite(_PERFECT, "#", (GOLD,))
        self.moon = Sprite(_MOON, "#+", (rgb(255, 240, 200), self.soft))
        self.ghost = Sprite(_GHOST, "#", (self.soft,))

    def hue(self, level: int) -> int:
        return self._first + self.drift * level & HUES

    def _wheel(self, at: int, angle: int) -> "list[int]":
        theme = self._theme
        return [theme[at + i] + theme[at + 3 + i] * cos(angle - 21845 * i) // 4096 for i in range(3)]

    def _mix(self, far: "list[int] | int", part: int) -> int:
        """`part` sixteenths of the way from the night to another colour."""
        red, green, blue = self._theme[:3]
        if not isinstance(far, int):
            red += (far[0] - red) * part >> 4
            green += (far[1] - green) * part >> 4
            blue += (far[2] - blue) * part >> 4
        return rgb(red, green, blue)

    def _add_hue(self, angle: int) -> None:
        block = self._wheel(9, angle)
        self.bodies.append(self._mix(block, 15))
        self.tops.append(rgb(block[0] + 255 >> 1, block[1] + 255 >> 1, block[2] + 255 >> 1))
        self.shades.append(self._mix(block, 11))
        horizon = self._wheel(3, angle + 0x5000)
        for part in b"\x00\x02\x04\x06\x09\x0c\x10":
            self.skies.append(self._mix(horizon, part))
        self.skies.append(self._mix(block, 4))
