"""From an open device to a console, with the splash on the way. Unloaded afterwards."""

import gc
import sys

from firmware import memory
from firmware.route import RESTART_MARK, Trail
from tapdeck.canvas import CENTRE, Canvas
from tapdeck.theme import CORAL, DIM, GOLD, LILAC, MINT, NIGHT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device
    from firmware.hardware import Hardware

_PASSING = (__name__, "firmware.restart_note", "tapdeck.theme")


def _splash(device: "Device", restarted: bool) -> None:
    canvas = Canvas(device.surface)
    canvas.fill(NIGHT)
    canvas.rect(68, 24, 36, 8, GOLD)
    canvas.rect(60, 37, 36, 8, CORAL)
    canvas.rect(58, 46, 44, 8, LILAC)
    canvas.rect(54, 55, 52, 8, MINT)
    canvas.text("TAPDECK", 80, 74, TEXT, 2, CENTRE)
    if restarted:
        canvas.text("making room, one moment", 80, 96, DIM, 1, CENTRE)
    device.show(canvas.dirty)


def start(device: "Device") -> "tuple[Hardware, Trail, memory.Memory]":
    if hasattr(gc, "threshold"):
        gc.threshold(8192)  # MicroPython would wait for a full heap, and strew what lives all over it
    restarted = bool(device.kept) and device.kept[: len(RESTART_MARK)] == RESTART_MARK
    _splash(device, restarted)

    from firmware import restart_note  # always: a heap that is full may have no room for its names
    from firmware.hardware import Hardware

    hardware = Hardware(device)
    trail = Trail()
    for name in sys.modules:  # the device holds on to what it needs of the drivers
        if name not in _PASSING and "drivers" not in name and "boards" not in name:
            memory.resident.append(name)
    if restarted:
        restart_note.read(hardware, trail)
    return hardware, trail, memory.Memory(hardware, trail, restarted)
