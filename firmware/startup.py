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


def _splash(device: "Device", motto: str) -> None:
    canvas = Canvas(device.surface)
    canvas.fill(NIGHT)
    canvas.rect(68, 24, 36, 8, GOLD)
    canvas.rect(60, 37, 36, 8, CORAL)
    canvas.rect(58, 46, 44, 8, LILAC)
    canvas.rect(54, 55, 52, 8, MINT)
    canvas.text("TAPDECK", 80, 74, TEXT, 2, CENTRE)
    canvas.text(motto, 80, 96, DIM, 1, CENTRE)
    device.show(canvas.dirty)


def start(device: "Device") -> "tuple[Hardware, Trail, memory.Memory]":
    if hasattr(gc, "threshold"):
        gc.threshold(8192)  # MicroPython would wait for a full heap, and strew what lives all over it
    restarted = bool(device.kept) and device.kept[: len(RESTART_MARK)] == RESTART_MARK
    _splash(device, "making room, one moment" if restarted else "one button, every day")
    memory.release("boards")
    memory.release("firmware.drivers")  # the device holds on to the code that it needs

    from firmware.hardware import Hardware

    memory.load("tapdeck.build")  # tickets outlive the screens that make them
    memory.load("tapdeck.ticket")
    memory.resident.extend([name for name in sys.modules if name != __name__])
    hardware = Hardware(device)
    trail = Trail()
    with memory.Loan():
        note = memory.load("firmware.restart_note")  # always, since a full heap has no room for new names
        if restarted:
            note.read(hardware, trail)
    return hardware, trail, memory.Memory(hardware, trail, restarted)
