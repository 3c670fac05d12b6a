"""Remix: a new lane game from every seed."""

from tapdeck.games.remix.parts import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.remix.view import Remix

TITLE = "Remix"
PITCH = "A new lane game, made on the spot from five parts."
CONTROLS = "Each run's card tells you"
RULES = 1
MODS = ("turbo", "easy pace", "surges", "rush hour", "ghosts", "fragile", "first aid")
MOD_LINES = (
    "Starts half as fast again",
    "Starts a quarter slower",
    "The pace swells and ebbs",
    "Every wave needs a press",
    "Hazards vanish up close",
    "Only two hearts",
    "Hearts lie on the track",
)
CLASHES = (("turbo", "easy pace"),)
MEDALS = (220, 340, 520)
SOUNDS = (
    "hop pulse 4 45 45:330:560",
    "flip triangle 2 80 35:700:300 35:300:700",
    "jump square 2 40 70:300:760",
    "zap pulse 4 45 60:1800:400",
    "shield triangle 2 70 90:220:262",
    "boom noise 2 90 170:900:150",
    "gem triangle 4 80 30:1175 60:1760",
    "hurt square 2 60 160:300:70",
    "fanfare square 2 50 60:392 60:523 60:659 120:784",
)
IMAGE_BYTES = 2560
RUN_MODULE = "tapdeck.games.remix.view"  # `create` imports it, so that the menus need not
EMBLEM = """
..wwwwwwwwwww...
.wwwwwwwwwwwww..
.wwccwwwwwssww..
.wwccwwwwwssww..
.wwwwwllwwwwww..
.wwwwwllwwwwww..
.wwwwwwwwwwwww..
.wwmmwwwwwccww..
.wwmmwwwwwccww..
.wwwwwwwwwwwww..
..ddddddddddd...
"""

_ACTIONS = (  # a name, a verb and the controls
    ("Hopper", "Hop past", "Tap to hop down a lane"),
    ("Flipper", "Flip past", "Tap to flip sides"),
    ("Leaper", "Jump", "Tap to jump"),
    ("Blaster", "Shoot", "Tap to fire at close range"),
    ("Knight", "Smash", "Hold to raise the shield"),
)
_HAZARDS = ("mines", "darts", "bats", "worms")
_GOALS = (
    "Chain up the gems.",
    "Keep the tank filled.",
    "Act late for more points.",
    "Reach each flag unhurt.",
)
_LOOKS = ("Neon", "Dune", "Frost", "Lava", "Jungle", "Candy", "Lunar")


def card(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "tuple[str, str, str]":
    parts = Parts(seed)
    name, verb, controls = _ACTIONS[parts.action]
    pitch = "%s %s on %d lanes.\n%s" % (verb, _HAZARDS[parts.hazard], parts.lanes, _GOALS[parts.goal])
    return _LOOKS[parts.look] + " " + name, pitch, controls


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Remix":
    from tapdeck.games.remix.view import Remix

    return Remix(seed, mods)
