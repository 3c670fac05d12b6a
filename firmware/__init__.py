"""The console: frame loop, screens, save, clock and serial shell."""

import gc


def main() -> None:
    # CircuitPython collects after every import. MicroPython waits until the heap is full, and by then
    # what lives on is strewn all over it.
    if hasattr(gc, "threshold"):
        gc.threshold(8192)

    # Imported here and in this order, so that the frame is allocated first and the splash is up early.
    from firmware.drivers import open_device

    device = open_device()
    if device is None:
        return

    canvas = __import__("firmware.splash", None, None, ("show",)).show(device)

    from firmware.console import Console

    Console(device, canvas).serve()
