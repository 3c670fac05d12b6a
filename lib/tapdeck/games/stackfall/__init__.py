"""Stack Fall: tumbling tetrominoes, alone or in three lanes."""

from tapdeck.game import AIM, BUTTON, BUTTON_2, BUTTON_3, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.game import Game

TITLE = "Stack Fall"
PITCH = "Balance 20 pieces. Let none fall off the floor."
CONTROLS = "Tap to stop or start the drift"
RULES = 1
MODS = ("narrow", "wide", "ice", "rush", "fast drift", "hard drop", "moon", "on end")
MOD_LINES = (
    "The floor is a cell narrower",
    "The floor is a cell wider",
    "Pieces slide on each other",
    "Less time to aim",
    "Pieces drift faster",
    "Pieces land twice as hard",
    "Low gravity, soft landings",
    "Pieces come on end",
)
MEDALS = (1350, 1650, 1900)
CLASHES = (("narrow", "wide"), ("ice", "hard drop"), ("narrow", "hard drop"))
SOUNDS = ("count", "lock", "release", "clack", "join", "topple", "topout")
INPUT = BUTTON | BUTTON_2 | BUTTON_3 | LEFT | RIGHT | AIM | AIM << 6 | AIM << 12
TAPE_BYTES = 3584  # twenty pieces, with some 30 moves of the stick for each
EMBLEM = """
......mm........
......mmmm......
......mmmm...ss.
......mm.....ss.
.cc..........ss.
.cc.........sss.
.cccc.......sss.
.cccc..mm.......
.cccc.mmmm.ssss.
.cccc.mmmm.ssss.
wwwww.wwww.wwwww
"""

CLOSED = 8  # in the setup: nobody may join
SOLO = b"\x10"  # the whole setup of the one-player mode


def setup_for(kind: str, value: int) -> bytes:
    """SOLO, or one byte with a bit for each lane that starts with a player, and CLOSED if nobody may join."""
    if kind != "h":
        return b"\1"

    from tapdeck.schedule import SECOND_LINE_UP_HOUR  # late, so that no run has to hold the line-up

    return SOLO if value >= SECOND_LINE_UP_HOUR else bytes([1 | CLOSED])


def card(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "tuple[str, str, str]":
    if setup == SOLO:
        return (
            TITLE,
            "Build up to the flags, three times. Let nothing fall.",
            "Tap to drop. Wait, and it turns",
        )
    return TITLE, PITCH, CONTROLS


def _run_module(setup: bytes) -> str:
    return "tapdeck.games.stackfall." + ("solo" if setup == SOLO else "rules")


RUN_MODULE = _run_module  # `create` imports it, so that the menus need not


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Game":
    if setup == SOLO:
        from tapdeck.games.stackfall.solo import Solo

        return Solo(seed, mods)

    from tapdeck.games.stackfall.rules import StackFall

    return StackFall(seed, mods, setup[0] if setup else 1)
