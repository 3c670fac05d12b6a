"""Reel's sprites, and its three waters."""

from tapdeck.sheet import sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite

# The otter waits, hauls and cheers. Each size of fish has a frame for each water.
_ART = """
inks: k=112 w=fff n=a63 N=742 c=fdb y=fd3 o=f82 r=f34 p=f9b
otter:
....yyyy.... ..yyyy...... n...yyyy...n
...yyyyyy... .yyyyyy..... n..yyyyyy..n
..oooooooo.. oooooooo.... nnoooooooonn
...nnnknnk.. .nnkknkk.... .nnnknnknnn.
...nnnnckcc. .nnnnckcc... ..nnnckcnn..
...Nnncccc.. .Nnnwwww.... ...Nckrkc...
...Nnnncc... ..Nnnncc.nn. ...Nnccc....
..NNnnnnnnn. ..NNnnnnnnn. ..NNnnccn...
N.Nnnnccc... N..Nnnccc... N.Nnnncccn..
NNNnnnccc... NNNNnnnccc.. NNNnnncccn..
boat:
ww..........................www
wwwwwwwwwwwwwwwwwwwwwwwwwwwwww.
.rrrrrrrrrrrrrrrrrrrrrrrrrrrr..
..rrrrrrrrrrrrrrrrrrrrrrrrrr...
....NNNNNNNNNNNNNNNNNNNNNN.....
float:
..w.. yyyyy
.rrr. yyyyy
.rrr. .yyy.
.www. .yyy.
..w.. ..y..
hook:
...w
...w
p.pp
wppw
.ww.
inks: g=7c4 G=374 b=9df B=37d s=dde v=c8f V=639 m=5fd
small:
..ooo..o ..bbb..B ..mmm..m
okooooo. skbbbbB. mkmwmwm.
oooyyoo. sssssbB. mmmmmmm.
..yyy..o ..sss..B ..m.m..m
medium:
.....GGGG..... .....kyk...... .....v.v.v....
..gggGgGgg..GG ..yyykyyk...BB ..vvvvvvvv..vv
.gwkgGgGgggGG. .ywkykyykyyBB. .vwkvVvVvvvv..
ggggggggggggG. oyyyykyykyyBB. vvvvvvVvVvvvv.
.ccccccggg..GG .wwwwkwwky..BB ..ppppppvv..vv
...ccr..r..... ...wwkw....... ....v..v......
large:
..............GGG..... ...........BB......... ..yy..................
.....GGGGGGGGGGGGG..GG ..........BBBB.......B ..yw.VVVVVV...V.V.....
..GGgwkggcggcgggGGGGG. .......BBBBBBBBBB...BB ...VVvwkvvvVVVVVVV..VV
gggggggggggcggcggggGG. ssssssbwkbbbbbbbbBBBB. .vvvvvvvvvvvvvvvVVVVV.
.wkwkwgggcggcgggggGGG. ......bbbbbbbbbbbbBBB. .wkwkwkvvmvvmvvmvVVVV.
.cccccccccccccgg....GG .......sssssssss....BB .kwkwkwvvvvvvvvV....VV
.....ccor....or....... .........ssB.........B .vvvvvvvvvVVVV........
.......r......r....... ...........BB......... ...VVVVVV..V..........
monster:
.........r..r..r..r.............
........rrrrrrrrrrrr............
.....ooooooooooooooorr.......rr.
...ooowwwoooyoooyooooorr....rrr.
..oooowkwooooyoooyoooooorr.rrr..
.ooooowwwoooyoooyoooyooooorrrr..
ooooooooooooooooooooooooooorr...
.wkwkwkwkoooooorrooooyoooorrrr..
..kkkkkkkkooooorrrrooooorr.rrr..
.wkwkwkwkyyyyyyyrrryyyrr....rrr.
.yyyyyyyyyyyyyyyyyyyr........rr.
...yyyyyyyyyyyyrr...............
"""

WATERS = """
zone the pond
band 9cf
126 3 10 14 ffc sun
124 5 14 10 ffc sun
64 6 30 4 fff cloud
70 3 14 3 fff cloud
band cef
0 14 32 6 5a5 bank
3 6 20 9 384 tree
7 2 12 5 4a5 tree
or
0 14 32 6 5a5 bank
0 10 32 4 8c9 hill
20 7 1 13 273 reed
19 4 3 5 853 bulrush
band 5bb
0 0 12 1 dff ripple
21 3 7 1 8dd ripple
band 399
band 277
band 166
0 18 32 4 543 mud
6 4 2 14 3a5 weed
9 9 2 9 284 weed
or
0 18 32 4 543 mud
12 14 12 5 677 stone

zone the sea
band d67
60 8 40 2 f98 cloud
116 4 30 2 f98 cloud
band fa6
0 17 32 3 647 far sea
or
0 17 32 3 647 far sea
6 13 22 4 536 island
15 3 4 10 fee lighthouse
15 6 4 2 e34 stripe
or
0 17 32 3 647 far sea
16 8 2 8 fee sail
13 12 5 4 fee sail
11 16 10 2 536 hull
band 47c
0 0 14 2 fdb crest
20 3 8 1 f98 glint
band 35a
band 248
band 136
0 18 32 4 ca7 sand
14 9 2 9 f67 coral
10 6 2 8 f89 branch
10 13 9 2 f67 branch
18 10 2 4 f89 branch
or
0 18 32 4 ca7 sand
6 15 7 3 fa3 starfish

zone the ice
band 013
20 6 50 3 286 aurora
56 3 60 4 3b8 aurora
104 7 44 2 286 aurora
10 2 1 1 fff star
band 125
2 10 26 10 9bd berg
8 4 11 6 def peak
8 10 8 10 def face
or
20 5 1 1 fff star
4 16 20 4 9bd floe
band 246
0 0 17 2 eff ice
2 2 12 2 8bd ice
band 124
band 113
band 002
0 18 32 4 224 rock
13 8 3 10 58c crystal
17 13 2 5 6fd crystal
or
0 18 32 4 224 rock
22 6 1 1 6fd spark
"""


def make() -> "dict[str, list[Sprite]]":
    return sprites(_ART)
