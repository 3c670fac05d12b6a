"""Cup Jam: sort a honeycomb of cups into trays."""

from tapdeck.games.cups import modes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.game import Game
    from tapdeck.protocols import Reader

TITLE = "Cup Jam"
PITCH = "Pour each cup into its tray before the pegs fill up"
CONTROLS = "Tap: next group  Hold: pour"
RULES = 1
MODS = ("Rush", "Slow clock", "Fog", "No counts", "Toolbox", "Streaks", "Peg tax", "Deep end")
MOD_LINES = (
    "Only 8 seconds a move",
    "A calm 30 seconds a move",
    "You see one tray ahead",
    "Stacks hide their counts",
    "One of each booster",
    "Seals in a row score more",
    "A pegged cup costs 15",
    "One of the hardest levels",
)
MEDALS = (150, 350, 2500)  # a win at par is gold on every day
CLASHES = (("Rush", "Slow clock"), ("Fog", "No counts"))
SOUNDS = ("cursor", "pour", "peg", "seal", "reveal", "refuse", "boost", "cleared", "jammed")
INPUT = 0x79  # the button and the four directions
DATA = "campaign.bin"
RUN_MODULE = "tapdeck.games.cups.play"  # `create` imports it, so that the menus need not
IMAGE_BYTES = 5120
EMBLEM = """
.....wwwwww.....
.....cccccc.....
.....cccccc.....
......cccc......
......cccc......
................
.wwwwww..wwwwww.
.ssssss..gggggg.
.ssssss..gggggg.
..ssss....gggg..
..ssss....gggg..
"""

setup_for = modes.setup_for


def card(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "tuple[str, str, str]":
    chosen = modes.Setup(setup)
    return TITLE, chosen.lesson or PITCH, "Tap pours the lit group" if chosen.scanning else CONTROLS


def create(seed: int, mods: "tuple[str, ...]", setup: bytes, read: "Reader") -> "Game":
    from tapdeck.games.cups.play import CupJam

    return CupJam(modes.Setup(setup), seed, mods, read)
