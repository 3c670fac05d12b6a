"""An ST7735, ST7789 or ILI9341 that knows only the command bytes it has been sent."""

import random
from functools import cache

from PIL import Image, ImageChops

from tapdeck_emulator.hardware.models import Glass
from tapdeck_emulator.picture import from_rgb565

_MIRROR_ROWS, _MIRROR_COLUMNS, _EXCHANGE, _BGR = 0x80, 0x40, 0x20, 0x08
_TURN = _MIRROR_ROWS | _MIRROR_COLUMNS | _EXCHANGE
SET_COLUMNS, SET_ROWS, WRITE = 0x2A, 0x2B, 0x2C


@cache
def _noise(size: int) -> bytes:
    return random.Random(0).randbytes(size)


def mounted(
    memory: tuple[int, int], upright: int, corner: tuple[int, int], size: tuple[int, int], inverted: bool
) -> Glass:
    """The glass on which a window of this corner and size, sent under `upright`, is all that is seen."""
    order = -1 if upright & _EXCHANGE else 1
    (x, y), (width, height) = corner[::order], size[::order]
    x = memory[0] - x - width if upright & _MIRROR_COLUMNS else x
    y = memory[1] - y - height if upright & _MIRROR_ROWS else y
    return Glass(memory, (x, y, width, height), upright, inverted)


def extent(memory: tuple[int, int], order: int) -> tuple[int, int]:
    """The columns and rows that a controller has under a MADCTL value."""
    columns, rows = memory
    return (rows, columns) if order & _EXCHANGE else (columns, rows)


class Panel:
    def __init__(self, glass: Glass) -> None:
        self._glass = glass
        # The memory is kept the way up that it is seen, which makes the usual write a plain copy.
        self._width, height = extent(glass.memory, glass.upright)
        self._memory = bytearray(_noise(2 * self._width * height))
        x, y, width, height = glass.visible
        xs, ys = zip(self._seen(x, y), self._seen(x + width - 1, y + height - 1), strict=True)
        self._corner = min(xs), min(ys)
        self.size = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        self.lit = True
        self.pixels_received = 0
        self.reset()

    def reset(self) -> None:
        self._awake = self._on = self._inverted = self._sixteen_bits = False
        self._order = self._code = self._written = 0
        self._pending = b""
        self._window = {SET_COLUMNS: (0, self._glass.memory[0] - 1), SET_ROWS: (0, self._glass.memory[1] - 1)}

    def _mirror(self, x: int, y: int, order: int) -> tuple[int, int]:
        columns, rows = self._glass.memory
        return columns - 1 - x if order & _MIRROR_COLUMNS else x, rows - 1 - y if order & _MIRROR_ROWS else y

    def _seen(self, x: int, y: int) -> tuple[int, int]:
        """Where a cell of the controller's memory is, for someone who holds the board upright."""
        x, y = self._mirror(x, y, self._glass.upright)
        return (y, x) if self._glass.upright & _EXCHANGE else (x, y)

    def command(self, code: int) -> None:
        self._code = code
        self._pending = b""
        if code == WRITE:
            self._written = 0
        elif code == 0x01:
            self.reset()
        elif code in (0x10, 0x11):
            self._awake = code == 0x11
        elif code in (0x20, 0x21):
            self._inverted = code == 0x21
        elif code in (0x28, 0x29):
            self._on = code == 0x29

    def data(self, data: bytes) -> bool:
        """Take the bytes that follow a command. True if they were pixels."""
        data = self._pending + data
        if self._code == WRITE:
            even = len(data) & ~1
            self._pending = data[even:]
            self.pixels_received += even // 2
            if self._sixteen_bits:
                self._write(data[:even])
            return True
        self._pending = data[:4]
        if self._code in self._window and len(data) >= 4:
            self._window[self._code] = data[0] << 8 | data[1], data[2] << 8 | data[3]
        elif self._code == 0x36 and data:
            self._order = data[0]
        elif self._code == 0x3A and data:
            self._sixteen_bits = data[0] & 7 == 5
        return False

    def _write(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._window[SET_COLUMNS], self._window[SET_ROWS]
        width, height = right - left + 1, bottom - top + 1
        if width <= 0 or height <= 0:
            return
        columns, rows = extent(self._glass.memory, self._order)
        straight = not (self._order ^ self._glass.upright) & _TURN
        at = 0
        while at < len(data):
            y, x = divmod(self._written % (width * height), width)  # a full window starts again
            count = min(width - x, (len(data) - at) // 2)
            x += left
            y += top
            kept = min(count, columns - x) if y < rows else 0
            if straight and kept > 0:
                start = 2 * (y * self._width + x)
                self._memory[start : start + 2 * kept] = data[at : at + 2 * kept]
            else:
                for i in range(kept):
                    self._put(x + i, y, data[at + 2 * i : at + 2 * i + 2])
            at += 2 * count
            self._written += count

    def _put(self, column: int, row: int, pixel: bytes) -> None:
        x, y = (row, column) if self._order & _EXCHANGE else (column, row)
        x, y = self._seen(*self._mirror(x, y, self._order))
        start = 2 * (y * self._width + x)
        self._memory[start : start + 2] = pixel

    def picture(self) -> Image.Image:
        if not (self._awake and self._on and self.lit):
            return Image.new("RGB", self.size)
        (x, y), (width, height) = self._corner, self.size
        rows = self._memory[2 * y * self._width : 2 * (y + height) * self._width]
        picture = from_rgb565(bytes(rows), (self._width, height)).crop((x, 0, x + width, height))
        if (self._order ^ self._glass.upright) & _BGR:
            picture = Image.merge("RGB", picture.split()[::-1])
        return picture if self._inverted == self._glass.inverted else ImageChops.invert(picture)
