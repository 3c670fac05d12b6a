"""Figures in front of a backdrop. Moving one repaints only the box that it touched."""

from array import array

from micropython import const

from tapdeck.island.draw.figures import bounds, figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.draw.brush import Brush
    from tapdeck.island.draw.closeup import CloseUp
    from tapdeck.island.draw.overview import Overview

SPEECH = 12  # the slot of the bubble, after those of the islanders
_SIZE = const(9)  # a figure: look (0 for none), x, y, lift, mode, then left, top, right and bottom
_WIDEST_PX = const(36)  # of a box that is repainted in one go


class Stage:
    def __init__(self, brush: "Brush", backdrop: "Overview | CloseUp", slots: int) -> None:
        self.brush = brush
        self.backdrop = backdrop
        self.top = backdrop.margin  # the rows beyond these are left alone
        self.bottom = brush.canvas.height - backdrop.margin
        self.live = False  # False: figures are placed and not painted
        self.waiting = 0
        self.boxes = array("h", bytearray(32))
        self.figures = array("h", range(_SIZE * slots))  # the one way to size it with no second copy
        for at in range(len(self.figures)):
            self.figures[at] = 0
        self.order = array("H", bytearray(2 * slots + 2))

    def put(self, slot: int, look: int, x: int = 0, y: int = 0, lift: int = 0, mode: int = 0) -> None:
        """Show a look that stands at (x, y) on the canvas and is drawn `lift` pixels higher."""
        it = self.figures
        at = slot * _SIZE
        if it[at] == look:
            if not look or it[at + 1] == x and it[at + 2] == y and it[at + 3] == lift and it[at + 4] == mode:
                return
        left = it[at + 5]
        top = it[at + 6]
        right = it[at + 7]
        bottom = it[at + 8]
        it[at] = look
        it[at + 1] = x
        it[at + 2] = y
        it[at + 3] = lift
        it[at + 4] = mode
        for i in range(4):
            it[at + 5 + i] = look and bounds(look, mode, i) + (y - lift if i & 1 else x)
        if self.live:
            if look and right > left and abs(it[at + 5] - left) + abs(it[at + 6] - top) < 16:
                left = min(left, it[at + 5])
                top = min(top, it[at + 6])
                right = max(right, it[at + 7])
                bottom = max(bottom, it[at + 8])
            else:
                self.soil(it[at + 5], it[at + 6], it[at + 7], it[at + 8])
            self.soil(left, top, right, bottom)

    def soil(self, left: int, top: int, right: int, bottom: int) -> None:
        """Note a box for `paint`. Four may wait."""
        at = self.waiting
        self.boxes[at] = left
        self.boxes[at + 1] = top
        self.boxes[at + 2] = right
        self.boxes[at + 3] = bottom
        self.waiting = at + 4

    def under_speech(self, left: int, top: int, right: int, bottom: int) -> bool:
        it = self.figures
        at = SPEECH * _SIZE
        return it[at + 5] < right and it[at + 7] > left and it[at + 6] < bottom and it[at + 8] > top

    def paint(self) -> None:
        """Repaint a waiting box from nothing, from the back to the front."""
        brush = self.brush
        canvas = brush.canvas
        self.waiting = at = self.waiting - 4
        left = self.boxes[at]
        top = self.boxes[at + 1]
        right = self.boxes[at + 2]
        bottom = self.boxes[at + 3]
        if self.live and right - left > _WIDEST_PX:  # the rest of it goes on waiting
            self.boxes[at] = right = left + _WIDEST_PX
            self.waiting += 4
        canvas.clip(left, max(top, self.top), right - left, min(bottom, self.bottom) - max(top, self.top))
        if canvas.left < canvas.right and canvas.top < canvas.bottom:
            backdrop = self.backdrop
            it = self.figures
            order = self.order
            count = backdrop.floor()
            brush.spent += count + 6 + len(order) // 6
            count = 0
            for at in range(0, len(it), _SIZE):
                if it[at + 5] < right and it[at + 7] > left and it[at + 6] < bottom and it[at + 8] > top:
                    i = count
                    while i and it[order[i - 1] + 2] > it[at + 2]:
                        order[i] = order[i - 1]
                        i -= 1
                    order[i] = at
                    count += 1
            top = canvas.top + backdrop.y - 1 >> 3  # from here on, rows of tiles
            bottom = canvas.bottom + backdrop.y + 15 >> 3
            for i in range(count + 1):
                at = order[i]
                while top <= bottom and (i == count or top * 8 + 6 - backdrop.y < it[at + 2]):
                    backdrop.things(top)
                    top += 1
                if i < count:
                    brush.level = backdrop.shade(it[at + 1], it[at + 2] - 1)
                    figure(brush, it[at], it[at + 1], it[at + 2] - it[at + 3], it[at + 4])
        canvas.unclip()
