"""MicroPython's framebuf, in the RGB565 format. It clips in silence."""

from array import array

RGB565 = 1


class FrameBuffer:
    def __init__(self, buffer: bytearray, width: int, height: int, format: int, stride: int = 0, /) -> None:
        self._width, self._height, self._stride = width, height, stride or width
        data = memoryview(buffer).cast("B")
        if format != RGB565 or min(width, height) < 1 or len(data) < 2 * self._stride * height:
            raise ValueError
        self._pixels = data[: len(data) & ~1].cast("H")

    def fill(self, colour: int, /) -> None:
        self.fill_rect(0, 0, self._width, self._height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None:
        left, right = max(x, 0), min(x + width, self._width)
        if left < right:
            ink = array("H", [colour & 0xFFFF]) * (right - left)
            for row in range(max(y, 0), min(y + height, self._height)):
                self._pixels[row * self._stride + left : row * self._stride + right] = ink

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int, /) -> None:
        steps = max(abs(x2 - x1), abs(y2 - y1), 1)
        for i in range(steps + 1):
            # Each coordinate is rounded half away from the start.
            dx, dy = ((2 * i * abs(span) + steps) // (2 * steps) for span in (x2 - x1, y2 - y1))
            self.fill_rect(x1 + dx if x2 > x1 else x1 - dx, y1 + dy if y2 > y1 else y1 - dy, 1, 1, colour)

    def blit(self, source: "FrameBuffer", x: int, y: int, key: int = -1, /) -> None:
        left, right = max(x, 0), min(x + source._width, self._width)
        for row in range(max(y, 0), min(y + source._height, self._height)):
            start = (row - y) * source._stride - x
            for column in range(left, right):
                if (colour := source._pixels[start + column]) != key:
                    self._pixels[row * self._stride + column] = colour
