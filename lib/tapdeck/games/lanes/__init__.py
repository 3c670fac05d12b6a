"""Lanes: run against the traffic, from the coast to the city."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.lanes.view import Lanes

TITLE = "Lanes"
PITCH = "Dodge the cars to the city. Close calls pay extra."
CONTROLS = "Tap: hop to the marked lane"
RULES = 1
MODS = ("turbo", "rush hour", "limos", "night", "gold rush", "extra hearts", "one way")
MOD_LINES = (
    "Starts half as fast again",
    "More cars, tighter gaps",
    "Some cars are twice as long",
    "Far cars show only a light",
    "More coins, worth double",
    "Start with three hearts",
    "Taps always lead downward",
)
CLASHES = (("turbo", "night"),)
MEDALS = (420, 600, 740)
SOUNDS = (
    "hop pulse 4 45 45:330:560",
    "coin square 4 45 40:988 70:1319",
    "whoosh noise 4 55 100:600:1900",
    "crash noise 2 100 220:950:100",
    "gear pulse 2 60 90:110:220 110:160:330",
    "shield triangle 2 70 90:220:262",
)
TUNES = (
    """sprint pulse 320
    A3 A3 C4 A3 E4 - D4 C4 | G3 G3 B3 G3 D4 - C4 B3 | F3 F3 A3 F3 C4 - D4 E4 | E3 G#3 B3 E4 D4 B3 G#3 -""",
    "ribbon square 240 A4:1/2 C#5:1/2 E5:1/2 A5 E5:1/2 F#5:1/2 G#5:1/2 A5:3 once",
    "wreck triangle 320 - C4 G#3 E3 once",
)
IMAGE_BYTES = 5120
RUN_MODULE = "tapdeck.games.lanes.view"  # `create` imports it, so that the menus need not
EMBLEM = """
dddddddddddddddd
............sss.
..m.........sws.
.mmm............
dd..dd..dd..dd..
.ccwc....g......
.cccc...ggg.....
dd..dd...g..dd..
.....lll........
.....lwl........
dddddddddddddddd
"""

RACE = b"\x01"  # the setup of a road with a finish. With no setup it is endless


def setup_for(kind: str, value: int) -> bytes:
    from tapdeck.schedule import in_second_line_up

    return RACE if in_second_line_up(kind, value) else b""


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Lanes":
    from tapdeck.games.lanes.view import Lanes

    return Lanes(seed, mods, setup == RACE)
