"""Paints pieces that are not level, at either size: filled row by row, and then outlined."""

from micropython import const

from tapdeck.fixed import sin
from tapdeck.games.stackfall.tower import LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stackfall.shapes import Shape

_EDGE = const(62)  # added to stored pixels, so that those off the screen fit a byte too


class Tilted:
    """`shift` is 1 for cells of 6 px and 0 for cells of 12. Measure a piece in each draw that paints it."""

    def __init__(self, shift: int) -> None:
        self._shift = shift
        self._corners = bytearray(16 * (LIMIT + 1))
        self._rows = bytearray(4 * 48 >> shift)  # each row's spans, two at most: left, right, left, right
        # The box of the piece last measured.
        self.left = 0
        self.top = 0
        self.right = 0
        self.bottom = 0

    def measure(self, index: int, shape: "Shape", x: int, y: int, angle: int) -> None:
        """Find the corners. `x` and `y` are in twelfths of a cell, and `angle` in 256ths of a turn."""
        c = sin(angle + 64 << 8)
        s = sin(angle << 8)
        outline = shape.outline
        corners = self._corners
        shift = self._shift
        left = top = 255
        right = bottom = -255
        for i in range(0, len(outline), 2):
            to = x + (outline[i] * c - outline[i + 1] * s >> 12) >> shift
            corners[16 * index + i] = to + _EDGE
            if to < left:
                left = to
            if to > right:
                right = to
            to = y + (-outline[i] * s - outline[i + 1] * c >> 12) >> shift
            corners[16 * index + i + 1] = to + _EDGE
            if to < top:
                top = to
            if to > bottom:
                bottom = to
        self.left = left
        self.top = top
        self.right = right + 1
        self.bottom = bottom + 1

    def fill(self, canvas: "Canvas", index: int, size: int, colour: int) -> None:
        """Paint the inside of an outline of `size` numbers, within the clip.

        A large piece is painted two rows at a time, and its outline hides the difference.
        """
        corners = self._corners
        rows = self._rows
        count = len(rows)
        odd = 1 - self._shift
        x2 = corners[16 * index + size - 2]
        y2 = corners[16 * index + size - 1]
        first = canvas.top + _EDGE - (canvas.top + _EDGE - y2 & odd)  # the rows pair up from a corner
        top = canvas.bottom + _EDGE
        bottom = first
        for i in range(16 * index, 16 * index + size, 2):
            x1 = x2
            y1 = y2
            x2 = corners[i]
            y2 = corners[i + 1]
            # The outline runs anticlockwise, so an edge that climbs is the right end of a span.
            side = y2 < y1
            y = max(y2 if side else y1, first)
            y += y - first & odd
            high = min(y1 if side else y2, canvas.bottom + _EDGE)
            if y < high:
                slope = (x2 - x1 << 8) // (y2 - y1)
                x = (x1 << 8) + (y - y1) * slope + odd * slope // 2 + 128
                top = min(top, y)
                bottom = max(bottom, high)
                while y < high:
                    at = 4 * y % count + side
                    rows[at + 2 if rows[at] else at] = x >> 8
                    x += slope << odd
                    y += 1 + odd
        while top < bottom:
            self._paint_row(canvas, top, odd, colour)
            top += 1 + odd

    def _paint_row(self, canvas: "Canvas", y: int, odd: int, colour: int) -> None:
        rows = self._rows
        at = 4 * y % len(rows)
        if rows[at + 2] and (rows[at] < rows[at + 2]) != (rows[at + 1] < rows[at + 3]):
            rows[at], rows[at + 2] = rows[at + 2], rows[at]
        while rows[at]:
            canvas.rect(rows[at] - _EDGE, y - _EDGE, rows[at + 1] - rows[at] + 1, 1 + odd, colour)
            rows[at] = rows[at + 1] = 0
            at ^= 2

    def outline(self, canvas: "Canvas", index: int, size: int, colour: int) -> None:
        """Draw the edges. Where one is cut decides its pixels, so the clip must always be the whole lane."""
        corners = self._corners
        x2 = corners[16 * index + size - 2] - _EDGE
        y2 = corners[16 * index + size - 1] - _EDGE
        inside = canvas.left <= x2 < canvas.right and canvas.top <= y2 < canvas.bottom
        for i in range(16 * index, 16 * index + size, 2):
            x1 = x2
            y1 = y2
            x2 = corners[i] - _EDGE
            y2 = corners[i + 1] - _EDGE
            whole = inside
            inside = canvas.left <= x2 < canvas.right and canvas.top <= y2 < canvas.bottom
            if whole and inside:
                canvas.surface.line(x1, y1, x2, y2, colour)
            else:
                self._cut(canvas, x1, y1, x2, y2, colour)

    def _cut(self, canvas: "Canvas", x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        """Draw the part of a line that is in the clip: cut it across, swap the axes, and cut again."""
        low = canvas.left
        high = canvas.right - 1
        for _ in (0, 1):
            if x1 > x2:
                x1, x2 = x2, x1
                y1, y2 = y2, y1
            if x2 < low or x1 > high:
                return
            if x1 < low:
                y1 += (low - x1) * (y2 - y1) // (x2 - x1)
                x1 = low
            if x2 > high:
                y2 -= (x2 - high) * (y2 - y1) // (x2 - x1)
                x2 = high
            x1, y1 = y1, x1
            x2, y2 = y2, x2
            low = canvas.top
            high = canvas.bottom - 1
        canvas.surface.line(x1, y1, x2, y2, colour)
