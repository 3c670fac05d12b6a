"""Golf's sprites, and what stands behind the holes of each zone."""

from tapdeck.sheet import sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite

# The penguin stands, cheers and hangs its head.
_ART = """
inks: k=113 n=347 w=fff s=bcd o=f92 r=f34 R=a13 y=fd3 g=c82
penguin:
...rrrrr... k..rrrrr..k ...........
..rrwwrrr.. kkrrwwrrrkk ...........
.RRRRRRRRR. kRRRRRRRRRk ...rrrrr...
..kwwkwwk.. .kkwwkwwkk. ..rrwwrrr..
..kwkkkwk.. .kkkwkwkkk. ..rrrrrrr..
..kwooowk.. ..kwooowk.. .RRRRRRRRR.
.kkwwowwkk. ..kwoRowk.. .kkkkkkkkk.
knkwwwwwknk .kkwwowwkk. .kkwooowkk.
knkwwwwwknk .knwwwwwnk. knkwwowwknk
.kkwwwwskk. .knwwwwsnk. knkwwwwsknk
..kkwsskk.. ..kkwsskk.. kkkkwsskkkk
..ooo.ooo.. .ooo...ooo. ..ooo.ooo..
ball:
.sww.
swwww
nwwww
nswws
.nnn.
dot:
.kk. .kk.
kwwk kyyk
kwwk kyyk
.kk. .kk.
life:
..www..
.wwwww.
wwwwsww
wwswwws
wwwwsws
.wswws.
..sss..
flag:
rrr..... rr...rr.
rrrrrr.. rrrrrrrr
rrrrrrrr rrrrrrR.
RRRrrR.. RRrRR...
...R.... ..R.....
coin:
..yyy.. ...y...
.ywyyg. ..ywg..
ywyyyyg ..ywg..
ywygyyg ..ywg..
yyyyyyg ..yyg..
.yyygg. ..yyg..
..ggg.. ...g...
"""

# For each zone, what all its holes share, and then a landmark for each of them.
ZONES = """
zone the park
prop
0 12 160 22 4af sky
0 34 160 22 6cf sky
0 56 160 60 aef sky
132 17 10 16 ffb sun
129 20 16 10 ffb sun
26 28 34 5 fff cloud
33 24 16 4 fff cloud
0 80 160 36 8da hills
14 74 50 6 8da hills
104 76 56 4 8da hills
0 94 160 22 6b8 hedge
prop
64 78 30 16 fed clubhouse
61 74 36 5 d65 roof
67 70 24 4 d65 roof
69 83 20 5 68a windows
prop
86 68 22 16 4a7 tree
90 61 14 7 5b8 tree
95 84 4 12 766 trunk
prop
84 42 14 10 f65 balloon
87 39 8 17 f65 balloon
90 39 2 17 fed stripe
89 59 4 3 a75 basket

zone the canyon
prop
0 12 160 18 537 sky
0 30 160 18 a47 sky
0 48 160 16 e66 sky
0 64 160 16 fa6 sky
62 56 20 24 fd8 sun
57 60 30 20 fd8 sun
12 36 44 2 d68 cloud
100 26 38 2 a47 cloud
0 80 160 40 845 plain
prop
8 58 26 22 a55 mesa
3 72 38 8 a55 mesa
100 68 3 44 534 cactus
95 72 2 8 534 cactus
95 79 6 2 534 cactus
prop
104 50 44 7 a55 arch
102 54 9 26 a55 leg
138 54 13 26 a55 leg
prop
116 46 12 34 a55 butte
108 68 44 12 a55 butte
26 62 7 18 a55 needle

zone the moon
prop
0 12 160 74 002 space
44 20 10 18 27e earth
40 24 18 10 27e earth
42 22 14 14 27e earth
44 24 6 5 5c6 land
50 30 5 5 5c6 land
14 40 1 1 fff star
108 52 1 1 9bf star
146 28 2 2 ffc star
0 86 160 34 224 far rim
20 80 70 6 224 far rim
prop
70 60 6 16 ccd rocket
72 55 2 5 e45 nose
68 75 10 5 e45 fins
prop
100 34 8 4 6fd dome
93 38 22 3 99b saucer
98 41 12 1 fd4 lights
prop
52 72 28 8 557 base
57 68 18 4 557 base
56 75 20 2 fd4 windows
"""


def make() -> "dict[str, list[Sprite]]":
    return sprites(_ART)
