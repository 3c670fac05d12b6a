"""Stacker's colours and sprites."""

from array import array

from micropython import const

from tapdeck.canvas import rgb
from tapdeck.fixed import cos
from tapdeck.sprite import Sprite

HUES = const(31)  # a mask: the palette comes round every 32 levels
WHITE = const(0xFFFF)
GOLD = const(0x0DFF)  # rgb(255, 224, 104)
MINT = const(0x1777)  # rgb(112, 224, 184)
NIGHT = const(0x8510)  # rgb(16, 16, 40)
DIM = const(0xD25A)  # rgb(88, 88, 144)
SOFT = const(0x5AAD)  # rgb(168, 168, 208)
_RED = const(0x0CFB)  # rgb(248, 96, 96)
_BLUE = const(0x3F4C)  # rgb(72, 132, 248)

# By theme: red, green and blue of the blocks, and how far each swings.
_THEMES = (b"\xc0\xb8\xb8\x3f\x47\x47", b"\xa4\xd4\xf0\x30\x28\x0f", b"\xc0\xa8\xa8\x3f\x57\x57")

# A board collects garbage for each sprite of over 100 pixels, and the first block waits for that.
_INKS = "#gmndsrb"
_COLOURS = (WHITE, GOLD, MINT, NIGHT, DIM, SOFT, _RED, _BLUE)
_BIRDS = """
ss...ss.......
..s.s.........
...s.....s...s
..........s.s.
...s...s...s..
....s.s.......
.....s........
"""
_BALLOON = """
..rr#rr..
.rr###rr.
rr#####rr
rr#####rr
rr#####rr
.rr###rr.
..rr#rr..
..n.g.n..
..n...n..
...ggg...
...ggg...
"""
_AIRLINER = """
......rr................
......rrr...............
.......rrr###########...
d.dd.ss###b#b#b#b#b##bb.
........ssss####ssssssss
...........####.........
..........###...........
"""
_SATELLITE = """
......r......
bdb...s...bdb
bdb..ggg..bdb
dddssg#gssddd
bdb..ggg..bdb
bdb..sss..bdb
....s...s....
"""
_SAUCER = """
.....mmm.....
....m#mmm....
..sssssssss..
ssgssgsgssgss
..ddddddddd..
"""
_PERFECT = """
ggg..ggg.ggg..ggg.ggg..gg.ggg
g..g.g...g..g.g...g...g....g.
ggg..gg..ggg..gg..gg..g....g.
g....g...g..g.g...g...g....g.
g....ggg.g..g.g...ggg..gg..g.
"""
_NEW_BEST = """
gggggggggggggggggggggggggggggggggg
gnggngnnngngggngggnnggnnnggnngnnng
gnngngngggngggngggngngngggnggggngg
gngnngnnggngngngggnnggnngggngggngg
gnggngngggngngngggngngngggggnggngg
gnggngnnnggngnggggnnggnnngnngggngg
gggggggggggggggggggggggggggggggggg
"""
_BEST = """
gggggggggggggggg
nnggnnnggnngnnng
ngngngggnggggngg
nnggnngggngggngg
ngngngggggnggngg
nnggnnngnngggngg
"""
_YESTERDAY = """
mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm
mnmnmnnnmmnnmnnnmnnnmnnmmnnmmmnmmnmnm
mnmnmnmmmnmmmmnmmnmmmnmnmnmnmnmnmnmnm
mmnmmnnmmmnmmmnmmnnmmnnmmnmnmnnnmmnmm
mmnmmnmmmmmnmmnmmnmmmnmnmnmnmnmnmmnmm
mmnmmnnnmnnmmmnmmnnnmnmnmnnmmnmnmmnmm
"""
_SPACE = """
#####################
##nn#nn###n###nn#nnn#
#n###n#n#n#n#n###n###
##n##nn##nnn#n###nn##
###n#n###n#n#n###n###
#nn##n###n#n##nn#nnn#
"""
_GHOST = """
.sssss.
sssssss
s.ss.ss
s.ss.ss
sssssss
sssssss
s.s.s.s
"""


def _sprite(art: str) -> Sprite:
    return Sprite(art, _INKS, _COLOURS)


class Art:
    """Block n has hue `hue(n)` in the tables of colours."""

    def __init__(self, theme: int, look: int) -> None:
        self._first = look & HUES
        self.drift = 1 if look & 32 else -1
        self.bodies = array("H")
        self.tops = array("H")
        self.shades = array("H")
        tones = _THEMES[theme]
        for hue in range(HUES + 1):
            red, green, blue = [
                tones[i] + tones[3 + i] * cos((hue << 11) - 21845 * i) // 4096 for i in range(3)
            ]
            self.bodies.append(rgb(red, green, blue))
            self.tops.append(rgb(red + 255 >> 1, green + 255 >> 1, blue + 255 >> 1))
            self.shades.append(rgb(red * 5 >> 3, green * 5 >> 3, blue * 3 >> 2))
        self.flyers = [_sprite(art) for art in (_BIRDS, _BALLOON, _AIRLINER, _SATELLITE, _SAUCER)]  # by zone
        self.tags = [_sprite(art) for art in (_SPACE, _YESTERDAY, _BEST)]
        self.perfect = _sprite(_PERFECT)
        self.new_best = _sprite(_NEW_BEST)
        self.ghost = _sprite(_GHOST)

    def hue(self, level: int) -> int:
        return self._first + self.drift * level & HUES
