"""Glide: hold to climb, let go to dive, and find the way out of the cave."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.glide.view import Glide

TITLE = "Glide"
PITCH = "Find the way out of the cave.\nThread rings in a row."
CONTROLS = "Hold: climb. Let go: dive"
RULES = 1
MODS = ("gusts", "calm air", "tailwind", "headwind", "narrows", "stalactites", "heavy", "ring rush")
MOD_LINES = (
    "Three times the gusts",
    "No gusts, gentler turns",
    "The wind speeds you up",
    "The wind slows you down",
    "A tighter cave",
    "Twice the spikes",
    "Sharper climbs and dives",
    "Many more rings",
)
CLASHES = (("gusts", "calm air"), ("tailwind", "headwind"), ("calm air", "heavy"))
MEDALS = (300, 505, 610)
SOUNDS = (
    "flap noise 4 40 70:500:1300",
    "gust noise 2 45 90:300:900 90:900:400",
    "ring triangle 4 85 40:1047 70:1568",
    "scrape noise 4 45 50:1950:1500",
    "splat noise 2 100 70:1000:400 130:500:80",
)
TUNES = (
    """echoes triangle 168
    D4 A4 E5 F5:2 E5 | C5 A4 G4 A4:2 - | Bb3 F4 C5 D5:2 C5 | A4 G4 E4 C4:2 - |
    D4 A4 E5 F5:2 G5 | A5 G5 E5 C5:2 - | G4 B4 D5 F5 E5 C5 | D5:4 -:2
    """,
    "daylight square 300 D5:1/2 F#5:1/2 A5:1/2 D6 B5:1/2 G5:1/2 B5:1/2 C#6:1/2 D6:5/2 once",
    "fall triangle 240 F4:1/2 E4:1/2 C#4:1/2 Bb3:1/2 A3 once",
)
IMAGE_BYTES = 7680
RUN_MODULE = "tapdeck.games.glide.view"  # `create` imports it, so that the menus need not
EMBLEM = """
mmmmmmmmmmmmmmmm
mmmm..mmmmmmm.mm
mm......mmm....m
...ss....m...g..
....ss.ww...g.g.
d.d.wwwwwg..g.g.
....wwww....g.g.
.............g..
m.........mm....
mmm..m..mmmmm..m
mmmmmmmmmmmmmmmm
"""


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Glide":
    from tapdeck.games.glide.view import Glide

    return Glide(seed, mods)
