"""The text of the solo game's three building sites. A board unloads it before the run."""

from tapdeck.games.stackfall.phases import GOALS_PX
from tapdeck.games.stackfall.sites import BANDS, Site, blend

# The first line has the sky's colours from the ground up, and the second the floor's top and side.
# Each further line is a name, a colour, and boxes as x, y, width and height, from back to front.
_SCENERY = (
    """cff 6be 48d 35b
    fda b74
    sun ffc 132 26 6 16, 127 31 16 6, 130 27 10 14, 128 29 14 10
    cloud fff 4 46 30 4, 9 42 19 4, 14 39 9 3, 126 -2 32 4, 132 -6 20 4, 136 -9 9 3, 2 -44 28 4, 8 -48 14 4
    cloud cef 8 50 22 2, 130 2 24 2, 6 -40 20 2
    gull fff 143 66 3 1, 146 67 1 1, 147 66 3 1, 17 12 3 1, 20 13 1 1, 21 12 3 1
    coast 8cc 104 104 56 6, 118 100 42 4, 138 97 22 3
    sea 39d 0 110 160 6
    sea 27c 0 116 160 12
    wave bef 30 113 8 1, 124 119 9 1, 146 124 7 1, 22 124 10 1
    rock 556 0 108 25 7, 0 115 29 4, 2 104 19 4
    lighthouse fff 7 74 9 30
    lighthouse e45 7 80 9 6, 7 92 9 6, 7 65 9 3, 10 63 3 2
    lamp fe6 8 68 7 4
    gallery 335 5 72 13 2
    sail fff 145 98 2 12, 147 101 2 9, 149 105 3 5, 141 104 3 6
    hull a43 139 111 15 2, 141 113 11 1
    post 643 56 120 5 8, 99 120 5 8""",
    """fd7 f86 a48 326
    fb8 a54
    sun ffb 19 68 10 26, 10 77 28 10, 15 70 18 24, 12 73 24 18
    streak fb9 118 46 42 2, 130 43 20 3, 0 30 26 2, 6 28 12 2
    streak d79 126 -12 34 2, 136 -15 18 3, 0 -34 32 2, 4 -37 16 3
    balloon fd5 14 -6 11 9, 16 -8 7 13, 18 5 3 2
    balloon e45 18 -8 3 13
    basket 423 18 9 3 3
    star fde 140 -62 1 1, 22 -76 1 1, 128 -88 1 1
    mesa d76 0 92 40 20, 0 102 160 10, 112 86 30 16, 117 80 18 6
    butte 945 138 62 22 50, 134 84 4 28, 128 100 6 12, 144 56 16 6, 0 98 14 14
    rim e86 138 62 6 1, 144 56 16 1, 134 84 4 1, 128 100 6 1
    ground 634 0 112 160 16
    cactus 243 22 96 4 24, 16 102 3 8, 19 107 3 3, 29 99 3 7, 26 104 3 3
    stone 856 132 119 9 2, 6 123 7 2, 148 124 6 2
    pillar 945 62 120 36 8""",
    """368 235 124 012
    fff 7bd
    aurora 255 0 0 5 30, 6 -10 5 37, 12 -4 5 26, 18 -16 5 32, 24 -6 5 19, 30 -12 3 24
    aurora 436 128 -44 3 16, 132 -56 5 30, 138 -46 5 24, 144 -54 5 37, 150 -40 5 26, 156 -46 4 33
    hem 5da 0 24 5 6, 6 20 5 7, 12 16 5 6, 18 9 5 7, 24 8 5 5, 30 9 3 3
    hem b6c 128 -31 3 3, 132 -32 5 6, 138 -27 5 5, 144 -24 5 7, 150 -20 5 6, 156 -19 4 6
    moon ffd 135 36 8 14, 132 39 14 8, 133 37 12 12
    crater ccb 135 40 3 3, 140 44 2 2
    star fff 8 44 1 1, 30 58 1 1, 150 66 1 1, 122 18 1 1, 64 48 1 1, 100 -4 1 1, 52 -44 1 1, 88 -74 1 1
    star fff 14 -62 3 1, 15 -63 1 3, 148 8 3 1, 149 7 1 3, 140 -96 1 1, 26 -100 1 1
    berg 58a 0 94 34 18, 4 84 22 10, 9 76 11 8, 122 100 38 12, 136 90 24 10
    snow cef 9 74 11 3, 4 83 6 2, 19 83 7 2, 26 93 8 2, 136 88 24 3, 122 99 14 2
    sea 135 0 112 160 16
    glint 5a9 8 116 12 1, 26 123 8 1, 140 124 10 1
    floe cef 126 116 22 3, 58 120 44 8
    penguin 112 134 107 6 9
    penguin fff 134 111 3 5, 135 108 1 1
    beak fa3 132 109 2 1""",
)


def site(index: int) -> Site:
    lines = _SCENERY[index].split("\n")
    words = lines[0].split()
    sky = [blend(words[i // 7], words[min(3, i // 7 + 1)], i % 7, 7) for i in range(BANDS)]
    colours = [blend(word, word) for word in lines[1].split()]
    boxes = b""
    for line in lines[2:]:
        words = line.replace(",", "").split()
        for i in range(2, len(words), 4):
            x, y, width, height = [int(word) for word in words[i : i + 4]]
            boxes += bytes((y + 127, y + height + 127, x, x + width, len(colours)))
        colours.append(blend(words[1], words[1]))
    return Site(sky, colours, boxes, GOALS_PX[index])
