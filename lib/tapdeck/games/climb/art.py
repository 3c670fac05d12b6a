"""Climb's sprites, and the boxes of which its storeys are painted."""

from tapdeck.sheet import sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite

_INKS = "inks: g=5d3 l=bf6 d=283 o=f92 c=ffc k=012 w=fff r=f34 s=bbd t=668 y=fe4 v=b6f u=73b"
# Each of these gets its mirror image as a second frame.
_SIDED = """
cling:
...gg...gg..
..gwwg.gwwg.
..gwkgggwkg.
o.glllllllg.
ogggggggggg.
o.gkggggggk.
..ggkkkkkkg.
o..dcccccd..
ogddccccggo.
o.ggdcccd.o.
..dggdddgg..
........ooo.
leap:
....gg...gg.
...gwwg.gwwg
...gwkgggwkg
...glllllllg
...ggggggggg
...ggkkkkkg.
..dggcrrcd.o
..dgccccggoo
.dgdcccd....
.gd.dgd.....
og..gd......
oo.oo.......
spike:
rs....
rwws..
rwwwww
rsst..
rt....
r.....
rs....
rwws..
rwwwww
rsst..
rt....
r.....
"""
_ART = """
ouch:
o.www..www.o
ogwkw..wkwgo
.gwwwggwwwg.
.gllllllllg.
.gggkkkkggg.
..ggkrrkgg..
..dgkrrkgd..
...dccccd...
.ggdccccdgg.
og..dddd..go
oo........oo
cheer:
o..gg..gg..o
o.gllggllg.o
g.gkkggkkg.g
gglllllllggg
.ggkggggkgg.
..ggkkkkgg..
..dggrrggd..
...dccccd...
..gdccccdg..
.ggdccccdgg.
.dggddddggd.
ooo......ooo
mark:
ll.... ....ll rr..rr
llll.. ..llll .rrrr.
llllll llllll ..rr..
llll.. ..llll .rrrr.
ll.... ....ll rr..rr
star:
y..yy..y
.y.ww.y.
..wwww..
ywwwwwwy
..wwww..
.y.ww.y.
y..yy..y
fly:
.ww..ww. ........
.swttws. ...tt...
...tt... wwwttwww
..yyyy.. .syyyys.
.yywwyy. ..ywwy..
.yywwyy. ..ywwy..
..yyyy.. ...yy...
saw:
.....ww..... ..w.....w...
.ww.wws..ww. ..wwssswws..
.wwssssssww. ...ssssss.ww
..ssttttss.. wwssttttssw.
..sttrrttsw. .wsttrrtts..
wsstrrrrtsww .sstrrrrtss.
wwstrrrrtssw .sstrrrrtss.
.wsttrrtts.. ..sttrrttsw.
..ssttttss.. .wssttttssww
.wwssssssww. ww.ssssss...
.ww..sww.ww. ..swwsssww..
.....ww..... ...w.....w..
bat:
v............v .....v..v.....
vv...v..v...vv .....vvvv.....
vuv..vvvv..vuv ...vvrvvrvv...
vuuvvrvvrvvuuv .vvuvvvvvvuvv.
.vuuvvvvvvuuv. vuuuuwvvwuuuuv
.v.vuwvvwuv.v. vuuv.uvvu.vuuv
.....uvvu..... vuv...uu...vuv
......uu...... v............v
inks: 1=eff 2=9df 3=5ad 4=37b 5=ed9 6=ca5 7=974 8=543 9=5a5 a=c86 b=954 e=633 f=422
wall:
1223333333333221 5555555585555555 fbaaaabffbaaabef
1233332333433321 5666666785666667 baabbbbefabbbbbe
1233321334333321 5677776785666967 abbbbbbefbbbbbbe
1333213343333221 5676676785669997 bbbbbbeefebbbeef
1232133333333221 5666676785666697 ebbbeeeffffeeeff
1221333333323321 7777777787777777 feeeeffbaabfffff
1233333433213321 8888888888888888 baaffbaabbbbfbaa
1233334332133331 5558555555555855 abbefabbbbbbeabb
1223343321333321 6678566666667856 bbbefbbbbbbbebbb
1223433333334321 9678566776667856 bbbefebbbbbeebbb
1233333333343321 9778777777777877 beeeffeeeeeffeee
1123333333333211 8888888888888888 ffffffffffffffff
"""

STOREYS = """
zone the summit
prop
-8 0 176 76 47d sky
-8 76 176 22 79e sky
-8 98 176 16 cad sky
-8 114 176 14 fba sky
-8 128 176 16 fd9 sky
72 120 16 24 ffd sun
66 124 28 20 ffd sun
63 130 34 14 ffd sun
100 92 34 4 fef cloud
108 88 16 4 fef cloud
22 104 28 3 fef cloud
28 101 12 3 fef cloud
32 138 96 6 77b far rim
-8 141 40 3 fff snow
128 141 40 3 fff snow
153 117 1 24 334 pole
141 117 12 8 f34 flag

zone the ice cave
prop
-8 0 176 144 013 dark
44 0 7 144 124 frozen fall
104 0 12 144 124 frozen fall
72 20 16 22 125 crystal
77 12 6 38 236 crystal
60 108 2 2 8cf glint
94 84 2 2 8cf glint
3 30 8 14 248 buried ice
149 96 8 18 248 buried ice

zone the temple
prop
-8 0 176 144 122 dark
60 100 40 36 233 idol
66 110 8 5 4a8 eye
86 110 8 5 4a8 eye
70 124 20 5 122 mouth
52 71 56 2 776 saw's rail
50 69 3 6 ba7 stop
107 69 3 6 ba7 stop
5 10 2 50 264 vine
152 70 2 60 264 vine

zone the mine
prop
-8 0 176 144 212 dark
32 44 96 7 423 beam
79 51 1 12 534 cord
76 63 7 8 a63 lamp
78 65 3 4 fc6 flame
32 116 96 4 323 beam
4 24 6 4 b83 ore
150 88 7 5 b83 ore
"""


def make() -> "dict[str, list[Sprite]]":
    rows = [row if ":" in row else row + " " + "".join(reversed(row)) for row in _SIDED.split()]
    art = sprites(_INKS + _ART)
    art.update(sprites("\n".join([_INKS] + rows)))
    return art
