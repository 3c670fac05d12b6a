"""Climb: a frog leaps up the inside of a volcano."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.climb.view import Climb

TITLE = "Climb"
PITCH = "Outclimb the lava. Jump just as you land to score more."
CONTROLS = "Tap: hop. Hold: leap higher"
RULES = 1
MODS = ("eruption", "black ice", "thorny", "belfry", "feast", "guesswork")
MOD_LINES = (
    "The lava rises faster",
    "Every wall is slippery",
    "Less room between spikes",
    "Bats from the start",
    "Five fireflies give a heart",
    "No mark where you will land",
)
CLASHES = (("thorny", "guesswork"),)
MEDALS = (1500, 1850, 2100)
SOUNDS = (
    "hop triangle 4 80 60:220:520",
    "kick pulse 4 50 60:390:780",
    "gulp square 4 35 30:1320:660 45:1568",
    "croak pulse 4 75 40:150:110 90:190:80",
    "sizzle noise 4 70 150:1900:600",
)
TUNES = (
    """magma pulse 152
    D3:1/2 D4:1/2 A3:1/2 D4:1/2 F4:1/2 E4:1/2 D4:1/2 -:1/2 |
    Eb3:1/2 Eb4:1/2 Bb3:1/2 Eb4:1/2 G4:1/2 F4:1/2 Eb4:1/2 -:1/2 |
    F3:1/2 F4:1/2 C4:1/2 F4:1/2 A4:1/2 G4:1/2 F4:1/2 G4:1/2 |
    A4 Bb4:1/2 A4:1/2 E4:1/2 C#4:1/2 A3""",
    "daylight square 220 D4:1/2 F#4:1/2 A4:1/2 D5 A4:1/2 B4:1/2 C#5:1/2 D5:1/2 E5:1/2 F#5:3 once",
    "sunk triangle 180 A3:1/2 F3:1/2 Eb3:1/2 D3:2 once",
)
IMAGE_BYTES = 5120
RUN_MODULE = "tapdeck.games.climb.view"  # `create` imports it, so that the menus need not
EMBLEM = """
dd....mm.mm...dd
dd...mwpmwpm..dd
ddw..mmmmmmm..dd
ddww.mmpppmm..dd
ddw...mmmmm..wdd
dd...mm.mm..wwdd
dd..gg.gg....wdd
dd............dd
dd.gg....ggg..dd
ddgccggggcccggdd
ddccccccccccccdd
"""


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Climb":
    from tapdeck.games.climb.view import Climb

    return Climb(seed, mods)
