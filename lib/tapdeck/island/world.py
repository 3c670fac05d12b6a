"""What an island is made of: two bytes a tile, and a list of sites."""

from array import array

COLUMNS = 130
ROWS = 75
STEPS = (1, 130, -1, -130)  # east, south, west, north

# `ground` is height << 5 | material. A greater byte is drawn over a lesser one.
SHOAL = 4  # 0..4 are the sea, from the deepest
PIT = 5  # 5..7 are a ravine, from the deepest
POOL = 8
RIVER = 9
FALL = 10
LAVA = 11
SAND = 12  # SAND..PATH can be walked on
BOG = 13  # among dunes, damp or shaded sand
ASH = 14
GRASS = 16  # 15 is forest floor and 17 is meadow
SCREE = 18
CLAY = 19
SOIL = 20
PATH = 21
CLIFF = 22  # its foot, then its top; 24 and 25 are the same in basalt

# `cover` is lamplight << 6 | the step towards the camp << 4 | thing.
DECK = 1  # a bridge, or stairs on a cliff
CROP = 2
ROOF = 3
TREE = 4
STUMP = 5
ROCK = 6
ORE = 7
RUBBLE = 8
BUSH = 9
REED = 10
LAMP = 11

# Kinds of site. 0..2 are the camp's heaps of wood, stone and food, and 3..5 those at the workplaces.
FIRE = 6
TENT = 7
BOAT = 8
FLOCK = 9
WRECK = 10  # the kinds so far, but for 3..5, are there from midnight
FIELD = 11
CROSSING = 12
KILN = 13  # 13..16 are pottery, husbandry, recycling and power
PEN = 14
YARD = 15
DYNAMO = 16
HOUSE = 17  # from here on they are rebuilt in stone, then iron
BENCH = 18
CHEST = 19
FURNACE = 20
MILL = 21
WHEEL = 22
MINE = 23
BEACON = 24
# Each kind of site has a plot of width << 4 | depth tiles.
SIZES = (
    b"\x21\x21\x21\x21\x21\x21\x11\x22\x11\x43\x32\x53\x11\x32\x53\x32\x42\x32\x21\x11\x22\x32\x32\x32\x22"
)

SEATS = (-132, -128, -261, -259, -3, 3)  # around the fire, from the camp's tile

RAVINE = 0
VOLCANO = 1
TWIN = 2
SWAMP = 3
LAGOON = 4
DUNES = 5

WINTER = 3  # the seasons start with spring

FAIR = 0
WIND = 1
RAIN = 2
STORM = 3
FOG = 4
SNOW = 5

BAR_PX = 24  # of the captions above and below the handheld's map


def tick_of(ms: int) -> int:
    """Ticks turn at five past, so that a round hour falls in the thick of the work."""
    return (ms + 300000) // 600000


class World:
    def __init__(self) -> None:
        self.ground = bytearray(COLUMNS * ROWS)
        self.cover = bytearray(COLUMNS * ROWS)
        self.grain = bytearray(256)  # seeded bytes, for looks
        self.name = ""  # of the day's feature
        self.feature = 0
        self.season = 0
        self.weather = FAIR
        self.land = 0  # which of the season's colour schemes
        self.sea = 0
        self.event = 0  # 1 meteors, 2 aurora, 3 migration
        self.focus = 0  # a tile in the feature
        self.camp = 0  # the tile that every route leads to
        self.ore = False
        # The sites, in building order: the kind, the south-west tile, and where to stand.
        self.kinds = bytearray()
        self.spots = array("H")
        self.doors = array("H")
        # Trees, rocks and places to forage, in working order: where to stand << 1 | it lies west.
        self.work = (array("H"), array("H"), array("H"))
        self.lamps = array("H")  # pairs: the site whose road it lights, and its tile
        self.embers = array("H")  # lava that lights the night
        # How it looks at this hour, which light.py sets.
        self.colours = array("H", bytes(1024))  # by lamplight << 7 | ink
        self.tones = bytearray(256)  # the ink of each byte of ground
        self.leaves = b""  # sixteen ramps, by their darkest inks, from which each tree takes one
        self.lit = -1  # the tick that the colours are for
        self.dark = 0  # 192 while lamps show, else 0: a mask for `cover`
        # What the handheld has shown of it, which tour.py and subjects.py set.
        self.views = 0
        self.extras = True  # there is room for speech, weather and events
        self.subject = -1  # of the last close-up
        self.corner = 0  # the tile at its top left

    def home(self, tile: int, steps: int = 1) -> int:
        """The tile some steps nearer the camp."""
        cover = self.cover
        for _ in range(steps):
            tile += STEPS[cover[tile] >> 4 & 3]
        return tile

    def depth(self, tile: int) -> int:
        """How many steps lead from a tile to the camp."""
        cover = self.cover
        camp = self.camp
        steps = 0
        while tile != camp:
            tile += STEPS[cover[tile] >> 4 & 3]
            steps += 1
        return steps

    def put(self, tile: int, thing: int) -> None:
        self.cover[tile] = self.cover[tile] & 240 | thing
