"""One Stack Fall tower with its physics, driven piece by piece without the game round it."""

import math

from tapdeck.games.stackfall import tower as states
from tapdeck.games.stackfall.physics import Physics
from tapdeck.games.stackfall.rules import WORK
from tapdeck.games.stackfall.shapes import NAMES, Shape, floor
from tapdeck.games.stackfall.tower import Body, Tower

CELL = 4096
FLOOR_CELLS = 6
SHAPES = {(name, turns): Shape(kind, turns) for kind, name in enumerate(NAMES) for turns in range(4)}


class Rig:
    """`standing` lists the (name, turns, x, y, radians) of pieces to start with, in cells."""

    def __init__(self, standing=(), floor_cells=FLOOR_CELLS):
        self.tower = tower = Tower(floor(floor_cells), Body())
        self.physics = Physics([tower])
        for name, turns, x, y, radians in standing:
            tower.add(SHAPES[name, turns])
            tower.put(
                tower.count, round(x * CELL), round(y * CELL), round(radians / math.tau * 65536) & 0xFFFF
            )
        if standing:
            # Record the supports, but wake nothing: the tower is known to stand.
            tower.moved = tower.tried = (2 << tower.count) - 2
            tower.state = states.SETTLED
            self.settle()

    def offer(self, name, turns=0):
        self.tower.add(SHAPES[name, turns])

    def release(self, aim_px):
        """Bring the offered piece down to where it first touches."""
        tower = self.tower
        tower.hover(aim_px, 60 * CELL)
        tower.state = states.RELEASED
        while tower.state == states.RELEASED:
            self.physics.step(WORK)
        tower.fall(99 * CELL)

    def steps(self):
        while self.tower.state != states.REST:
            self.physics.step(WORK)
            yield

    def settle(self):
        return sum(1 for _ in self.steps())

    def drop(self, name, aim_px, turns=0):
        """Whether the tower still stands after this piece."""
        self.offer(name, turns)
        self.release(aim_px)
        self.settle()
        return not self.tower.lost

    def poses(self):
        tower = self.tower
        return [(tower.x[i], tower.y[i], tower.angle[i]) for i in range(1, tower.count + 1)]
