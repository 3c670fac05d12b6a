"""The first picture after power-on. The logo needs no canvas, so it is up before that is compiled."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device
    from tapdeck.canvas import Canvas


def show(device: "Device") -> "Canvas":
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
    canvas.text("one button, every day", 80, 96, rgb(152, 148, 200), 1, CENTRE)
    device.show(canvas.dirty)
    return canvas
