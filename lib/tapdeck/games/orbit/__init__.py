"""Orbit: let go on the tangent, from world to world."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.orbit.view import Orbit

TITLE = "Orbit"
PITCH = "Sling from world to world.\nAim dead centre for more."
CONTROLS = "Tap to let go"
RULES = 1
MODS = ("fast spin", "slow spin", "long sight", "no sight", "solar wind", "gravity", "decay", "star shower")
MOD_LINES = (
    "You circle a quarter faster",
    "You circle a fifth slower",
    "The gold dots reach further",
    "No gold dots to aim by",
    "Flights bend with the arrow",
    "The next world pulls you in",
    "Orbits sink from the start",
    "A star at every world",
)
CLASHES = (("fast spin", "slow spin"), ("long sight", "no sight"))
MEDALS = (75, 105, 140)
SOUNDS = (
    "launch triangle 2 85 100:260:700",
    "capture triangle 2 90 40:440 70:659",
    "star triangle 4 75 30:1175 50:1568",
    "bullseye triangle 2 90 35:440 35:554 70:659",
    "lost noise 2 90 160:900:80",
    "home triangle 2 90 60:440 60:554 60:659 150:880",
)
IMAGE_BYTES = 10240
RUN_MODULE = "tapdeck.games.orbit.view"  # `create` imports it, so that the menus need not
EMBLEM = """
.............gg.
............gggg
..d.d.d..w..gggg
.d......w....gg.
...lll.w........
d.lllll.........
..lllll.d...w...
d.lllll.........
...lll.d.......w
.d..............
...d.d..........
"""


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Orbit":
    from tapdeck.games.orbit.view import Orbit

    return Orbit(seed, mods)
