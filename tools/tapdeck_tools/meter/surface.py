"""A surface that draws nothing, and adds up what the PyGamer's driver would spend on each call."""

from array import array

from tapdeck_tools.meter.tally import Tally

# In ticks of 0.1 us. Each has the driver's own Python in it, but not the call that reaches it.
FILL = 9_800
REGION, REGION_PIXEL = 400, 6.1  # a narrow rectangle: bitmaptools.fill_region
WIDE_PX = 30
ROWS, ROW = 400, 190  # a wide one: a slice assignment for each row
BLIT, BLIT_PIXEL = 570, 12.7
LINE, LINE_PIXEL = 400, 6.7
SPAN, SPAN_PIXEL = 400, 1.0
SCROLL, SCROLL_ROW = 200, 200
IMAGE, IMAGE_PIXEL = 1_000, 6.9


class PricedSurface:
    def __init__(self, tally: Tally) -> None:
        self._tally = tally

    def fill(self, colour: int) -> None:
        self._tally.native += FILL

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        if not 0 <= colour <= 0xFFFF:
            raise ValueError(f"{colour} is not a colour; make colours with tapdeck.canvas.rgb")
        width = x2 - x1
        if width < WIDE_PX:
            self._tally.native += REGION + width * (y2 - y1) * REGION_PIXEL
        else:
            self._tally.native += ROWS + (y2 - y1) * ROW

    def image(self, width: int, height: int, pixels: "array[int]") -> None:
        self._tally.native += IMAGE + width * height * IMAGE_PIXEL

    def blit(self, image: None, x: int, y: int, x1: int, y1: int, x2: int, y2: int) -> None:
        self._tally.native += BLIT + (x2 - x1) * (y2 - y1) * BLIT_PIXEL

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        self._tally.native += LINE + max(abs(x2 - x1), abs(y2 - y1)) * LINE_PIXEL

    def span(self, x: int, y: int, pixels: "array[int]", count: int) -> None:
        self._tally.native += SPAN + count * SPAN_PIXEL

    def scroll(self, y1: int, y2: int, dy: int) -> None:
        self._tally.native += SCROLL + (y2 - y1) * SCROLL_ROW
