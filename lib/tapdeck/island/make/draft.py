"""What is needed only while an island is being made."""

from array import array

from tapdeck.island.world import COLUMNS, ROWS, TWIN, World

_FIRST = "Ember Heron Old Crow Amber Fox Widow Copper Lantern Gull Tinker Bramble Otter Rust Hob Kettle"
_SECOND = "Gorge Rift Chasm Peak Cone Forge Twins Sisters Pair Fen Marsh Mire"


def seed_of(day: int) -> int:
    """The seed of a local date, in days since 1970."""
    from tapdeck.rng import hash_text  # here and below, so that it can be unloaded before the passes

    return hash_text("island:%d" % day)


class Draft:
    def __init__(self, world: World, seed: int) -> None:
        from tapdeck.rng import Rng

        self.world = world
        self.scratch = bytearray(COLUMNS * ROWS)  # moisture, then plots and the search
        self.height = bytearray(37 * 21)  # the lattice
        self.damp = bytearray(37 * 21)
        rng = Rng(seed)
        self._state = rng.next16() << 4 | rng.below(16)
        self._salt = rng.next16()
        world.feature = rng.below(4)
        event = rng.below(18)
        world.event = event if event < 4 else 0
        world.name = _FIRST.split()[rng.below(16)] + " " + _SECOND.split()[world.feature * 3 + rng.below(3)]
        self.side = rng.below(2) * 2 - 1  # the feature lies west (-1) or east (1)
        row = (40, 30, 38, 45)[world.feature] + rng.below(5) - 2
        world.focus = row * COLUMNS + 65 + self.side * (41 if world.feature == TWIN else 24 + rng.below(6))
        self.summit = (22 + rng.below(6)) * COLUMNS + 65 - self.side * (12 + rng.below(16))
        self.rivers: "list[array[int]]" = []  # each one's tiles, from its spring
        self.cracks = array("H")  # the tiles of ravines
        self.quarries: "list[int]" = []
        self.forest = 0  # a tile among thick trees
        self.clay = 0
        # The planned sites. A tuple for each would lie strewn over the heap, and leave no room to compile in.
        self.kinds = bytearray()
        self.spots = array("H")

    def plan(self, kind: int, spot: int) -> None:
        self.kinds.append(kind)
        self.spots.append(spot)

    def roll(self, n: int) -> int:
        """0..n-1, for n up to 1,000. An eighth of the price of mulberry32, which seeds it."""
        self._state = state = (self._state * 1021 + 221589) & 0xFFFFF
        return (state ^ state >> 9 ^ self._salt << 4) * n >> 20
