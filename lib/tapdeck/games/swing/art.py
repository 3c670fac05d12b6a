"""Swing's sprites, and its city."""

from tapdeck.sheet import sprites

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite

_ART = """
inks: k=213 o=f93 d=c51 w=fff r=e24 p=f9a y=fe5 b=5ce s=aac
hang:
..ko.kwwko.. ..ko.kwwko..
..kookookoo. ..kookookoo.
..koooooooo. ..koooooooo.
..kdookooko. ..kdookooko.
..kdookwpkw. ..kdookwpkw.
.rrkoowwwwk. ...koowwwwk.
rr.rrrrrrk.. .rrrrrrrrk..
d.kdoowwk... rr.kdoowwk..
odkooowwk... ...koooowwkw
.oodoowk.... .d.kdoooooow
.kookook.... .odookdoook.
.wwkwwk..... ..ook.kkkww.
leap:
......ko..ko.
do....kookoo.
.o....koooooo
.od.rrkdokoko
..orrkrookwpw
..kodorrowwwk
.kooodorrrkk.
koooowwooooww
wwkkwwkkkkkk.
curl:
..kkokko.. ..kkkkkk.. ..kooodk.. ..kkwwkk..
.kooooook. .kodrroook .kododook. .kwokwwok.
kdookookok koooroooo. kooowwoook ookpkrwodk
kdookwpkwk kdowrokkok kowwwwwodk kowwwrwook
krroowwwwk koowrwooo. kwrrrrrrrk .ooowrwodk
krrrrrrrwk kdowrwwwok kwwwwoorrk kokkorwook
kdowwwwwok kodwrkpkoo kwkpwkoodk .oooorodok
kooowwoook .kowwkowk. kokookoodk koooorrook
.koododok. ..kkwwkk.. .kooooook. .kodrrook.
..kdoook.. .......... ..okkokk.. ..kkkkkk..
sit:
...ko...ko.. ...ko...ko..
...kookkoo.. w..kookkoo.w
...kooooooo. o..koooooooo
...kdokooko. ok.kdkkokkoo
...kdokwpkw. kokkdoowpwok
.o..koowwwk. .kookowkkwk.
.o..rrrrrr.. ..kkrrrrrr..
.d.rrdowwk.. d.rrkdowwk..
.okkooowwk.. o..kooowwk..
..oodoowok.. .oodoookook.
...kowwkww.. ...kwwk.kww.
hook:
...rrwwwrr... ............. ............. sss.......sss
..rrrwwwrrr.. ww.........ww ............. .k.........k.
.rrpwwwwwrrr. kwww.....wwwk ............. .kk..sss..kk.
.rrrwwwwwrrr. .kwww...wwwk. ............. ..kkswwwskk..
.rrrwwwwsrrr. ..swww.wwww.. .......wwww.. ...swwwwwws..
..rrrwwwrrr.. ...swwwwwkwyy ..wwwwwwwkwyy ...swkkkbws..
...rrwwsrr... .wwwwwwwwww.. .wwwwwwwwww.. ....sssss....
....rrwrr.... ..sswwwwws... wwwswwwwswww. ....r...r....
.....k.k..... ....sssss.... kws.sssss.swk ......s......
.....ddd..... ......y...... k.....y.....k ......s......
ring:
...wwwww...
..wyyyyyw..
.wy.....yw.
wy.......yw
wy.......yw
wy.......yw
wy.......yw
wy.......yw
.wy.....yw.
..wyyyyyw..
...wwwww...
sight:
.yyy.
yk.ky
y...y
yk.ky
.yyy.
fish:
..kkkk..k
.kbbbbkkb
kwkbbbbbb
kwwwwbkkb
.kkkkk..k
"""

