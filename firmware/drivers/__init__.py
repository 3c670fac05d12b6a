"""The only code that touches hardware."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.device import Device


def open_device() -> "Device | None":
    """Set up this board, or say why it cannot run Tapdeck."""
    runtime = sys.implementation.name
    try:
        # The frame comes before any import, while the heap is still in one piece.
        if runtime == "cpython":
            from firmware.drivers.blinka.start import open_pi

            return open_pi()
        if runtime == "micropython" and sys.platform == "rp2":
            pixels = bytearray(41280)  # a spare row: framebuf wants whole rows behind a window
            from firmware.drivers.micropython.start import open_pico

            return open_pico(pixels)
        from displayio import Bitmap

        frame = Bitmap(160, 128, 65536)
        from firmware.drivers.circuitpython.start import open_board

        return open_board(frame)
    except (ImportError, MemoryError, NotImplementedError) as error:
        print("Tapdeck cannot run on this board:", error)
        return None
    finally:
        drop("boards")
        drop(__name__ + ".layout")
        for runtime in ("circuitpython", "micropython", "blinka"):
            drop(__name__ + "." + runtime + ".start")


def drop(prefix: str) -> None:
    """Forget the modules whose names start like this, so that their heap comes back."""
    for name in list(sys.modules):
        if name.startswith(prefix):
            del sys.modules[name]
            package, _, leaf = name.rpartition(".")
            if hasattr(sys.modules.get(package), leaf):
                delattr(sys.modules[package], leaf)
