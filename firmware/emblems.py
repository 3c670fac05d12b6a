"""A small picture and a colour for each game's card."""

from firmware.look import CORAL, DIM, GOLD, LILAC, MINT, PANEL, TEXT
from tapdeck.canvas import rgb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

_SKY = rgb(104, 184, 255)
_INKS = {"g": GOLD, "c": CORAL, "l": LILAC, "m": MINT, "s": _SKY, "w": TEXT, "d": DIM, "p": PANEL}
_ART = """
stacker g .......ggggggg.. .......ggggggg.. ................ ....ccccccc..... ....ccccccc..c..
....llllllll.cc. ....llllllll.... ...sssssssss.... ...sssssssss.... ..mmmmmmmmmmm... ..mmmmmmmmmmm...
stackfall s ......mm........ ......mmmm...... ......mmmm...ss. ......mm.....ss. .cc..........ss.
.cc.........sss. .cccc.......sss. .cccc..mm....... .cccc.mmmm.ssss. .cccc.mmmm.ssss. wwwww.wwww.wwwww
cups c .....wwwwww..... .....cccccc..... .....cccccc..... ......cccc...... ......cccc......
................ .wwwwww..wwwwww. .ssssss..gggggg. .ssssss..gggggg. ..ssss....gggg.. ..ssss....gggg..
lanes c dddddddddddddddd ............sss. ..m.........sws. .mmm............ dd..dd..dd..dd..
.ccwc....g...... .cccc...ggg..... dd..dd...g..dd.. .....lll........ .....lwl........ dddddddddddddddd
orbit l .............gg. ............gggg ..d.d.d..w..gggg .d......w....gg. ...lll.w........
d.lllll......... ..lllll.d...w... d.lllll......... ...lll.d.......w .d.............. ...d.d..........
glide m mmmmmmmmmmmmmmmm mmmm..mmmmmmm.mm mm......mmm....m .........m...... ....ww.......g..
d.d..wwwww..g.g. ....www......g.. ................ m.........mm.... mmm..m..mmmmm..m mmmmmmmmmmmmmmmm
remix g ..wwwwwwwwwww... .wwwwwwwwwwwww.. .wwccwwwwwssww.. .wwccwwwwwssww.. .wwwwwllwwwwww..
.wwwwwllwwwwww.. .wwwwwwwwwwwww.. .wwmmwwwwwccww.. .wwmmwwwwwccww.. .wwwwwwwwwwwww.. ..ddddddddddd...
* m .......ww....... ..w....ww....w.. ...w........w... ................ .....cccccc.....
....cwwccccc.... ....cccccccc.... ....cccccccc.... ..dddddddddddd.. .dddddddddddddd. .pppppppppppppp.
"""


def _words(game: str) -> "list[str]":
    at = _ART.find("\n" + game + " ")
    return _ART[at if at >= 0 else _ART.find("\n* ") :][:220].split()


def colour(game: str) -> int:
    return _INKS[_words(game)[1]]


def draw(canvas: "Canvas", game: str, x: int, y: int, scale: int) -> None:
    """The emblem is 16 x 11 cells."""
    for row in _words(game)[2:13]:
        start = 0
        for i in range(1, 17):
            if i == 16 or row[i] != row[start]:
                if row[start] != ".":
                    canvas.rect(x + start * scale, y, (i - start) * scale, scale, _INKS[row[start]])
                start = i
        y += scale
