"""From power-on to a Console, with the splash on the way. Dropped afterwards."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.drivers.device import Device
    from tapdeck.canvas import Canvas


def open_console() -> "Console | None":
    # CircuitPython collects after every import. MicroPython waits until the heap is full, and by then
    # what lives on is strewn all over it.
    if hasattr(gc, "threshold"):
        gc.threshold(8192)

    # Imported here and in this order, so that the frame is allocated first and the splash is up early.
    from firmware.drivers.detect import open_device

    device = open_device()
    if device is None:
        return None
    device.mute(False)
    marked = device.kept and device.kept[:7] == b"Tapdeck"  # by `handover.leave`
    canvas = _splash(device, "making room, one moment" if marked else "one button, every day")

    from firmware.console import Console, borrow, unload

    unload(__name__)
    console = Console(device, canvas)
    if marked:
        borrow("firmware.handover").take(console)
        return console
    console.saved = {}
    console.stored = (0, 0, 0)
    console.notice = console.folder = ""
    console.shift_s = console.offset_min = 0
    console.minutes_known = False
    console.outcome = None
    console.wake = "menu"
    console.cursors = {}
    return console


def _splash(device: "Device", text: str) -> "Canvas":
    """The logo needs no canvas, so it is up before that is compiled."""
    surface = device.surface
    surface.fill(0x8510)  # night
    surface.rect(68, 24, 104, 32, 0x8CFE)  # gold
    surface.rect(60, 37, 96, 45, 0x11FC)  # coral
    surface.rect(58, 46, 102, 54, 0x9FB4)  # lilac
    surface.rect(54, 55, 106, 63, 0x1777)  # mint
    device.show(0xFFFF)

    from tapdeck.canvas import CENTRE, Canvas, rgb

    canvas = Canvas(surface)
    canvas.text("TAPDECK", 80, 74, rgb(248, 244, 255), 2, CENTRE)
    canvas.text(text, 80, 96, rgb(152, 148, 200), 1, CENTRE)
    device.show(canvas.dirty)
    return canvas
