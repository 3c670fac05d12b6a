"""Golf: a penguin plays nine holes, from the park to the moon."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.golf.view import Golf

TITLE = "Golf"
PITCH = "Nine holes, three strokes each. Fewer score more."
CONTROLS = "Tap: aim. Hold: power"
RULES = 1
MODS = ("gale", "rubber", "buckets", "hasty", "no caddie", "gold rush")
MOD_LINES = (
    "Wind on every hole",
    "The ball bounces higher",
    "Wider cups",
    "Aim and power move faster",
    "Only two dots to aim by",
    "Coins are worth treble",
)
CLASHES = (("hasty", "no caddie"),)
MEDALS = (270, 400, 500)
SOUNDS = (
    "drive noise 4 80 15:1900:1500 45:700:300",
    "bump triangle 2 90 35:330:220",
    "coin square 4 35 25:988 45:1319",
    "plop triangle 4 90 40:300:200 40:523 70:784",
    "splash noise 2 80 160:900:250",
)
TUNES = (
    """caddie triangle 132
    F4:2/3 A4:1/3 C5 D5:2/3 C5:1/3 A4 | Bb4:2/3 D5:1/3 F5 D5 - | C5:2/3 A4:1/3 F4 A4:2/3 C5:1/3 D5 | G4:3 - |
    F4:2/3 A4:1/3 C5 F5:2/3 D5:1/3 C5 | D5:2/3 Bb4:1/3 G4 Bb4 D5 | C5 A4 G4:2/3 A4:1/3 G4 | F4:3 -""",
    "trophy square 220 F4:1/2 A4:1/2 C5:1/2 F5 C5:1/2 D5:1/2 F5:1/2 G5:1/2 F5:3 once",
    "duff triangle 200 C5:1/2 A4:1/2 G4:1/2 F4:2 once",
)
IMAGE_BYTES = 2560
RUN_MODULE = "tapdeck.games.golf.view"  # `create` imports it, so that the menus need not
EMBLEM = """
...........wccc.
....d.d....wcccc
..d.....w..wccc.
.......www.w....
.d......w..w....
...........w....
d..........w....
...........w....
....mmmmmmpwpmm.
mmmmmmmmmmpppmmm
mmmmmmmmmmmmmmmm
"""


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Golf":
    from tapdeck.games.golf.view import Golf

    return Golf(seed, mods)
