"""The cave: columns of rock, dug a little ahead of the bird round a way that it can always follow."""

from micropython import const

from tapdeck.rng import Rng

COLUMN_PX = const(12)  # and a metre
LAYER_PX = const(4)  # roof and floor move by one layer a column at most
KEPT = const(31)  # a mask: the last 32 columns are kept
EXIT = const(893)  # the last column
SLOT = const(7)  # columns from one thing to the next
THING_AT = const(4)  # the column of a slot that holds it
START_Y = const(68)

RING = const(1)  # what a column can hold
ROOF_SPIKE = const(2)
FLOOR_SPIKE = const(3)
DOWN_GUST = const(4)
UP_GUST = const(5)

# In layers, from the top of the screen.
_HIGHEST = const(4)
_LOWEST = const(31)
_FIRST_ROOF = const(6)
_FIRST_FLOOR = const(28)
_TURN_SPREAD = const(6)  # a bend leads toward a height this near the start's

_PORCH = const(12)  # columns that are level and empty
_ONLY_RINGS = const(28)  # up to this column
_RESTLESS = const(300)  # from this column on, every slope is followed by a level stretch
_ROLLS = const(16)  # the odds of a thing are out of this
_RING_LEAN_PX = const(13)
_RING_CLEARANCE_PX = const(15)
_SPIKE_LEAN_PX = const(6)


class Cave:
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        self._rng = Rng(seed)
        self.first_zone = self._rng.below(4)
        self._narrows = "narrows" in mods
        self._ring_rush = "ring rush" in mods
        self._gust_odds = 7 if "gusts" in mods else 0 if "calm air" in mods else 2
        self._spike_odds = 7 if "stalactites" in mods else 3
        # For each kept column: the first layer of air, the first of floor, its thing, and a safe y.
        self.roof = bytearray([_FIRST_ROOF] * (KEPT + 1))
        self.floor = bytearray([_FIRST_FLOOR] * (KEPT + 1))
        self.things = bytearray(KEPT + 1)
        self.way = bytearray([START_Y] * (KEPT + 1))
        self.dug = _PORCH
        self._middle = START_Y // LAYER_PX
        self._slope = 0
        self._bend_at = 0
        self._coming = 0  # this slot's thing
        self._lean_px = 0  # of the way, from the middle
        self.dig()

    def dig(self) -> None:
        """Add a column, whose air spans `gap` layers round the middle."""
        self.dug += 1
        column = self.dug
        gap = max(9, 15 - column // 60) if self._narrows else max(10, 19 - column // 42)
        above = gap >> 1
        if column > self._bend_at:
            self._bend(column)
        level = self._coming > RING and 1 < column % SLOT < SLOT - 1  # one trouble at a time
        if not level and _HIGHEST <= self._middle + self._slope - above <= _LOWEST - gap:
            self._middle += self._slope
        rough = self._rng.below(16)  # each wall has a dent one time in four
        roof = max(self._middle - above - (rough % 4 == 3), _HIGHEST)
        floor = min(self._middle - above + gap + (rough // 4 == 3), _LOWEST)
        if column % SLOT == 0:
            self._plan(gap)
        at = column & KEPT
        self.roof[at] = _toward(self.roof[at - 1], roof)
        self.floor[at] = _toward(self.floor[at - 1], floor)
        self.way[at] = self._middle * LAYER_PX + gap % 2 * LAYER_PX // 2 + self._lean_px
        self.things[at] = self._coming if column % SLOT == THING_AT and column < EXIT else 0

    def _bend(self, column: int) -> None:
        rng = self._rng
        sloping = not self._slope or rng.below(2) and column < _RESTLESS
        aim = START_Y // LAYER_PX + rng.between(-_TURN_SPREAD, _TURN_SPREAD)
        self._slope = 0 if not sloping else 1 if aim > self._middle else -1
        self._bend_at = column + 2 + rng.below(7 if sloping else 3)

    def _plan(self, gap: int) -> None:
        """Choose the next thing, and lean the safe way toward it or away from it."""
        roll = _ROLLS - self._rng.below(_ROLLS)
        side = self._rng.below(2)
        rushed = self._ring_rush and self.dug & 1
        if self.dug < _ONLY_RINGS or roll > self._gust_odds + self._spike_odds or rushed:
            self._coming = RING
            room_px = min(gap * LAYER_PX // 2 - _RING_CLEARANCE_PX, _RING_LEAN_PX)
            self._lean_px = self._rng.between(-room_px, room_px)
        elif roll <= self._gust_odds:
            self._coming = UP_GUST if side else DOWN_GUST
            self._lean_px = 0
        else:
            self._coming = FLOOR_SPIKE if side else ROOF_SPIKE
            self._lean_px = -_SPIKE_LEAN_PX if side else _SPIKE_LEAN_PX

    def lift(self, column: int) -> int:
        """1 or -1 within two columns of a gust that blows up or down, and else 0."""
        if column % SLOT < THING_AT - 2:
            return 0
        thing = self.things[column - column % SLOT + THING_AT & KEPT]
        return 1 if thing == UP_GUST else -1 if thing == DOWN_GUST else 0


def _toward(layer: int, goal: int) -> int:
    return layer + (goal > layer) - (goal < layer)
