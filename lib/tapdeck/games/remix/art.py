"""Remix's sprites and its seven looks. A run bakes only those that its seed has chosen."""

from tapdeck.cabinet import palette
from tapdeck.games.remix.parts import JUMP, SHIELD, WORMS
from tapdeck.sheet import sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.remix.parts import Parts
    from tapdeck.sprite import Sprite

# There is a hero for each action, a prize for each goal, and a landmark for each look.
_ART = """
inks: k=023 w=fff g=5e6 G=2a4 r=f45 R=a13 y=fd3 o=f82 c=5df B=38d s=bcd p=f7a
hero:
..ww...ww... ..BBB..BBB.. ....ww.ww... BB.......... .oyyy.......
.wwkw.wwkw.. ...ss..ss... ....wp.wp... .BBB........ oo.yyww.....
.wwkwgwwkw.. .cccccccccc. ....wp.wp... ..sBBB...... o.swwwww....
.gwwgggwwgg. ccckkkkkkkkc ....wwwwww.. .owwwwwcc... ..swkkkkw...
gggggggggggg Bcckkwwkwwkc ....wwwkwwk. oywwwwcccw.. ..swkckcw...
ggkggggggkgg Bcckkwwkwwkc ....wwwkwwkw ywsswwwwwwww ..sswwww.ccc
gggkkkkkkggg Bcckkwwkwwkc ..swwwwwwwpw ywsswwwwwwww ...ssss.cwcc
.gggggggggg. Bcckkkkkkkkc wwswwwwwwww. oyssssssss.. .BBBBBBBcwcc
.Ggyyyyyyg.. cccccccccccc wwwwwwwwww.. .osssss..... .sBByBBBcccc
GGgyyyyyygG. .cccccccccc. .swwwwwwws.. ..sBBB...... .sBBBBBB.cc.
GG.gyyyyg.GG ...ss..ss... .sswww.wws.. .BBB........ ..ss..ss....
GGG.GG.GG.GG ..BBB..BBB.. ..wwwww.www. BB.......... ..www.www...
hazard:
.....ss..... ............ ............
.s...ss...s. ............ r..........r
..s.rrrr.s.. .......rr... rr..r..r..rr
...rwrrrr... ......rrR... rrr.rrrr.rrr
..rwrrrrrR.. ..rwwwwws.o. rrrrwrrwrrrr
ssrrrkkrrRss .rrwwwwwsoyo RrrrkrrkrrrR
ssrrrkkrrRss rrrsssssroyy RRrrrrrrrrRR
..rrrrrrRR.. .rRsssssRo.. R.RRrwwrRR.R
...rrrRRR... ......rRR... ...R.rr.R...
..s.RRRR.s.. .......RR... ............
.s...ss...s. ............ ............
.....ss..... ............ ............
worm:
.r..r.................
..rr..................
.rrrr.................
rwkwkr...rrr...rrr....
rwkwkro.rrrrrorrrrro..
rrrrrrorrrrrrorrrrrorr
rkkrrrorrRRrrorRRRrorr
.rrrRRoRRR.RRoRR.RRoRR
..RRRRoRR...RoR...Ro..
prize:
.......... .......... .......... ..........
..cccccc.. .ss.GGGG.. .....yyy.. ywwkkwwkk.
.cwwccccB. ..sG...G.. ....yyy... ywwkkwwkk.
cwwccccBBB .gggggggG. ...yyy.... ykkwwkkww.
BBBBccBBBB .ggggwggG. ..yyyyyy.. ykkwwkkww.
.BccccccB. .gggwwggG. ....yyo... ywwkkwwkk.
..BccccB.. .ggwwwwgG. ...yyo.... ywwkkwwkk.
...BccB... .ggwwwwgG. ...yo..... y.........
....BB.... .gggwwggG. ..yo...... y.........
.......... .GGGGGGGG. .......... y.........
pad:
.......... ..........
....yy.... ..........
...yyyy... ...oooo...
..yyyyyy.. ...oyyo...
.yyyyyyyy. ...oyyo...
...oyyo... ...oyyo...
...oyyo... .yyyyyyyy.
...oyyo... ..yyyyyy..
...oooo... ...yyyy...
.......... ....yy....
shield:
cc...
.wc..
..wc.
..wc.
..wwc
..wwc
..wwc
..wwc
..wwc
..wwc
..wc.
..wc.
.wc..
cc...
burst:
y....y....y
.o...y...o.
..y.....y..
....www....
...w...w...
yy.w...w.yy
...w...w...
....www....
..y.....y..
.o...y...o.
y....y....y
life:
.pp...pp.
pwpp.pppp
pwppppppp
.ppppppp.
..ppppp..
...ppp...
....p....
inks: n=853 v=b5f
landmark:
.ppppppp. ....g.... ....w.... ....o.... .gg.g.gg. ..rwwr... ......s..
.pkkkkkp. ....g.g.. ...wwG... ...oy.... gGggggGgg .rwrrwr.. .sss.s...
.pkcckkp. .g..g.g.. ...GGG... ..oyyo... G..gng..G .wrwwrw.. .swws....
.pkkcckp. .g..ggG.. ..wwwGG.. ..oywyo.. ....n.... .rwrrwr.. ..swws...
.ppppppp. .Gggg.... ..GGGGG.. ..RoyoR.. ....n.... ..rwwr... ...sss...
....v.... ....g.... .wwwwGGG. .RRRoRRR. ...n..... ....w.... ...B.....
....v.... ....G.... .GGGGGGG. .RkRRoRR. ...n..... ....w.... ..B.B....
...vvv... ....G.... ....n.... RRRRkRRRR ..nnn.... ....w.... .B...B...
"""

# For each look, the height of each column of its skyline.
_SKYLINES = (
    "555599999933ccccfccc4477777722aaaaaa66666e6633888888b4",
    "2233344433323456789abcdedcba98765456789a98765433232221",
    "456789bcefedca9879abca987654456789abdcba87656789876544",
    "233454332345678abdffeeeeffdba8765433456787654323454332",
    "58b8568adfda8679c976458a8579beb97569c96458bdb85469b964",
    "3579abbccccbba97546788888764479bcddeeeeddcb97435666653",
    "33468a9655555569a8643334578754444578754323467633332212",
)
# And its colours: four skies, the sun, the hills, their rim, the verge and two lanes.
_COLOURS = (
    "315 617 a28 e58 fd6 315 84c 203 113 226",
    "557 a77 e96 fc7 ffd b64 fda 843 422 643",
    "125 247 47a 8bd eff 68b fff bde 124 246",
    "301 611 a21 e61 fd5 311 f82 200 112 324",
    "145 377 6a8 bd9 ffb 153 7c5 142 021 143",
    "849 c6b f9b fcc fff c59 fef 937 214 436",
    "001 012 114 226 6bf 667 dde 445 112 334",
)


def look(number: int) -> "tuple[tuple[int, ...], bytes]":
    """Its colours and its skyline."""
    return palette(_COLOURS[number]), bytes([int(height, 16) for height in _SKYLINES[number]])


def make(parts: "Parts") -> "dict[str, list[Sprite]]":
    art = sprites(_ART)
    worm = art.pop("worm")
    art["hazard"] = worm if parts.hazard == WORMS else [art["hazard"][parts.hazard]]
    art["hero"] = [art["hero"][parts.action]]
    art["badge"] = [art["prize"][parts.goal]]
    del art["prize"]
    if parts.action < JUMP:
        del art["pad"]
    if parts.action != SHIELD:
        del art["shield"]
    art["landmark"] = [art["landmark"][parts.look]]
    return art
