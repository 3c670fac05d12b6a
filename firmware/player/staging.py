"""Gets a game's stage ready, and then gives back the heap that doing so took."""

from firmware.hardware import Hardware
from firmware.memory import load, release

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_READERS = ("tapdeck.stage.rigging", "tapdeck.stage.tiling", "tapdeck.sheet")
_BAKERS = ("tapdeck.digits", "tapdeck.sprite")


def settle(
    hardware: Hardware, module: "Any", game: "Any", room: "list[bytearray]", for_a_run: bool = True
) -> None:
    """The sprites are baked into the `room` that was held. Each helper goes as soon as its work is done."""
    release("tapdeck.boxes")
    stage: "Any" = getattr(game, "stage", None)
    if hasattr(stage, "rig"):
        stage.rig(hardware.canvas, room)
        for name in _READERS + (module.__name__ + ".art",):
            release(name)
        if for_a_run:  # between the two, when there is the most room to compile them
            load("firmware.gestures")
            load("firmware.player.pause")
        hardware.canvas.stale = True
        hardware.paint(game)
        for name in _BAKERS:
            release(name)
        if stage.wants_patches:
            stage.patches = load("firmware.drivers.patches").patches_for(hardware.device)
