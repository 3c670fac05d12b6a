"""Beat: wake the birds on the wires, and they sing the hour's tune."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.beat.view import Beat

TITLE = "Beat"
PITCH = "Wake each bird in the ring to play the dawn chorus."
CONTROLS = "Tap on time. Hold long tails"
RULES = 1
MODS = ("presto", "shuffle", "legato", "bats", "mist", "maestro")
MOD_LINES = (
    "A quicker tempo",
    "Off-beats come late",
    "Many more long notes",
    "Bats are rests: don't tap",
    "Birds vanish near the ring",
    "Perfect is rarer, pays more",
)
CLASHES = (("presto", "shuffle"),)
MEDALS = (2100, 2400, 2700)
# A voice for each movement, then the band. A cycle of each is a whole number of samples.
SOUNDS = (
    "flute triangle 4 100 170:500",
    "reed pulse 4 55 140:500",
    "horn square 4 50 130:500",
    "bass triangle 2 80 110:250",
    "brush noise 8 22 16:3800",
    "clunk square 2 50 40:156 70:147:98",
    "tick",
)
RUN_MODULE = "tapdeck.games.beat.view"  # `create` imports it, so that the menus need not
EMBLEM = """
...........cccc.
...........cwcc.
..........gcccc.
..gggg.....cwwcc
..gwggdddddddddd
.cgggg..........
..gwwgg.....s...
dddddddddd..ss..
............s.s.
ddddddddddsss...
..........sss...
"""


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Beat":
    from tapdeck.games.beat.view import Beat

    return Beat(seed, mods)
