"""Stack Fall: three lanes of tumbling tetrominoes, for one to three players."""

from tapdeck.game import AIM, BUTTON, BUTTON_2, BUTTON_3, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.stackfall.rules import StackFall

TITLE = "Stack Fall"
PITCH = "Balance 20 pieces. Let none fall off the floor."
CONTROLS = "Tap to stop or start the drift"
RULES = 1
MODS = ("narrow", "wide", "ice", "rush", "fast drift", "hard drop", "moon", "on end")
CLASHES = (("narrow", "wide"), ("ice", "hard drop"), ("narrow", "hard drop"))
SOUNDS = ("pip", "lock", "release", "clack", "join", "topple", "topout")
INPUT = BUTTON | BUTTON_2 | BUTTON_3 | LEFT | RIGHT | AIM | AIM << 6 | AIM << 12
TAPE_BYTES = 3584  # twenty pieces, with some 30 moves of the stick for each
RUN_MODULE = "tapdeck.games.stackfall.rules"  # `create` imports it, so that the menus need not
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


def setup_for(kind: str, value: int) -> bytes:
    """One byte: a bit for each lane that starts with a player, and CLOSED if nobody may join."""
    return bytes([1 | CLOSED if kind == "h" else 1])


def create(seed: int, mods: "tuple[str, ...]", setup: bytes) -> "StackFall":
    from tapdeck.games.stackfall.rules import StackFall

    return StackFall(seed, mods, setup[0] if setup else 1)
