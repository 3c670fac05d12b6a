"""The first picture, shown before the rest of the console is loaded."""

from firmware.memory import was_restarted
from tapdeck.canvas import CENTRE, Canvas
from tapdeck.theme import CORAL, DIM, GOLD, LILAC, MINT, NIGHT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device


def show(device: "Device") -> None:
    canvas = Canvas(device.surface)
    canvas.fill(NIGHT)
    canvas.rect(68, 24, 36, 8, GOLD)
    canvas.rect(60, 37, 36, 8, CORAL)
    canvas.rect(58, 46, 44, 8, LILAC)
    canvas.rect(54, 55, 52, 8, MINT)
    canvas.text("TAPDECK", 80, 74, TEXT, 2, CENTRE)
    motto = "making room, one moment" if was_restarted(device) else "one button, every day"
    canvas.text(motto, 80, 96, DIM, 1, CENTRE)
    device.show(canvas.dirty)
