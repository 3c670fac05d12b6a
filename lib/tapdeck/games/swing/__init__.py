"""Swing: a cat crosses the city on a line of yarn."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.swing.view import Swing

TITLE = "Swing"
PITCH = "Swing home over the roofs. Let go in the ring to soar."
CONTROLS = "Hold: swing. Let go: fly"
RULES = 1
MODS = ("moon", "tailwind", "high rise", "frayed", "bullseye", "nine lives")
MOD_LINES = (
    "Low gravity, long flights",
    "Every swing is faster",
    "Towers from the start",
    "The line snaps in a second",
    "Small rings that pay more",
    "Start with nine hearts",
)
CLASHES = (("moon", "frayed"),)
MEDALS = (420, 460, 500)
SOUNDS = (
    "throw pulse 4 45 45:500:1500",
    "fly noise 2 35 70:400:950",
    "soar triangle 2 90 30:523 30:659 50:784",
    "fish square 4 35 25:988 40:1480",
    "yowl pulse 2 70 50:520:880 110:880:330",
    "snap noise 4 80 35:1900:500",
)
TUNES = (
    """prowl triangle 168
    G4:2/3 B4:1/3 D5 E5:2/3 D5:1/3 - | B4:2/3 G4:1/3 A4:2/3 Bb4:1/3 B4 - |
    C5:2/3 E5:1/3 G5 A5:2/3 G5:1/3 - | E5:2/3 C5:1/3 D5:2/3 B4:1/3 G4 - |
    A4:2/3 C5:1/3 F#5 E5:2/3 D5:1/3 - | B4:2/3 D5:1/3 G5 F5:2/3 E5:1/3 - |
    C5:2/3 A4:1/3 Bb4:2/3 B4:1/3 D5:2/3 F#4:1/3 A4 | G4 D4 G4 -""",
    "home triangle 240 G4:2/3 B4:1/3 D5:2/3 G5:1/3 - E5:2/3 F#5:1/3 G5:2/3 B5:1/3 G5:3 once",
    "stray triangle 200 D5:2/3 Db5:1/3 C5:2/3 Bb4:1/3 G3:2 once",
)
IMAGE_BYTES = 5120
RUN_MODULE = "tapdeck.games.swing.view"  # `create` imports it, so that the menus need not
EMBLEM = """
..........cwc...
.........ccwcc..
..........cwc...
.........w......
..g..g..w.......
..gggg.w........
..pgpgg.........
g.gggg.......d..
.gggg....dd..dd.
dd.g.g.d.dddddd.
ddd...ddddddddd.
"""


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Swing":
    from tapdeck.games.swing.view import Swing

    return Swing(seed, mods)
