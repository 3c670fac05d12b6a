"""Paints one lane's pieces, keeping the settled pile in the frame.

Level pieces are filled, and drawn in order. Tilted ones are outlines of one colour on top, so
one can be drawn again whole without harming its neighbours.
"""

from array import array

from micropython import const

from tapdeck.canvas import rgb
from tapdeck.fixed import sin
from tapdeck.games.stackfall.tower import LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.stackfall.lane import Lane
    from tapdeck.games.stackfall.pieces import Shape

_WIDTH = const(52)
_TOP = const(10)
_BOTTOM = const(110)
_FLOOR_Y = const(100)
_ABSENT = const(0x20000000)  # no piece has this look
_WHITE = const(0xFFFF)


class Painter:
    def __init__(self, left: int, colour: "tuple[int, int, int]") -> None:
        red, green, blue = colour
        self.colour = rgb(red, green, blue)
        self._fill = rgb(red // 3, green // 3, blue // 3)
        self._left = left
        self._looks = array("i", [_ABSENT] * (LIMIT + 1))
        self._boxes = array("h", bytearray(8 * (LIMIT + 1)))  # as drawn: left, top, right, bottom
        self._area = array("h", bytearray(8))
        self._seen = self._count = self._clears = self._beam = 0

    def draw(self, canvas: "Canvas", lane: "Lane", beam: bool, held: bool) -> None:
        tower = lane.tower
        seen = (tower.changes & 0x7FFFF) << 11 | lane.camera_px << 2 | held << 1 | beam
        if seen == self._seen and not canvas.stale:
            return
        looks = self._looks
        boxes = self._boxes
        if self._beam and not canvas.stale:
            self._shine(canvas, 0)
        area = self._area
        area[0] = area[1] = 999
        area[2] = area[3] = 0
        fresh = canvas.stale or tower.clears != self._clears
        changed = 0
        for i in range(max(self._count, tower.count) + 1):
            look = tower.pieces[i].look - (lane.camera_px << 18) if i <= tower.count else _ABSENT
            if look != looks[i] or fresh or (i >= self._count and (seen ^ self._seen) & 2):
                if looks[i] != _ABSENT:
                    self._cover(4 * i)
                looks[i] = look
                changed |= 1 << i
                if look != _ABSENT and look + 1 & 255 < 3:
                    self._measure(tower.pieces[i].shape, look, 4 * i)
                    self._cover(4 * i)
        self._seen = seen
        self._count = tower.count
        self._clears = tower.clears
        left = max(area[0], self._left)
        top = max(area[1], _TOP)
        right = min(area[2], self._left + _WIDTH)
        bottom = min(area[3], _BOTTOM)
        canvas.clip(left, top, right - left, bottom - top)
        canvas.rect(left, top, right - left, bottom - top, 0)
        for i in range(tower.count + 1):
            at = 4 * i
            if boxes[at + 1] < bottom and boxes[at + 3] > top and boxes[at] < right and boxes[at + 2] > left:
                changed |= 1 << i
                if not i:
                    self._floor(canvas)
                elif looks[i] + 1 & 255 < 3:
                    self._level(canvas, tower.pieces[i].shape, at, held and i == tower.count)
        canvas.unclip()
        for i in range(1, tower.count + 1):
            if changed >> i & 1 and looks[i] + 1 & 255 > 2:
                self._tilted(canvas, tower.pieces[i].shape.outline, looks[i], 4 * i)
        self._beam = 0
        if beam:
            at = 4 * tower.count
            self._beam = boxes[at] << 21 | boxes[at + 2] - boxes[at] << 14 | boxes[at + 3] << 7
            self._beam |= _FLOOR_Y + lane.camera_px - lane.top_px
            self._shine(canvas, self._fill)

    def _shine(self, canvas: "Canvas", colour: int) -> None:
        """The two guides that run down from a player's piece."""
        beam = self._beam
        top = (beam >> 7 & 127) + 2
        canvas.rect(beam >> 21, top, 1, (beam & 127) - top - 1, colour)
        canvas.rect((beam >> 21) + (beam >> 14 & 127) - 1, top, 1, (beam & 127) - top - 1, colour)

    def _cover(self, at: int) -> None:
        area = self._area
        boxes = self._boxes
        if boxes[at + 1] < _BOTTOM:
            for i in (0, 1):
                if boxes[at + i] < area[i]:
                    area[i] = boxes[at + i]
                if boxes[at + i + 2] > area[i + 2]:
                    area[i + 2] = boxes[at + i + 2]

    def _measure(self, shape: "Shape", look: int, at: int) -> None:
        boxes = self._boxes
        boxes[at] = x = self._left + ((look >> 8 & 511) + shape.left - 203 >> 1)
        boxes[at + 1] = y = _FLOOR_Y - ((look >> 17) + shape.top - 255 >> 1)
        boxes[at + 2] = x + (shape.right - shape.left >> 1)
        boxes[at + 3] = y + (shape.top - shape.bottom >> 1)

    def _floor(self, canvas: "Canvas") -> None:
        x = self._boxes[0]
        y = self._boxes[1]
        width = self._boxes[2] - x
        canvas.rect(x, y, width, 1, _WHITE)
        canvas.rect(x, y + 1, width, 2, self.colour)
        canvas.rect(x + 2, y + 3, width - 4, 1, self._fill)

    def _level(self, canvas: "Canvas", shape: "Shape", at: int, held: bool) -> None:
        x = self._boxes[at]
        y = self._boxes[at + 1]
        rects = shape.rects
        colour = _WHITE if held else self.colour
        for i in range(0, len(rects), 4):
            if i == len(shape.boxes):
                colour = self.colour if held else self._fill
            canvas.rect(x + rects[i], y + rects[i + 1], rects[i + 2], rects[i + 3], colour)

    def _tilted(self, canvas: "Canvas", outline: "array[int]", look: int, at: int) -> None:
        boxes = self._boxes
        x = (look >> 8 & 511) - 204 + 2 * self._left << 12
        y = 2 * _FLOOR_Y + 256 - (look >> 17) << 12
        boxes[at + 1] = _BOTTOM
        if y >> 13 > _BOTTOM + 13:
            return
        c = sin((look & 255) + 64 << 8)
        s = sin((look & 255) << 8)
        edge = self._left
        left = right = x1 = x + outline[-2] * c - outline[-1] * s >> 13
        top = bottom = y1 = y - outline[-2] * s - outline[-1] * c >> 13
        inside = edge <= x1 < edge + _WIDTH and _TOP <= y1 < _BOTTOM
        for i in range(0, len(outline), 2):
            x2 = x + outline[i] * c - outline[i + 1] * s >> 13
            y2 = y - outline[i] * s - outline[i + 1] * c >> 13
            if x2 < left:
                left = x2
            elif x2 > right:
                right = x2
            if y2 < top:
                top = y2
            elif y2 > bottom:
                bottom = y2
            was = inside
            inside = edge <= x2 < edge + _WIDTH and _TOP <= y2 < _BOTTOM
            if was and inside:
                canvas.surface.line(x1, y1, x2, y2, self.colour)
            else:
                self._cut(canvas, x1, y1, x2, y2)
            x1 = x2
            y1 = y2
        boxes[at] = left
        boxes[at + 1] = top
        boxes[at + 2] = right + 1
        boxes[at + 3] = bottom + 1
        if top < _BOTTOM and bottom >= _TOP:
            canvas.touch(max(top, _TOP), min(bottom + 1, _BOTTOM))

    def _cut(self, canvas: "Canvas", x1: int, y1: int, x2: int, y2: int) -> None:
        """Draw the part of a line that is in the lane: cut it across, swap the axes, and cut again."""
        low = self._left
        high = low + _WIDTH - 1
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
            low = _TOP
            high = _BOTTOM - 1
        canvas.surface.line(x1, y1, x2, y2, self.colour)
