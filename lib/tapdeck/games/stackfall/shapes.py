"""The seven tetrominoes, and the floor."""

from array import array

from micropython import const

NAMES = "IOTLJSZ"
_TRIM = const(82)  # off each side, so that a piece slides down a gap of its own width

# Digits are half cells. Each row: boxes (left, bottom, right, top), of which a third is only painted;
# the outline, anticlockwise; the centre of mass in quarter cells; inertia over mass in 1/256.
# It is one text, which takes less heap than tuples would.
_TABLE = """
0082 00808202 8 2 363
0044 00404404 4 4 171
00622144 0060624244242202 6 3 219
00624164 006064444202 7 3 267
00620124 006062222404 5 3 267
004222642143 0040426264242202 6 4 235
206202442143 2060624244040222 6 4 235
"""


def _points(digits: str, x_q2: int, y_q2: int, turns: int) -> "array[int]":
    points = array("b", bytearray(len(digits)))
    for i in range(0, len(digits), 2):
        x = int(digits[i]) * 6 - x_q2 * 3
        y = int(digits[i + 1]) * 6 - y_q2 * 3
        for _ in range(turns):
            x, y = -y, x
        points[i] = x
        points[i + 1] = y
    return points


class Shape:
    """A tetromino turned by some quarters, about its centre of mass.

    `boxes` holds x, y, half width and half height in 1/4096 cell. `left`, `right`, `bottom` and `top`
    are in half pixels, as is the `outline`, which runs half a pixel in. `rects` are pixels to paint
    from the top left: each box, then each box's inside.
    """

    def __init__(self, kind: int, turns: int) -> None:
        boxes, outline, *numbers = _TABLE.split("\n")[kind + 1].split()
        x_q2, y_q2, self.inertia_q8 = map(int, numbers)
        at = _points(outline, x_q2, y_q2, turns)
        self.outline = array("b", at)
        self.left = 0
        self.right = 0
        self.bottom = 0
        self.top = 0
        for i in range(len(at)):
            if i & 1:
                self.bottom = min(self.bottom, at[i])
                self.top = max(self.top, at[i])
            else:
                self.left = min(self.left, at[i])
                self.right = max(self.right, at[i])
            # The corners before and after this one tell which way is in.
            ahead = at[((i ^ 1) + 2) % len(at)] > at[(i ^ 1) - 2]
            self.outline[i] += 1 if ahead == bool(i & 1) else -1
        at = _points(boxes, x_q2, y_q2, turns)
        solid = []
        edges = insides = b""
        for i in range(0, len(at), 4):
            x = at[i] + at[i + 2]
            y = at[i + 1] + at[i + 3]
            width = abs(at[i] - at[i + 2])
            height = abs(at[i + 1] - at[i + 3])
            left = x - width - 2 * self.left >> 2
            top = 2 * self.top - y - height >> 2
            insides += bytes((left + 1, top + 1, width // 2 - 2, height // 2 - 2))
            if i < 8:
                edges += bytes((left, top, width // 2, height // 2))
                solid += [x * 512 // 3, y * 512 // 3, width * 512 // 3 - _TRIM, height * 512 // 3]
        self.boxes = array("h", solid)
        self.rects = edges + insides


def floor(cells: int) -> Shape:
    """A slab one cell thick."""
    slab = Shape(0, 0)
    slab.boxes[2] = cells << 11
    slab.left = -6 * cells
    slab.right = 6 * cells
    return slab
