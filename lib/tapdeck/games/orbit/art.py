"""Orbit's sprites, and the making of its globes, orbits and clouds."""

from array import array

from micropython import const

from tapdeck.cabinet import palette
from tapdeck.canvas import CLEAR, WIDTH
from tapdeck.effects import noise
from tapdeck.fixed import TURN, cos, sin
from tapdeck.games.orbit.chart import ALTITUDE_PX, RADII
from tapdeck.sheet import sprites
from tapdeck.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface

# The comet looks left, looks right, and takes fright. There is a piece of flotsam for each zone.
_ART = """
inks: w=fff c=9ef b=4ad k=124 y=fd3 o=f82 r=f45
comet:
..bcccb.. ..bcccb.. ..rooor..
.ccwwwcc. .ccwwwcc. .ooyyyoo.
bcwwwwwcb bcwwwwwcb rokyyykor
cwkwkwwwc cwwwkwkwc oykyyykyo
cwkwkwwwc cwwwkwkwc oyyyyyyyo
cwwwwwwwc cwwwwwwwc oyykkkyyo
bcwwwwwcb bcwwwwwcb roykkkyor
.ccwwwcc. .ccwwwcc. .ooyyyoo.
..bcccb.. ..bcccb.. ..rooor..
life:
..bbb..
.bcccb.
bcwwwcb
bcwwwcb
bcwwwcb
.bcccb.
..bbb..
star:
...y...
...y...
..ywy..
yywwwyy
..ywy..
...y...
...y...
flag:
wrrrrrr.
wrryrrrr
wryyyrrr
wrryrrrr
wrrrrrr.
w.......
w.......
w.......
inks: p=63a P=a7d n=422 N=754 t=976 i=277 I=6bb s=89b S=46b
flotsam:
...pppp.. ...NNN... ....I.... .....s...
..p....p. .NNttNN.. ...IIi... ....s....
.p..pp... NttNNNNn. ...IIi... SSS.s.SSS
.p.pPPp.. NtNnNNNnn .I.IIi... SSSsssSSS
..pPPp.p. NNNNNNnnn .IiIIi.I. SSSsssSSS
...pp..p. .NNNnNnn. ..IIIiIi. SSS.s.SSS
.p....p.. .nNnnnnn. ...Iiii.. ...sss...
..pppp... ...nnn... ....i.... .........
"""
_WIND = """
inks: o=f82
badge:
.o..o... ...o..o.
..o..o.. ..o..o..
oooooooo oooooooo
..o..o.. ..o..o..
.o..o... ...o..o.
"""

_STRIPS = const(128)  # of a cloud, after which its shape repeats
_BENDS = const(2)  # in that many strips
_BEND_PX = const(36)
_SWELLS = const(7)
_SWELL_PX = const(12)
_RAGGED_PX = const(10)
_CLOUD_PX = const(48)  # half its mean width
_RING_DOTS = const(24)
_NO_DOT = const(255)

_BELTS = const(0)
_PATCHES = const(1)
_SHADES = const(4)
# Each kind of world, then home: its markings, and from dark to light its ground's shades and its markings'.
_GLOBES = (
    (_BELTS, "403 926 d49 f9b 514 b57 fab fee"),
    (_BELTS, "412 832 d73 fb6 522 a54 eb8 fed"),
    (_PATCHES, "334 778 aab eee 223 556 889 bbc"),
    (_PATCHES, "300 711 b32 e64 520 b50 fa2 fe8"),
    (_BELTS, "214 549 87d cbf 325 76b baf fff"),
)
_HOME_PX = const(12)  # its radius
_HOME = (_PATCHES, "027 15c 28f 6cf 052 183 4c4 cf9")


class Globe(Sprite):
    """A dithered ball, lit from the top left."""

    def __init__(self, radius: int, markings: int, inks: str) -> None:
        self.width = 2 * radius + 1
        self.height = self.width
        self.surface = None
        self._markings = markings
        self._inks = inks

    def bake(self, surface: "Surface") -> None:
        side = self.width
        radius = side // 2
        inks = palette(self._inks)
        pixels = array("H", range(side * side))  # at its full size at once: growing it breaks up the heap
        for at in range(side * side):
            x = at % side - radius
            y = at // side - radius
            if x * x + y * y < radius * radius + radius:
                pixels[at] = inks[_shade(x, y, radius) + _SHADES * self._marked(x, y)]
            else:
                pixels[at] = CLEAR
        self.image = surface.image(side, side, pixels)
        self.surface = surface

    def _marked(self, x: int, y: int) -> bool:
        if self._markings == _BELTS:  # three rows in seven, bowed
            return (y + x * x // 50) % 7 < 3
        return noise((x + y // 2) // 5 + (y - x // 3) // 4 * 9) % 5 < 2  # two in five cells of a skewed grid


def _shade(x: int, y: int, radius: int) -> int:
    """By the square of the distance from the highlight, in eighths of a shade."""
    eighths = ((2 * x + radius) ** 2 + (2 * y + radius) ** 2) * 4 // (radius * radius)
    dither = 2 * (x + y & 1)
    return max(_SHADES - 1 - (eighths + dither) // 8, 0)


def ring(radius: int) -> bytearray:
    """For each row from an orbit's centre out, how far to either side its dots are."""
    dots = bytearray([_NO_DOT] * (radius + 1))
    for dot in range(_RING_DOTS // 4 + 1):
        angle = TURN * dot // _RING_DOTS
        dots[sin(angle) * radius + 2048 >> 12] = cos(angle) * radius + 2048 >> 12
    return dots


def cloud() -> "tuple[bytearray, bytearray]":
    """The middle of each strip, and half its width."""
    centres = bytearray(_STRIPS)
    widths = bytearray(_STRIPS)
    for strip in range(_STRIPS):
        angle = TURN * strip // _STRIPS
        centres[strip] = WIDTH // 2 + (sin(_BENDS * angle) * _BEND_PX >> 12)
        widths[strip] = _CLOUD_PX + (sin(_SWELLS * angle) * _SWELL_PX >> 12) + noise(strip) % _RAGGED_PX
    return centres, widths


def make(wind: int) -> "dict[str, list[Sprite]]":
    art = sprites(_ART)
    art["globe"] = [Globe(RADII[kind] - ALTITUDE_PX, *globe) for kind, globe in enumerate(_GLOBES)]
    art["home"] = [Globe(_HOME_PX, *_HOME)]
    if wind:
        art["badge"] = [sprites(_WIND)["badge"][wind < 0]]
    return art
