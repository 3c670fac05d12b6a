"""Glide's sprites. The walls and finds have a frame for each zone: moss, amethyst, ice and embers."""

from tapdeck.sheet import sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite

_ART = """
inks: k=012 w=fff s=bcd c=5df B=38d y=fd3 o=f82 r=f45 R=a24
bird:
cc.......... .cc......... ............ ............ .y...y...y..
Bccc........ .Bcc....ww.. ........ww.. ........ww.. ...y...y....
.BBcc....... .BBcc..wwww. .......wwww. .......wwww. c......rrr..
w.BBccwww... ..BBcc.wwkoo Bcccc.wwwkoo ......wwwkoo Bcc.rrrkrkr.
wwwBBwwwww.. ...BBcwwwwo. wBBBccwwwwo. w..wcccwwwo. .BBrrrrrrroo
.swwwwwwwkw. ww.wwwwwww.. wwwBBwwwww.. wwwcccBwww.. rrrrrrrkrkr.
..sswwwwwwoo .wwwwwwwws.. .swwwwwwws.. .scccBwwws.. .Rrrrrrrrr..
....sswww..o ..sswwwss... ...sssss.... ..ccBssss... ..BRRRR.....
............ ....sss..... ............ ..cB........ .BB.........
ring:
...yy... ...ww...
..ywyo.. ..wwww..
.ywy.oo. .www.ww.
.yy...o. .ww...w.
ywy...oo www...ww
yw.....o ww.....w
yy.....o ww.....w
yy.....o ww.....w
yy.....o ww.....w
yy.....o ww.....w
yy.....o ww.....w
yy.....o ww.....w
yy.....o ww.....w
yy.....o ww.....w
yy.....o ww.....w
yyy...oo www...ww
.yy...o. .ww...w.
.yyy.oo. .www.ww.
..yyoo.. ..wwww..
...yo... ...ww...
spike:
swwwwwssBB ....r.....
swwwwwssB. ....rR....
.swwwwssB. ....rR....
.swwwssBB. ...wwsB...
.swwwssB.. ...wwsB...
..swwssB.. ..swwsB...
..swwsB... ..swwssB..
...wwsB... .swwwssB..
...wwsB... .swwwssBB.
....rR.... .swwwwssB.
....rR.... swwwwwssB.
....r..... swwwwwssBB
gust:
c......c ...ww...
.c....c. ..wwww..
..c..c.. .ww..ww.
...cc... ww....ww
w......w w......w
ww....ww ...cc...
.ww..ww. ..c..c..
..wwww.. .c....c.
...ww... c......c
life:
.....www
...wwwcw
..wwwcww
.wwwcww.
.wwcww..
.wcww...
.c......
c.......
inks: a=be5 g=5a4 G=264 n=754 N=433
inks: p=fbf m=c6e M=849 v=537 V=325
inks: i=eff j=9df J=59d l=36a L=247
inks: f=fe7 e=f82 E=c32 d=633 D=412
roof:
..NN....N... ....V.....V. .L......L... ...D.....D..
N.....N....N .V.VV..V..VV .L..L...L..L D.....DD....
.NNN.NNNN.N. VV.vVV.VV.vV LL.LL.L.LL.L .DDD.DDDD.D.
NnnNNNnnNNNN vVVvvVVvVVvv lLLlLLlLLlLL DddDEDdddDDD
nnnnNnnnnNnn vvVMvvVMvVMv llLllLlllllL ddddEddddDdd
GnnGGnnnGGnG MvvMMvvMMvMM JllJJlJJlJJl dddEeEdddEdd
GGGgGGGGgGGG mMMmMMMmMMmM JJJjJJjJJjJJ EdEedeEdEeEE
ggGggggGgggg pmMpmmMpmMpm jjjijjijjijj eEeeEEeEeEee
.g.ag..g.ga. p..pm..pm.p. .i.ij.i..ij. .e..f...e.f.
...a......a. ...p....p... ...i.....i.. ....f.......
floor:
.a.....a..a. ..p......p.. ............ ............
.ga.a.ag..g. .pm..p..pm.. .iiii..iiii. ..ff....f...
aaaaaaaaaaaa ppmMppmppmMp iiiiiiiiiiii ffeeffffeeff
gaggagggagga pmmMpmMpmmMm ijjiijiiijji eeEEeeeeEEee
GggGGgGGggGG mmMvmMMmMMvM jJJjjJjjjJJj EEddEeEEddEE
nGGnnGnnGGnn MMvvMMvMMvvM JJlJJlJJJllJ dddddEddddEd
nnnnNnnnnnNn vMvVvMvvMvVv lJllJllJlllJ dddDdEdddDdd
NnnNNNnnNNNN vvVVvvVVvVVv llLllLllLLll DddDDDEDDDDD
.NNN.NNNN.N. Vv.VVv.VV.VV LlLLlLLlL.LL .DDD.DDDD.D.
N.....N....N VV..VV..V..V .L..L..L...L D.....DD....
..NN....N... .V...V...... .L.....L.... ...D.....D..
find:
..nnnn.. ...m.... ...l.... ...E....
.nN..Nn. ..mpM... .l.J.l.. ..EE..E.
nN.nn.n. ..mpM.M. ..JjJ... .EeE.E..
n.nN..n. M.mmMmM. lJjijJl. .EfeEE..
n.NnnnN. mMmMMMv. ..JjJ... EeffeE..
Nn...... .MmMvv.. .l.J.l.. .EeeE...
.NnnnN.. ..vvv... ...l.... ..EE....
"""


def make() -> "dict[str, list[Sprite]]":
    return sprites(_ART)
