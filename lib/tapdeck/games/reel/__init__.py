"""Reel: an otter fishes from the pond to the ice."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.reel.view import Reel

TITLE = "Reel"
PITCH = "Land nine fish. Keep the line between slack and snap."
CONTROLS = "Tap: cast, hook. Hold: reel"
RULES = 1
MODS = ("feisty", "thin line", "shy", "murky", "big game", "spare bait")
MOD_LINES = (
    "Fish pull harder",
    "The gold zone is narrower",
    "More nibbles, shorter bites",
    "Fish show only as shadows",
    "Long fights, more points",
    "Start with five hearts",
)
CLASHES = (("feisty", "big game"),)
MEDALS = (850, 950, 1020)
SOUNDS = (
    "cast noise 2 35 80:950:400",
    "plip triangle 4 90 35:500:1100",
    "bite square 4 50 25:784 45:1175",
    "creak pulse 4 45 20:620:700",
    "snap noise 2 90 20:950 70:700:200",
    "catch triangle 2 95 50:392 50:494 90:587",
)
TUNES = (
    """ripples triangle 126
    G4 B4 D5 | E5:2 D5 | B4 G4 A4 | B4:2 - | C5 E5 G5 | D5:2 B4 | A4 B4:1/2 A4:1/2 F#4 | G4:2 -""",
    """tug pulse 340
    E3 E3 G3 E3 A3 E3 Bb3 A3 | E3 E3 G3 E3 B3 A3 G3 F#3""",
    "haul square 230 G4:1/2 B4:1/2 D5:1/2 G5 D5:1/2 E5:1/2 F#5:1/2 A5:1/2 G5:3 once",
    "gone triangle 190 B4:1/2 G4:1/2 F#4:1/2 E4:2 once",
)
IMAGE_BYTES = 5120
RUN_MODULE = "tapdeck.games.reel.view"  # `create` imports it, so that the menus need not
EMBLEM = """
....w...........
ssssws..ssss..ss
....w...........
....w....gg.....
....w..gggggg..c
..w.w.ggpggggg.c
..www..gggggggcc
......gggggggg.c
.s.....gggggg..c
..s......cc.....
.s..............
"""


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Reel":
    from tapdeck.games.reel.view import Reel

    return Reel(seed, mods)
