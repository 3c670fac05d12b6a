"""Lanes' sprites, and the road with what lies beyond it."""

from tapdeck.canvas import rgb
from tapdeck.sheet import sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite
    from tapdeck.stage.backdrop import Look

_ART = """
inks: r=f45 k=112 s=fb8 w=fff y=fd4 o=d82 m=8fc
runner:
...rrrr... ...rrrr...
..rrrrrrr. ..rrrrrrr.
...kssk... ...kssk...
...ksss... ...ksss...
....ss.... ....ss....
..swwww.s. ...wwww...
.s.wwwwss. ...wwws...
.s.wwww... ...wwwss..
...rrrr... ...rrrr...
...rrrrr.. ...rrrr...
wss...ss.. ..wsss....
w......s.. ..w.s.....
.......ww. ....ww....
coin:
.yyyy. ..yy..
yywyyy .ywyy.
ywyyoy .ywoy.
ywyyoy .ywoy.
ywyyoy .ywoy.
yyyoyy .yyoy.
.yyyy. ..yy..
life:
.rr.rr..
rwrrrrr.
rrrrrrr.
.rrrrr..
..rrr...
...r....
marker:
.mmmmmm. rr....rr
m......m ..rrrr..
m......m ..rrrr..
.mmmmmm. rr....rr
"""
_CAR = """
car:
.......########.......
......#ww#www###......
.....#www#wwww###.....
.++++#www#wwww####+++.
yy+++++++++++++++++++r
yy###################r
###kkk##########kkk###
.-kkgkk--------kkgkk-.
..kkgkk........kkgkk..
...kkk..........kkk...
"""
_LIMO = """
limo:
.......############################.......
......#ww#wwww#wwww#wwww#wwww#www###......
.....#www#wwww#wwww#wwww#wwww#wwww###.....
.++++#www#wwww#wwww#wwww#wwww#wwww####+++.
yy+++++++++++++++++++++++++++++++++++++++r
yy#######################################r
###kkk##############################kkk###
.-kkgkk----------------------------kkgkk-.
..kkgkk............................kkgkk..
...kkk..............................kkk...
"""
_TRIM = "inks: w=cef y=fd4 r=f45 k=112 g=ccd "
_PAINTS = ("#=e54 +=faa -=722", "#=49f +=acf -=247", "#=fa3 +=fd9 -=752")
_LIMO_PAINT = "#=e9d +=fce -=746"

# The bands are the sky, the skyline, the verge, and three lanes with a line between each two.
ZONES = """
zone the coast
band 38e
band 7cf
0 12 16 10 2bc sea
3 15 6 1 fff wave
or
0 12 16 10 2bc sea
8 18 6 1 fff wave
or
0 12 16 10 2bc sea
or
0 12 16 10 2bc sea
7 4 2 4 fff sail
4 8 5 4 fff sail
3 13 9 2 923 hull
band fd9
0 0 16 5 db7 kerb
band 556
band 556
0 0 32 1 dde dash
band 556
band 556
0 0 32 1 dde dash
band 556

zone the desert
band e74
band fb6
0 6 16 16 b53 mesa
0 6 16 2 e85 rim
or
0 12 16 10 b53 mesa
0 12 16 2 e85 rim
or
0 18 16 4 b53 scree
7 6 2 14 473 cactus
4 9 2 5 473 arm
4 13 4 2 473 arm
band ec8
0 0 16 5 a74 kerb
band 654
band 654
0 0 32 1 fd6 dash
band 654
band 654
0 0 32 1 fd6 dash
band 654

zone the forest
band 326
band a59
7 0 2 4 275 tip
4 3 8 5 143 fir
1 8 14 14 143 fir
or
7 6 2 4 275 tip
4 10 8 5 143 fir
1 15 14 7 143 fir
band 263
0 0 16 5 5a4 kerb
band 344
band 344
0 0 32 1 bdc dash
band 344
band 344
0 0 32 1 bdc dash
band 344

zone the city
band 002
band 215
1 0 14 22 113 tower
3 3 8 1 fd6 windows
7 7 3 1 fd6 windows
or
1 9 14 13 113 block
4 12 5 1 fd6 windows
or
3 4 10 18 224 tower
7 0 1 6 f4a mast
5 8 1 9 6df lights
band 335
0 0 16 5 f4a kerb
band 213
band 213
0 0 32 1 6df dash
band 213
band 213
0 0 32 1 6df dash
band 213
"""


def darken(zones: "list[list[Look]]") -> None:
    for zone in zones:
        for at, look in enumerate(zone):
            zone[at] = (_dim(look[0]),) + look[1:]
            for shape in look[1:]:
                for colour in range(4, len(shape), 5):
                    dim = _dim(shape[colour] & 0xFFFF)
                    shape[colour] = dim - (dim >> 15 << 16)


def _dim(colour: int) -> int:
    """A quarter of the red and the green, and a third of the blue."""
    green = (colour & 7) << 5 | colour >> 13 << 2
    return rgb((colour & 0xF8) // 4, green // 4, (colour >> 5 & 0xF8) // 3)


def make(limos: bool) -> "dict[str, list[Sprite]]":
    art = sprites(_ART)
    art["car"] = [sprites(_TRIM + paint + _CAR)["car"][0] for paint in _PAINTS]
    if limos:
        art["limo"] = sprites(_TRIM + _LIMO_PAINT + _LIMO)["limo"]
    return art
