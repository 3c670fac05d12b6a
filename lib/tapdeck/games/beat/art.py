"""Beat's sprites. A bird is asleep, awake, and then flapping."""

from tapdeck.sheet import sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite

_ART = """
inks: r=f34 k=112 w=fff s=bbd y=fc3 t=2cb T=178 o=f82
rooster:
..........r.r... ........r.r...y. ................
.........rrrrr.. .......rrrrr.yy. ................
.........wwww... ........wwkwyy.. ................
.tt......wwkwy.. ttt.....wwwww... ................
tttt.....wwwwyy. TtTtt...wwwwwyyy ................
tTtTt....wwwr... t.TtT.s.wwwwr... ................
t.TtT...wwwwr... .tTtTss.wwwwr... ................
..TTww.wwwwww... ..TTwsswwwwww... ......wwww......
.T.wwwwwwwwwww.. .T.wwssswwwwww.. ....wwwwwwww.r..
...wwsssswwwww.. ...wwsssswwwww.. ..twwwwwwwwwwrr.
...wwwssssswww.. ...wwwsswwwwww.. .tTwwsssswwwwwrr
....wwwssswww... ....wwwwwwwww... ttTwwwsssswwkkwr
.....wwwwwww.... .....wwwwwww.... tT.twwwssswrwww.
.......o.o...... .......o.o...... t.t..wwwwwwr.yy.
.......o.o...... .......o.o...... t......o.o....y.
......ooooo..... ......ooooo..... ......ooooo.....
inks: b=c84 d=853 c=fec
owl:
.b.......b. .b.......b. ..b.....b..
.bbbbbbbbb. .bbbbbbbbb. d.bbbbbbb.d
bccccbccccb bcwwwbwwwcb dbwwwbwwwbd
bkcckbkcckb bcwkwbwkwcb dbwkwbwkwbd
bckkcockkcb bcwwwowwwcb dbwwwowwwbd
dbbbbobbbbd dbbbbobbbbd ..bbbobbb..
dbbcbcbcbbd dbbcbcbcbbd ..bcbcbcb..
.dbbcbcbbd. .dbbcbcbbd. ...bbbbb...
...o...o... ...o...o... ....o.o....
inks: b=6cf d=26b c=fff e=f64
robin:
...bbbb.... y..bbbb.... ......dd...
..bbbbbb... .ybwkbbb... y.bbbddd...
..bkkbbbb.d ..bkkbbbb.d .ybkbddd..d
yybbbbbbbdd yybbbbbbbdd ..bbbddbbdd
.eeeebdddb. .eeeebdddb. yyeebbbbbb.
.eeeebbddb. .eeeebbddb. ..eeeecbb..
..eeccbbb.. ..eeccbbb.. ...eccc....
...cccc.... ...cccc.... ...........
...o..o.... ...o..o.... ...........
inks: b=fe3 d=d91 c=ffb e=f52
canary:
....e.e.... e...e.e.... ......dd...
..bbbbb.... .ebbbbb.... e.bbbddd...
.bbbbbbb..d .bbwkbbb..d .ebkbddd..d
ebbkkbbbbdd eebkkbbbbdd ..bbbddbbdd
ebbbbbdddb. .bbbbbdddb. eebbbbbbbb.
.bccbbbddb. .bccbbbddb. ..cccbbbb..
..cccbbbb.. ..cccbbbb.. ...cccb....
...ccbb.... ...ccbb.... ...........
...e..e.... ...e..e.... ...........
inks: p=a5d P=528
bat:
....k.k....
p...PPP...p
pp.PPPPP.pp
pppPPPPPppp
pppPPPPPppp
p.pPwPwPp.p
...PPPPP...
...P...P...
...P...P...
ring:
................. .....wwwwwww.....
......wwwww...... ...wwyyyyyyyww...
....ww.....ww.... ..wyy.......yyw..
...w.........w... .wy...........yw.
..w...........w.. .wy...........yw.
..w...........w.. wy.............yw
.w.............w. wy.............yw
.w.............w. wy.............yw
ww.............ww wy.............yw
.w.............w. wy.............yw
.w.............w. wy.............yw
..w...........w.. wy.............yw
..w...........w.. .wy...........yw.
...w.........w... .wy...........yw.
....ww.....ww.... ..wyy.......yyw..
......wwwww...... ...wwyyyyyyyww...
................. .....wwwwwww.....
"""


def make(bats: bool) -> "dict[str, list[Sprite]]":
    art = sprites(_ART)
    if not bats:
        del art["bat"]
    return art
