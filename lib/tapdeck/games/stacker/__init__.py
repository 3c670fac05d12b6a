"""Daily Stacker: drop each block on the last."""

from tapdeck.games.stacker.rules import CLASSIC, ICE, JAM, JELLY, PLAIN, Tower
from tapdeck.games.stacker.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

TITLE = "Daily Stacker"
SHARE_TITLE = "Daily Seed Stacker"
PITCH = "Stack high. Whatever hangs over is cut off."
CONTROLS = "Press to drop the block"
RULES = 1
MODS = ("ice", "jelly", "narrow", "turbo", "swing", "gusts", "regrow", "spare block")
CLASHES = (("ice", "jelly"), ("swing", "gusts"), ("narrow", "turbo"))
SOUNDS = ("plink", "chop", "thud", "widen", "warn", "skid", "wobble")


class Stacker(Tower):
    """The rules joined to their picture."""

    def __init__(self, seed: int, mods: "tuple[str, ...]", theme: int, mode: int) -> None:
        super().__init__(seed, mods, theme, mode)
        self.view: "View | None" = None

    def draw(self, canvas: "Canvas") -> None:
        if self.view is None:  # a replay that is never drawn pays for no art
            self.view = View(self, canvas)
        self.view.draw(canvas)


def _read(mods: "tuple[str, ...]", setup: bytes) -> "tuple[int, int]":
    if setup and (len(setup) != 2 or setup[0] > JELLY or setup[1] > JAM):
        raise ValueError("a Stacker setup is empty, or a theme (0..2) and a mode (0..1)")
    theme = ICE if "ice" in mods else JELLY if "jelly" in mods else setup[0] if setup else PLAIN
    return theme, setup[1] if setup else CLASSIC


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> Stacker:
    theme, mode = _read(mods, setup)
    return Stacker(seed, mods, theme, mode)


def setup_for(kind: str, value: int) -> bytes:
    """A day gets its week's theme. Weeks start on Monday, and every other one is plain."""
    theme = (ICE, PLAIN, JELLY, PLAIN)[(value + 3) // 7 % 4] if kind == "d" else PLAIN
    return bytes((theme, CLASSIC)) if theme else b""


def card(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "tuple[str, str, str]":
    theme, mode = _read(mods, setup)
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
    return TITLE, pitches[theme], CONTROLS