# Each zone has four bands of sky and two of skyline, then its tower. The last also has the cat's home.
CITY = """
zone the old town
band 38e
40 8 30 3 eff base
45 5 13 3 eff puff
48 4 7 1 eff top
139 2 8 14 ffb sun
137 3 12 12 ffb sun
136 5 14 8 ffb sun
band 4ae
band 6bf
band 9df
band cef
0 12 14 20 9bd block
16 8 12 24 8ac hall
19 5 6 3 8ac dome
21 1 2 4 8ac spire
or
2 6 7 26 8ac tower
4 9 3 3 eff clock
9 15 23 17 9bd terrace
band 8ac
2 10 28 16 fec wall
21 0 4 6 a54 chimney
5 3 22 3 e75 ridge
1 6 30 4 d54 roof
2 10 28 2 ca9 shade
6 14 5 7 468 window
21 14 5 7 468 window
14 15 4 11 a54 door
or
4 9 24 17 fc7 wall
12 1 8 3 68a ridge
7 4 18 3 579 roof
2 7 28 3 468 eaves
8 13 6 6 468 window
18 13 6 6 468 window
7 19 18 2 e57 flowers
or
13 16 4 10 754 trunk
3 9 25 10 385 leaves
7 4 17 8 4a5 leaves
10 2 10 5 8d6 leaves
5 11 7 3 4a5 leaves
prop
0 0 16 80 c65 bricks
12 0 4 80 944 shade
0 0 16 3 fec coping
3 7 7 7 fff clock
6 8 1 4 213 hand
4 20 5 9 213 window

zone the harbour
band 427
40 8 30 2 fa9 streak
49 5 18 1 fa9 streak
band 838
band c57
band e76
139 2 8 10 fe8 sun
137 3 12 9 fe8 sun
136 5 14 7 fe8 sun
band fa6
0 18 32 8 648 sea
3 20 12 1 fa7 glint
18 23 9 1 d78 glint
or
0 18 32 8 648 sea
4 15 22 3 536 hull
18 10 6 5 536 bridge
20 6 2 4 536 funnel
8 21 14 1 d78 glint
band 648
0 18 32 8 325 water
2 13 27 3 eee rail
4 16 23 4 c34 hull
15 0 1 13 213 mast
11 3 4 4 fdb sail
7 7 8 5 fdb sail
6 22 18 1 648 ripple
or
0 18 32 8 325 water
3 5 24 9 a55 shed
1 3 28 3 213 roof
7 8 5 3 fd6 window
0 14 32 2 c85 pier
5 16 2 7 213 pile
24 16 2 7 213 pile
prop
0 0 16 80 fed lighthouse
0 0 16 9 213 gallery
3 2 10 5 fe5 lamp
0 15 16 8 e34 stripe
0 31 16 8 e34 stripe
13 9 3 71 a78 shade

zone downtown
band 002
40 9 1 1 fff star
53 4 1 1 9bf star
69 8 1 1 fff star
139 2 6 2 eef moon
137 4 5 10 eef moon
136 6 1 6 eef moon
139 13 9 3 eef moon
band 013
band 114
band 215
band 427
1 2 12 30 225 tower
4 5 1 18 46a lights
9 5 1 12 46a lights
15 12 16 20 224 block
17 15 10 1 858 lights
or
0 14 10 18 224 block
12 6 14 26 225 tower
18 0 1 6 858 mast
14 9 9 1 46a lights
16 13 8 1 46a lights
band 224
1 5 29 21 002 block
1 5 29 1 4df neon
5 9 4 3 fd6 window
13 9 4 3 446 window
21 9 4 3 fd6 window
5 16 4 3 446 window
13 16 12 3 fd6 window
or
2 10 28 16 002 block
6 1 20 8 f4a sign
7 2 18 6 203 board
9 4 14 2 fce letters
6 15 12 3 fd6 window
22 15 4 3 446 window
prop
0 0 16 80 55a skyscraper
3 6 3 74 fe9 windows
10 6 3 74 fe9 windows
0 0 16 3 f45 beacon
0 12 16 4 55a floor
0 23 16 4 55a floor
prop
0 0 40 80 c65 home
0 0 40 3 fec coping
5 9 12 14 fe9 window
23 9 12 14 fe9 window
5 14 30 1 c65 bars
14 30 12 20 385 door
"""


def make() -> "dict[str, list[Sprite]]":
    return sprites(_ART)
