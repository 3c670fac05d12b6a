"""Lets a game's stage send small boxes, on the boards that gain by it."""

import sys

from tapdeck.stage.patches import PATCH_PX, Patches

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def patches_for(device: "Any") -> "Patches | None":
    """None where the frame goes through displayio, and on the runtimes whose buses are faster."""
    if sys.implementation.name != "circuitpython" or device.refresh:
        return None
    from firmware.drivers.circuitpython.patches import PatchSender

    return Patches(PatchSender(device, PATCH_PX).send)
