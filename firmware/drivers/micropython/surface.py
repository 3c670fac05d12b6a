"""A surface on a framebuf. Colours arrive with their bytes swapped, so its memory is ready to send."""

from framebuf import RGB565, FrameBuffer
from micropython import const

from tapdeck.canvas import CLEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    Image = tuple[FrameBuffer, int, int]

_PATCH_PX = const(16)


class FramebufSurface:
    def __init__(self, pixels: bytearray) -> None:
        self.view = memoryview(pixels)[:40960]
        self._frame = FrameBuffer(pixels, 160, 128, RGB565)
        self._rows = [self.view[320 * y : 320 * y + 320] for y in range(128)]
        self._patch = FrameBuffer(bytearray(2 * _PATCH_PX * _PATCH_PX), _PATCH_PX, _PATCH_PX, RGB565)
        self._span: "array[int] | None" = None
        self._span_count = 0
        self._span_frame = self._frame

    def fill(self, colour: int) -> None:
        self._frame.fill(colour)

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        self._frame.fill_rect(x1, y1, x2 - x1, y2 - y1, colour)

    def image(self, width: int, height: int, pixels: "array[int]") -> "Image":
        return FrameBuffer(bytearray(pixels), width, height, RGB565), width, height

    def blit(self, image: "Image", x: int, y: int, x1: int, y1: int, x2: int, y2: int) -> None:
        source, width, height = image
        x2 -= x1
        y2 -= y1
        if x1 and x or y1 and y or x1 + x2 < width and x + x2 < 160 or y1 + y2 < height and y + y2 < 128:
            # framebuf clips only at its own edges, and a window of the frame would be garbage.
            for down in range(0, y2, _PATCH_PX):
                for across in range(0, x2, _PATCH_PX):
                    self._patch.blit(source, -x1 - across, -y1 - down)
                    self._patch.fill_rect(x2 - across, 0, _PATCH_PX, _PATCH_PX, CLEAR)
                    self._patch.fill_rect(0, y2 - down, _PATCH_PX, _PATCH_PX, CLEAR)
                    self._frame.blit(self._patch, x + across, y + down, CLEAR)
        else:
            self._frame.blit(source, x - x1, y - y1, CLEAR)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        # framebuf breaks ties the other way, so it must start from the far end.
        if y1 < y2 if abs(y2 - y1) > abs(x2 - x1) else x1 < x2:
            self._frame.line(x2, y2, x1, y1, colour)
        else:
            self._frame.line(x1, y1, x2, y2, colour)

    def span(self, x: int, y: int, pixels: "array[int]", count: int) -> None:
        if pixels is not self._span or count != self._span_count:
            self._span = pixels
            self._span_count = count
            self._span_frame = FrameBuffer(pixels, count, 1, RGB565)
        self._frame.blit(self._span_frame, x, y)

    def scroll(self, y1: int, y2: int, dy: int) -> None:
        for y in range(y2 - y1):
            y = y2 - 1 - y if dy > 0 else y1 + y
            self._rows[y + dy][:] = self._rows[y]
