"""Paints one lane's pieces, keeping the settled pile in the frame.

Pieces are filled in order. The outlines of tilted ones, all of one colour, go on top, so one can be
drawn again whole without harming its neighbours.
"""

from array import array

from micropython import const

from tapdeck.canvas import rgb
from tapdeck.games.stackfall.lane import AIMED, LOCKED
from tapdeck.games.stackfall.tower import LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stackfall.lane import Lane
    from tapdeck.games.stackfall.shapes import Shape
    from tapdeck.games.stackfall.tilted import Tilted

_WIDTH = const(52)
_TOP = const(10)
_BOTTOM = const(110)
_FLOOR_Y = const(100)
_EDGE = const(32)  # added to stored pixels, so that those off the screen fit a byte too
_AREA = const(84)  # where the area to mend is among the boxes
_WHITE = const(0xFFFF)


class Painter:
    def __init__(self, left: int, colour: "tuple[int, int, int]", tilted: "Tilted") -> None:
        red, green, blue = colour
        self.colour = rgb(red, green, blue)
        self._fill = rgb(red // 3, green // 3, blue // 3)
        self._left = left
        self._looks = array("i", bytearray(4 * (LIMIT + 1)))
        self._boxes = bytearray(4 * (LIMIT + 2))  # as drawn: left, top, right, bottom; then the area to mend
        self._tilted = tilted
        self._seen = 0
        self._sweeps = 0
        self._beam = 0

    def draw(self, canvas: "Canvas", lane: "Lane") -> None:
        seen = lane.changes
        stale = canvas.stale
        if seen == self._seen and not stale:
            return
        tower = lane.tower
        looks = self._looks
        boxes = self._boxes
        if self._beam and not stale:
            self._shine(canvas, 0)
        boxes[_AREA] = boxes[_AREA + 1] = 255
        boxes[_AREA + 2] = boxes[_AREA + 3] = 0
        count = tower.count
        forced = lane.sweeps != self._sweeps  # the same looks may now be other shapes'
        if forced:
            self._sweeps = lane.sweeps
            count = LIMIT
        self._seen = seen
        changed = i = 0
        for look in lane.looks:
            if look != looks[i] or forced:
                if looks[i]:
                    self._cover(4 * i)
                looks[i] = look
                if look:
                    self._measure(tower.shape[i], look, i)
                    self._cover(4 * i)
                    changed |= 1 << i
            if i == count:
                break
            i += 1
        left = max(boxes[_AREA] - _EDGE, self._left)
        top = max(boxes[_AREA + 1] - _EDGE, _TOP)
        right = min(boxes[_AREA + 2] - _EDGE, self._left + _WIDTH)
        bottom = min(boxes[_AREA + 3] - _EDGE, _BOTTOM)
        if stale:
            left = self._left
            top = _TOP
            right = left + _WIDTH
            bottom = _BOTTOM
        canvas.clip(left, top, right - left, bottom - top)
        canvas.rect(left, top, right - left, bottom - top, 0)
        tilted = 0
        for i in range(tower.count + 1):
            at = 4 * i
            if (
                looks[i]
                and boxes[at + 1] - _EDGE < bottom
                and boxes[at + 3] - _EDGE > top
                and boxes[at] - _EDGE < right
                and boxes[at + 2] - _EDGE > left
            ):
                if looks[i] + 1 & 255 < 3:
                    self._level(canvas, tower.shape[i], at, looks[i] & LOCKED)
                    continue
                if not changed >> i & 1:  # the lanes share one store of corners
                    self._measure(tower.shape[i], looks[i], i)
                self._tilted.fill(canvas, i, len(tower.shape[i].outline), self._fill)
                tilted |= 1 << i
        canvas.clip(self._left, _TOP, _WIDTH, _BOTTOM - _TOP)
        i = 0
        while tilted >> i:
            if tilted >> i & 1:
                self._tilted.outline(canvas, i, len(tower.shape[i].outline), self.colour)
            i += 1
        canvas.unclip()
        self._beam = 0
        if looks[tower.count] & AIMED:
            at = 4 * tower.count
            self._beam = (
                boxes[at] - _EDGE << 21 | boxes[at + 2] - boxes[at] << 14 | boxes[at + 3] - _EDGE << 7
            )
            self._beam |= _FLOOR_Y + lane.camera_px - lane.top_px
            self._shine(canvas, self._fill)

    def _shine(self, canvas: "Canvas", colour: int) -> None:
        """The two guides that run down from a player's piece."""
        beam = self._beam
        top = (beam >> 7 & 127) + 2
        canvas.rect(beam >> 21, top, 1, (beam & 127) - top - 1, colour)
        canvas.rect((beam >> 21) + (beam >> 14 & 127) - 1, top, 1, (beam & 127) - top - 1, colour)

    def _cover(self, at: int) -> None:
        boxes = self._boxes
        for i in (0, 1):
            if boxes[at + i] < boxes[_AREA + i]:
                boxes[_AREA + i] = boxes[at + i]
            if boxes[at + i + 2] > boxes[_AREA + 2 + i]:
                boxes[_AREA + 2 + i] = boxes[at + i + 2]

    def _measure(self, shape: "Shape", look: int, index: int) -> None:
        """Work out a piece's box on the screen, and its corners if it is tilted."""
        x = (look >> 8 & 511) + 2 * self._left + _WIDTH - 256
        y = 2 * _FLOOR_Y + 256 - (look >> 17 & 511)
        if look + 1 & 255 < 3:
            left = x + shape.left + 1 >> 1
            right = x + shape.right + 1 >> 1
            top = y - shape.top >> 1
            bottom = y - shape.bottom >> 1
        else:
            tilted = self._tilted
            tilted.measure(index, shape, x, y, look & 255)
            left = tilted.left
            top = tilted.top
            right = tilted.right
            bottom = tilted.bottom
        boxes = self._boxes
        at = 4 * index
        boxes[at] = left + _EDGE
        boxes[at + 1] = top + _EDGE
        boxes[at + 2] = right + _EDGE
        boxes[at + 3] = bottom + _EDGE

    def _level(self, canvas: "Canvas", shape: "Shape", at: int, held: int) -> None:
        x = self._boxes[at] - _EDGE
        y = self._boxes[at + 1] - _EDGE
        if not at:
            canvas.rect(x, y, shape.right, 1, _WHITE)
            canvas.rect(x, y + 1, shape.right, 3, self.colour)
            return
        rects = shape.rects
        colour = _WHITE if held else self.colour
        inside = len(shape.boxes)
        for i in range(0, len(rects), 4):
            if i == inside:
                colour = self.colour if held else self._fill
            canvas.rect(x + rects[i], y + rects[i + 1], rects[i + 2], rects[i + 3], colour)
