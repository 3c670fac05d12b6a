"""Sends a small box of the frame. The bus takes only contiguous bytes, so the box is copied out first."""

from struct import pack_into

from bitmaptools import blit
from displayio import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.circuitpython.handheld import Handheld


class PatchSender:
    def __init__(self, device: "Handheld", size_px: int) -> None:
        self._frame = device.surface.frame
        self._send = device.send
        self._left = device.columns[0] << 8 | device.columns[1]
        self._top = device.top
        self._window = device.rows
        self._width = size_px
        self._copy = Bitmap(size_px, size_px, 65536)
        pixels = memoryview(self._copy)  # type: ignore[arg-type]  # the published stub leaves the buffer out
        self._heads = [pixels[: size_px * height] for height in range(size_px + 1)]

    def send(self, x: int, y: int, height: int) -> None:
        send = self._send
        window = self._window
        blit(self._copy, self._frame, 0, 0, x1=x, y1=y, x2=x + self._width, y2=y + height)
        x += self._left
        y += self._top
        pack_into(">HH", window, 0, x, x + self._width - 1)
        send(0x2A, window)
        pack_into(">HH", window, 0, y, y + height - 1)
        send(0x2B, window)
        send(0x2C, self._heads[height])
