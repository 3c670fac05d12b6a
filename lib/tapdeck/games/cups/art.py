"""Colours, marks and icons."""

from tapdeck.canvas import rgb

DARK = rgb(12, 8, 24)
GREY = rgb(168, 160, 196)
WHITE = rgb(255, 255, 255)
GOLD = rgb(255, 208, 64)
FLASH = rgb(128, 255, 208)
RED = rgb(200, 32, 56)

# Red, green and blue for each colour of PALETTE, and last for a mystery.
_INKS = (
    b"\xf8\x48\x50"  # red
    b"\x38\xc8\x58"  # green
    b"\x48\x88\xff"  # blue
    b"\xff\xdc\x30"  # yellow
    b"\xff\x8c\x20"  # orange
    b"\xb4\x68\xf8"  # purple
    b"\x30\xd8\xe0"  # cyan
    b"\xd0\xcc\xc4"  # white
    b"\xff\x70\xc8"  # magenta
    b"\x80\x88\x94"  # black
    b"\xb8\x7c\x48"  # brown
    b"\xb0\xe8\x38"  # lime
    b"\x18\xa0\x90"  # teal
    b"\x88\x80\xb8"
)
# The same for the walls of each cafe.
_WALLS = (
    b"\x70\x48\x88"  # plum
    b"\x28\x78\x80"  # lagoon
    b"\x88\x58\x40"  # cocoa
    b"\x40\x58\xa0"  # midnight
    b"\x90\x40\x60"  # cherry
)

# Each is a row of signs. A # takes the colour that is asked for; o is white, g gold and k dark.
MARKS = """
.#.#. ..#.. ##### ..#.. .###. ..#.. ##### #...# #...# ##.## #.#.# ....# ##### .###.
##### ..#.. #...# ..#.. #...# .###. ..... .#.#. ##.## ##.## #.#.# ...## ##### #...#
##### .###. #...# ##### #...# ##### ##### ..#.. ##### ..... #.#.# #.##. ..#.. ..##.
.###. .###. #...# ..#.. #...# .###. ..... .#.#. ##.## ##.## #.#.# ###.. ..#.. .....
..#.. ##### ##### ..#.. .###. ..#.. ##### #...# #...# ##.## #.#.# .#... ..#.. ..#..
"""
DIGITS = """
### ##. ### ### #.# ### ### ### ### ### ..#
#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# ..#
#.# .#. ### .## ### ### ### ..# ### ### .#.
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #..
### ### ### ### ..# ### ### ..# ### ..# #..
"""
TOOL_ICONS = """
.....oo .o..... ...ooo. ...o... ..o.... o.ooo.. ooooooo
oo...oo .o...o. ..o...o ..ooo.. .oo.... oo...o. .......
..o.o.. .o..ooo ..o.... .ooooo. oooooo. ooo...o .......
...o... .o...o. ooooo.. ooooooo .oo...o ......o ooooooo
..o.o.. .o..... oo.oo.. ..ooo.. ..o...o o.....o .......
oo...oo .o..... oo.oo.. ..ooo.. ......o .o...o. .......
.....oo ooooo.. ooooo.. ..ooo.. ..oooo. ..ooo.. ooooooo
"""
SIGNS = """
...g... ...k... ..ggg.. ...o...
..ggg.. ..kkk.. .g...g. ...o...
ggggggg kkkkkkk .g...g. ..ooo..
.ggggg. .kkkkk. .ggggg. ooo.ooo
..ggg.. ..kkk.. .gg.gg. ..ooo..
.gg.gg. .kk.kk. .gg.gg. ...o...
.g...g. .k...k. .ggggg. ...o...
"""
STAR = 0
NO_STAR = 1
PADLOCK = 2
SPARKLE = 3
DIMPLES = """
oooo. oooo. oooo. oooo. .kk.. .kk.. .kk.. .kk..
oooo. oooo. oooo. oooo. kkkk. kkkk. kkkk. kkkk.
oooo. oooo. oooo. oooo. kkkk. kkkk. kkkk. kkkk.
.oo.. .oo.. .oo.. .oo.. .kk.. .kk.. .kk.. .kk..
"""


def _shade(table: bytes, place: int, light: int) -> int:
    """A colour of a table, taken `light` eighths toward white, or if negative toward black."""
    at = 3 * place % len(table)
    parts = [part + ((255 - part if light > 0 else part) * light >> 3) for part in table[at : at + 3]]
    return rgb(parts[0], parts[1], parts[2])


def ink(place: int, light: int = 0) -> int:
    return _shade(_INKS, place, light)


def wall(cafe: int, light: int) -> int:
    return _shade(_WALLS, cafe, light)
