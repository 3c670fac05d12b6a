"""Daily Stacker: drop each block on the last."""

from tapdeck.games.stacker.modes import CLASSIC, ICE, JAM, JELLY, PLAIN, theme_and_mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.stacker.play import Stacker

TITLE = "Daily Stacker"
SHARE_TITLE = "Daily Seed Stacker"
PITCH = "Stack high. Whatever hangs over is cut off."
CONTROLS = "Press to drop the block"
RULES = 1
MODS = ("ice", "jelly", "narrow", "turbo", "swing", "gusts", "regrow", "spare block")
MOD_LINES = (
    "Blocks slide on: drop early",
    "Each landing sways the top",
    "The tower starts thinner",
    "Blocks are 30% faster",
    "Fastest over the middle",
    "The speed surges and sags",
    "Every perfect widens it",
    "The first miss is forgiven",
)
MEDALS = (16, 20, 25)  # gold is in space
CLASHES = (("ice", "jelly"), ("swing", "gusts"), ("narrow", "turbo"))
# Rendering these is much of the wait for the first block, so every jingle is played on "plink".
SOUNDS = ("plink", "chop", "thud", "count", "skid", "wobble")
RUN_MODULE = "tapdeck.games.stacker.play"  # `create` imports it, so that the menus need not
EMBLEM = """
.......ggggggg..
.......ggggggg..
................
....ccccccc.....
....ccccccc..c..
....llllllll.cc.
....llllllll....
...sssssssss....
...sssssssss....
..mmmmmmmmmmm...
..mmmmmmmmmmm...
"""


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Stacker":
    from tapdeck.games.stacker.play import Stacker

    theme, mode = theme_and_mode(mods, setup)
    return Stacker(seed, mods, theme, mode)


def setup_for(kind: str, value: int) -> bytes:
    """A day gets its week's theme. Weeks start on Monday, and every other one is plain."""
    theme = (ICE, PLAIN, JELLY, PLAIN)[(value + 3) // 7 % 4] if kind == "d" else PLAIN
    return bytes((theme, CLASSIC)) if theme else b""


def card(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "tuple[str, str, str]":
    theme, mode = theme_and_mode(mods, setup)
    if mode == JAM:
        return (
            ("Stacker Jam", "Ice Jam", "Jelly Jam")[theme],
            "Stack for 60 seconds. A miss costs 3.",
            CONTROLS,
        )
    pitches = (
        PITCH,
        "Ice: blocks slide on after they land. Drop early!",
        "Jelly: every landing sets the tower wobbling.",
    )
    title = ("Hourly Stacker", "Ice Stacker", "Jelly Stacker")[theme] if mods else TITLE
    return title, pitches[theme], CONTROLS
