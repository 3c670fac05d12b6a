"""Judges places to drop a piece, as a sensible player would: low, central and well supported."""

from array import array

from micropython import const

from tapdeck.games.stackfall import balance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.stackfall.pieces import Shape
    from tapdeck.games.stackfall.tower import Tower

COLUMNS = 54  # pixels, with the lane's middle before column 27
_MIDDLE = const(27)
_CLOSE = const(20)  # in 1/256 cell, like every height here
_SPARE = const(50)


class Survey:
    def __init__(self) -> None:
        self._skyline = array("h", bytearray(2 * COLUMNS))
        self._underside = array("h", bytearray(8))
        self._found = [0, 0, 0, 0]
        self._low = self._high = 0  # where the tower can bear another piece

    def measure(self, tower: "Tower", column: int) -> None:
        """Note the height of one column, leaving out the newest piece."""
        x = (column - _MIDDLE) * 2048 // 3
        self._skyline[column] = tower.height(x + 200, x + 483, tower.count - 1) >> 4

    def weigh(self, tower: "Tower", index: int) -> None:
        """Allow for what one piece can bear. Call it for each in turn, from 0 (the floor) up."""
        if not index:
            self._low = -999
            self._high = 999
            return
        group = balance.carried(tower, balance.carried(tower, 1 << index))
        if group >> tower.count - 1 & 1 and balance.margin(tower, group, self._found) > 0:
            left, right, x, mass = self._found
            spare = min(right - left >> 2, _SPARE)
            self._low = max(self._low, (left + spare) * (mass + 1) - x * mass)
            self._high = min(self._high, (right - spare) * (mass + 1) - x * mass)

    def merit(self, shape: "Shape", aim_px: int) -> int:
        """Higher is better. Every column must have been measured."""
        skyline = self._skyline
        underside = self._underside
        width = shape.right - shape.left >> 1
        first = _MIDDLE + aim_px - width // 2
        for cell in range(width // 6):
            underside[cell] = 999
            x = (shape.left + 12 * cell + 6) * 1024 // 3
            for i in range(0, len(shape.boxes), 4):
                if abs(x - shape.boxes[i]) < shape.boxes[i + 2]:
                    underside[cell] = min(underside[cell], shape.boxes[i + 1] - shape.boxes[i + 3] >> 4)
        y = -9999
        for i in range(width):
            if skyline[first + i] - underside[i // 6] > y:
                y = skyline[first + i] - underside[i // 6]
        left = 99
        right = hollow = 0
        for i in range(width):
            gap = y + underside[i // 6] - skyline[first + i]
            hollow += gap if gap < 384 else 384
            if gap < _CLOSE:
                right = 2 * i + 2
                if left == 99:
                    left = 2 * i
        steady = min(-shape.left - left, right + shape.left, 6)  # in half pixels
        x = (4 * aim_px - shape.left - shape.right) * 32 // 3
        strain = max(0, self._low - x, x - self._high)
        merit = 80 * steady - 2 * (strain + y) - hollow // 16 - aim_px * aim_px // 2
        return merit if steady > 0 else merit - 1500
