"""Orbit: let go on the tangent, from world to world."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.orbit.play import Orbit

TITLE = "Orbit"
PITCH = "Sling from world to world.\nAim dead centre for more."
CONTROLS = "Tap to let go"
RULES = 1
MODS = ("fast spin", "slow spin", "long sight", "no sight", "solar wind", "gravity", "decay", "star shower")
CLASHES = (("fast spin", "slow spin"), ("long sight", "no sight"))
SOUNDS = ("launch", "capture", "star", "bullseye", "lost")
IMAGE_BYTES = 12800
RUN_MODULE = "tapdeck.games.orbit.play"  # `create` imports it, so that the menus need not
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
    from tapdeck.games.orbit.play import Orbit

    return Orbit(seed, mods)
