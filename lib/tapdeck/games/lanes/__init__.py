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
MEDALS = (100, 250, 400)
SOUNDS = ("hop", "coin", "whoosh", "crash", "gear", "shield", "goal")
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

_RACE = b"\x01"  # the setup of a road with a finish. With no setup it is endless


def setup_for(kind: str, value: int) -> bytes:
    from tapdeck.schedule import in_second_line_up

    return _RACE if in_second_line_up(kind, value) else b""


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Lanes":
    from tapdeck.games.lanes.view import Lanes

    return Lanes(seed, mods, setup == _RACE)
