"""Picks the driver for this runtime. Dropped after start-up."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device


def open_device() -> "Device | None":
    """Set up this board, or say why it cannot run Tapdeck."""
    name = sys.implementation.name
    try:
        # The frame comes before the driver is compiled, while the heap is still in one piece.
        if name == "cpython":
            from firmware.drivers.blinka.start import open_pi

            return open_pi()
        if name == "micropython" and sys.platform == "rp2":
            pixels = bytearray(41280)  # a spare row: framebuf wants whole rows behind a window
            from firmware.drivers.micropython.start import open_pico

            return open_pico(pixels)
        from displayio import Bitmap

        frame = Bitmap(160, 128, 65536)
        from firmware.drivers.circuitpython import start

        deck = start.open_board(frame)
        start.__dict__.clear()  # or one stray pointer would keep all of it
        return deck
    except (ImportError, MemoryError, OSError, RuntimeError, ValueError) as error:
        print("Tapdeck cannot run on this board:", error)
        return None
    finally:
        drop("boards")
        drop("firmware.drivers.")  # the device itself holds on to the code that it needs
        globals().clear()  # and a stray pointer would keep this module


def drop(start: str) -> None:
    """Forget the modules whose names start like this, so that their heap comes back."""
    for name in list(sys.modules):
        if name.startswith(start):
            del sys.modules[name]
            parent, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(parent), child):
                delattr(sys.modules[parent], child)
