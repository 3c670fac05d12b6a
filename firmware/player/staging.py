"""Gets a game's stage ready, and then gives back the heap that doing so took."""

from firmware.hardware import Hardware
from firmware.memory import load, release

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RIGGING = ("tapdeck.stage.rigging", "tapdeck.sheet", "tapdeck.digits", "tapdeck.sprite")


def load_rigging() -> None:
    """Before the game is made, while there is the most room to compile it."""
    for name in _RIGGING:
        load(name)


def rig(hardware: Hardware, module: "Any", game: "Any") -> None:
    """The first picture bakes every sprite. After that, neither the art nor what reads it is needed."""
    hardware.canvas.stale = True
    hardware.paint(game)
    for name in _RIGGING + ("tapdeck.boxes", module.__name__ + ".art"):
        release(name)
    stage: "Any" = getattr(game, "stage", None)
    if getattr(stage, "wants_patches", False):
        stage.patches = load("firmware.drivers.patches").patches_for(hardware.device)
