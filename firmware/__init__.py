"""The console: frame loop, screens, save, clock and serial shell."""


def main() -> None:
    # Imported here and in this order, so that the frame is allocated first and the splash is up early.
    from firmware.drivers import open_device

    device = open_device()
    if device is None:
        return

    from tapdeck.canvas import Canvas

    canvas = Canvas(device.surface)
    __import__("firmware.splash", None, None, ("draw",)).draw(canvas)
    device.show(canvas.dirty)

    from firmware.console import Console

    Console(device, canvas).serve()
