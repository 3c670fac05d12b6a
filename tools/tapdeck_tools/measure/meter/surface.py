"""A surface that draws nothing, and adds up what the PyGamer's driver would spend on each call.

It follows firmware/drivers/circuitpython/surface.py, and a test holds the two together.
"""

from array import array

from tapdeck.canvas import WIDTH
from tapdeck_tools.measure.meter.tally import Tally

# In ticks of 0.1 us, with the driver's own Python but not the call that reaches it.
FILL = 9_700
REGION, REGION_PIXEL = 420, 6.1  # bitmaptools.fill_region
COPY, ROW = 800, 130  # a wide rectangle is copied into each row's memoryview
MOVE_PIXEL, ODD_MOVE_PIXEL = 0.42, 1.32  # such a copy also moves the rest of its row, slowly if unaligned
BLIT, BLIT_PIXEL = 650, 12.7
ARRAY, ARRAY_PIXEL = 450, 6.9  # bitmaptools.arrayblit
LINE, LINE_PIXEL = 380, 6.9
WHOLE_ROW = 260


class PricedSurface:
    def __init__(self, tally: Tally) -> None:
        self._tally = tally

    def fill(self, colour: int) -> None:
        _require_colour(colour)
        self._tally.native += FILL

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        if not 0 <= colour <= 0xFFFF:
            _require_colour(colour)
        width, height = x2 - x1, y2 - y1
        if width < 40 or (width - 32) * height < 160:
            self._tally.native += REGION + width * height * REGION_PIXEL
            return
        if x2 & 1 and height > (5 if width & 7 else 20):
            self._tally.native += REGION + height * REGION_PIXEL
            x2 -= 1
        if spare := x2 - x1 & 7:
            self._tally.native += REGION + spare * height * REGION_PIXEL
        moved = (WIDTH - x1 - spare) * (ODD_MOVE_PIXEL if x2 & 1 else MOVE_PIXEL)
        self._tally.native += COPY + height * (ROW + moved)

    def image(self, width: int, height: int, pixels: "array[int]") -> None:
        self._tally.native += 2 * ARRAY + width * height * ARRAY_PIXEL

    def blit(self, image: None, x: int, y: int, x1: int, y1: int, x2: int, y2: int) -> None:
        self._tally.native += BLIT + (x2 - x1) * (y2 - y1) * BLIT_PIXEL

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        _require_colour(colour)
        self._tally.native += LINE + max(abs(x2 - x1), abs(y2 - y1)) * LINE_PIXEL

    def span(self, x: int, y: int, pixels: "array[int]", count: int) -> None:
        self._tally.native += WHOLE_ROW if count == len(pixels) == WIDTH else ARRAY + count * ARRAY_PIXEL

    def scroll(self, y1: int, y2: int, dy: int) -> None:
        self._tally.native += (y2 - y1) * WHOLE_ROW


def _require_colour(colour: int) -> None:
    if not 0 <= colour <= 0xFFFF:
        raise ValueError(f"{colour} is not a colour; make colours with tapdeck.canvas.rgb")
