"""Picks the driver for this runtime."""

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
        from firmware.drivers.circuitpython.start import open_board

        return open_board(frame)
    except (ImportError, OSError, RuntimeError, ValueError) as error:
        print("Tapdeck cannot run on this board:", error)
        return None


def secure_save() -> None:
    """For boot.py: copy a save that was made on USB to a file, while the drive can still be written."""
    if sys.implementation.name == "circuitpython":
        from firmware.drivers.circuitpython.saves import read_saves

        read_saves()
