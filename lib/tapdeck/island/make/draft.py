"""What is needed only while an island is being made."""

from array import array

from micropython import const

from tapdeck.island.world import COLUMNS, ROWS, TWIN, WIND, World

_FIRST = (
    "Ember Heron Old Crow Amber Fox Widow Copper Gull Tinker Otter Rust Hob Kettle Puffin Moth "
    "Sorrel Wren Pedlar Tansy Seal Bell Friar Hare Lost Honey Flint Curlew Elder Salt Pilot Little"
)
_SECOND = (
    "Gorge Rift Chasm Peak Cone Forge Twins Isles Pair Fen Marsh Mire Lagoon Pool Ring Dunes Sands Oasis"
)
_LEANING = const(0)  # coasts
_BOWED = const(1)
_WAISTED = const(2)


def seed_of(day: int) -> int:
    """The seed of a local date, in days since 1970."""
    # Imported here and below, so that they can be unloaded before the passes.
    from tapdeck.island.make.almanac import code_of
    from tapdeck.rng import hash_text

    return hash_text("island:%d" % day) >> 16 << 16 | code_of(day)


class Draft:
    def __init__(self, world: World, seed: int) -> None:
        from tapdeck.island.make.almanac import traits_of
        from tapdeck.rng import Rng, small

        self.world = world
        self.scratch = bytearray(COLUMNS * ROWS)  # moisture, then plots and the search
        self.height = bytearray(37 * 21)  # the lattice
        self.damp = bytearray(37 * 21)
        rng = Rng(seed)
        self._state = rng.next16() << 4 | rng.below(16)
        self._salt = rng.next16()
        traits = traits_of(small(seed & 0xFFFF))
        world.feature, side, latitude, world.season, world.land, world.sea, world.weather, coast = traits
        event = rng.below(10)
        world.event = event if event < 4 and world.weather <= WIND else 0
        first = _FIRST.split()[rng.below(16) * 2 + side]  # so never yesterday's
        world.name = first + " " + _SECOND.split()[world.feature * 3 + rng.below(3)]
        twin = world.feature == TWIN
        self.side = side * 2 - 1  # the feature lies west (-1) or east (1)
        self._pole = latitude - 1 or rng.below(2) * 2 - 1  # the land leans or bends north (-1) or south (1)
        self._coast = _LEANING if twin else coast
        out = 41 if twin else 18 + rng.below(16)
        world.focus = (24 + latitude * 12 + rng.below(3)) * COLUMNS + 65 + self.side * out
        self.summit = self._tile(-18 - rng.below(14), -3 - rng.below(2))
        self.clearing = self._tile(-12 if twin else out - 31, 2)  # where the camp should be
        self.rivers: "list[array[int]]" = []  # each one's tiles, from its spring
        self.cracks = array("H")  # the tiles of ravines
        self.quarries: "list[int]" = []
        self.forest = 0  # a tile among thick trees
        self.clay = 0
        # The planned sites. A tuple for each would lie strewn over the heap, and leave no room to compile in.
        self.kinds = bytearray()
        self.spots = array("H")

    def spine(self, out: int) -> "tuple[int, int]":
        """The land's middle row and half its height, `out` columns from the centre towards the feature."""
        if self._coast == _LEANING:
            return 37 + self._pole * out // 4, 27
        if self._coast == _BOWED:
            return 37 + self._pole * (out * out // 110 - 8), 25
        if self._coast == _WAISTED:
            return 37, 17 + min(abs(out + 6), 28) * 5 // 8
        return 37, max(14, 28 + min(out, 16) // 3)  # a drop

    def _tile(self, out: int, eighths: int) -> int:
        """One that lies some eighths of the way from the spine to the south coast."""
        middle, half = self.spine(out)
        return max(18, middle + half * eighths // 8) * COLUMNS + 65 + self.side * out

    def plan(self, kind: int, spot: int) -> None:
        self.kinds.append(kind)
        self.spots.append(spot)

    def roll(self, n: int) -> int:
        """0..n-1, for n up to 1,000. An eighth of the price of mulberry32, which seeds it."""
        self._state = state = (self._state * 1021 + 221589) & 0xFFFFF
        return (state ^ state >> 9 ^ self._salt << 4) * n >> 20
