"""A surface on a 16-bit Bitmap."""

import gc

from bitmaptools import arrayblit, blit, draw_line, fill_region
from displayio import Bitmap
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable

_SMALL_PIXELS = const(100)  # such an image fits almost any hole
_CLEAR = const(0x1FF8)  # tapdeck.canvas.CLEAR


class BitmapSurface:
    # Filled in by `start`.
    frame: Bitmap
    view: memoryview
    fill: "Callable[[int], None]"
    rows: "list[memoryview]"  # a store into one view of the whole frame would move all that follows it
    ink: Bitmap  # one row
    inks: "list[memoryview]"  # at n, its first 8n pixels (from 32 up)
    whole: slice
    cuts: "dict[int, slice] | None"  # slices to use again, where making one is garbage (before 10.2)
    misses = 0

    def __getitem__(self, cut: slice) -> slice:
        return cut

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        # fill_region costs 0.6 us a pixel; copying costs about 18 us a row and 100 us to set up.
        if x2 - x1 < 40 or (x2 - x1 - 32) * (y2 - y1) < 160:
            fill_region(self.frame, x1, y1, x2, y2, colour)
        else:
            self._copy_rows(x1, y1, x2, y2, colour)

    def _copy_rows(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        # From an odd pixel the board copies bytes, not words. Moving it pays later if it leaves 7 over.
        if x2 & 1 and y2 - y1 > (5 if x2 - x1 & 7 else 20):
            x2 -= 1
            fill_region(self.frame, x2, y1, x2 + 1, y2, colour)
        left = x1 + (x2 - x1 & 7)
        if left > x1:
            fill_region(self.frame, x1, y1, left, y2, colour)
        self.ink.fill(colour)
        ink = self.inks[x2 - left >> 3]
        rows = self.rows
        cuts = self.cuts
        if cuts is None:
            for y in range(y1, y2):
                rows[y][left:x2] = ink
        else:
            x1 = left * 161 + x2
            cut = cuts.get(x1)
            if cut is None:
                cut = self[left:x2]
                self.misses = self.misses + 1 & 127
                if not self.misses:  # start afresh now and then: evicting one would make a tuple
                    cuts.clear()
                if len(cuts) < 23:
                    try:
                        cuts[x1] = cut
                    except MemoryError:
                        pass  # it is only a cache, and no reason to end a run
            for y in range(y1, y2):
                rows[y][cut] = ink

    def image(self, width: int, height: int, pixels: "array[int]") -> Bitmap:
        if width * height > _SMALL_PIXELS:
            gc.collect()  # images strewn among garbage would leave no hole large enough for the next
        image = Bitmap(width, height, 65536)
        arrayblit(image, pixels, 0, 0, width, height)
        return image

    def blit(self, image: Bitmap, x: int, y: int, x1: int, y1: int, x2: int, y2: int) -> None:
        if x1 or y1 or x2 & 1 or x2 != image.width:
            blit(self.frame, image, x, y, x1=x1, y1=y1, x2=x2, y2=y2, skip_source_index=_CLEAR)
        else:  # whole rows with no padding between them go in half the time
            arrayblit(self.frame, image, x, y, x + x2, y + y2, _CLEAR)  # type: ignore[arg-type]  # a buffer

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        draw_line(self.frame, x1, y1, x2, y2, colour)

    def span(self, x: int, y: int, pixels: "array[int]", count: int) -> None:
        if count == len(pixels) == 160:
            self.rows[y][self.whole] = pixels
        else:
            arrayblit(self.frame, pixels, x, y, x + count, y + 1)

    def scroll(self, y1: int, y2: int, dy: int) -> None:
        rows = self.rows
        whole = self.whole
        if dy > 0:
            for y in range(y2 - 1, y1 - 1, -1):
                rows[y + dy][whole] = rows[y]
        else:
            for y in range(y1, y2):
                rows[y + dy][whole] = rows[y]
