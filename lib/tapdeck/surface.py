"""A surface in plain Python: the reference for every driver, and the one that desktops draw on."""

from array import array

from tapdeck.canvas import CLEAR, HEIGHT, WIDTH
from tapdeck.shapes import trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    Image = list[list[tuple[int, array[int]]]]  # per row: (x, colours) of each opaque run


class MemorySurface:
    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.width = width
        self.height = height
        self.pixels = array("H", bytearray(2 * width * height))

    @property
    def view(self) -> memoryview:
        return memoryview(self.pixels)

    def fill(self, colour: int) -> None:
        self.rect(0, 0, self.width, self.height, colour)

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        pixels = self.pixels
        width = x2 - x1
        row = array("H", [colour] * width)
        for at in range(y1 * self.width + x1, y2 * self.width, self.width):
            pixels[at : at + width] = row

    def image(self, width: int, height: int, pixels: "array[int]") -> "Image":
        rows = []
        for at in range(0, width * height, width):
            runs = []
            start = 0
            for x in range(width + 1):
                if x == width or pixels[at + x] == CLEAR:
                    if start < x:
                        runs.append((start, pixels[at + start : at + x]))
                    start = x + 1
            rows.append(runs)
        return rows

    def blit(self, image: "Image", x: int, y: int, x1: int, y1: int, x2: int, y2: int) -> None:
        at = y * self.width + x - x1
        for row in range(y1, y2):
            for start, run in image[row]:
                left = max(start, x1)
                right = min(start + len(run), x2)
                if left < right:
                    self.pixels[at + left : at + right] = run[left - start : right - start]
            at += self.width

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        trace(self, x1, y1, x2, y2, colour)

    def span(self, x: int, y: int, pixels: "array[int]", count: int) -> None:
        at = y * self.width + x
        self.pixels[at : at + count] = pixels[:count]

    def scroll(self, y1: int, y2: int, dy: int) -> None:
        width = self.width
        self.pixels[(y1 + dy) * width : (y2 + dy) * width] = self.pixels[y1 * width : y2 * width]
