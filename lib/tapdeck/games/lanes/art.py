"""Lanes' sprites."""

from tapdeck.sheet import sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite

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


def make(limos: bool) -> "dict[str, list[Sprite]]":
    art = sprites(_ART)
    art["car"] = [sprites(_TRIM + paint + _CAR)["car"][0] for paint in _PAINTS]
    if limos:
        art["limo"] = sprites(_TRIM + _LIMO_PAINT + _LIMO)["limo"]
    return art
