"""Judges places to drop a piece, as a sensible player would: low, well supported and bearable."""

from array import array

from micropython import const

from tapdeck.games.stackfall import balance
from tapdeck.games.stackfall.tower import LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.stackfall.shapes import Shape
    from tapdeck.games.stackfall.tower import Tower

COLUMNS = 54  # pixels, with the lane's middle before column 27
_MIDDLE = const(27)
_CLOSE = const(20)  # in 1/256 cell, like every height here
_SPARE = const(110)  # how far inside its supports a load should leave a group


class Survey:
    """Call `measure` for every column and `weigh` for every piece, and then ask for merits.

    A bot shares each step's time with the game, so it calls `work`, which does one of those at a time.
    """

    def __init__(self) -> None:
        self._skyline = array("h", bytearray(2 * COLUMNS))
        self._owners = bytearray(COLUMNS)  # the piece on top in each column
        self._bears = array("h", bytearray(4 * (LIMIT + 1)))  # from and to where each can bear a load
        self._underside = array("h", bytearray(8))
        self._found = [0, 0, 0, 0]
        self._cycle = 0
        self._job = 0
        self.best = 0  # the highest merit so far, for the bot to keep

    def follow(self, cycle: int, tower: "Tower") -> int:
        """Start afresh if the piece is a new one. Returns what `work` will."""
        if self._cycle != cycle:
            self._cycle = cycle
            self._job = 0
            self.best = -999999
        return self._job - COLUMNS - tower.count

    def work(self, tower: "Tower") -> int:
        """Below 0 until the tower is surveyed. Then it counts from 0, for the places to consider."""
        job = self._job
        self._job += 1
        if job < COLUMNS:
            self.measure(tower, job)
        elif job < COLUMNS + tower.count:
            self.weigh(tower, job - COLUMNS)
        return job - COLUMNS - tower.count

    def measure(self, tower: "Tower", column: int) -> None:
        x = (column - _MIDDLE) * 2048 // 3
        self._skyline[column] = y = balance.height(tower, x + 200, x + 483, tower.count - 1) >> 4
        bounds = tower.bounds
        for at in range(0, 8 * tower.count, 4):
            if (
                bounds[at + 2] < y <= bounds[at + 3] + 1
                and bounds[at] - 12 < x + 341 >> 4 < bounds[at + 1] + 12
            ):
                self._owners[column] = at >> 3

    def weigh(self, tower: "Tower", index: int) -> None:
        """Allow for what one piece can bear. Start with piece 0, the floor."""
        bears = self._bears
        if not index:
            for i in range(len(bears)):
                bears[i] = 999 if i & 1 else -999
            return
        group = balance.carried(tower, balance.carried(tower, 1 << index))
        if balance.margin(tower, group, self._found) > 0:
            left, right, x, mass = self._found
            spare = min(right - left >> 2, _SPARE)
            for i in range(tower.count):
                if group >> i & 1:
                    bears[2 * i] = max(bears[2 * i], min(999, (left + spare) * (mass + 1) - x * mass))
                    bears[2 * i + 1] = min(
                        bears[2 * i + 1], max(-999, (right - spare) * (mass + 1) - x * mass)
                    )

    def merit(self, shape: "Shape", aim_px: int) -> int:
        """Higher is better."""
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
                right = i
                left = min(left, i)
        steady = min(-shape.left - 2 * left, 2 * right + 2 + shape.left, 8)  # in half pixels
        x = (4 * aim_px - shape.left - shape.right) * 32 // 3
        strain = 999
        for i in (0, 1):
            i = 2 * self._owners[first + (right if i else left)]
            strain = min(strain, max(0, self._bears[i] - x, x - self._bears[i + 1]))
        merit = 60 * steady - 2 * strain - y // 3 - hollow // 16
        return merit if steady > 0 and y > 0 else merit - 1500 - 2 * aim_px * aim_px
