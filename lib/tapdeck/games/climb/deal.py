"""Puts a seed's spikes on the walls. A board unloads this before the run."""

from tapdeck.games.climb.rules import CELL_PX, START_Y, ZONE_PX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.rng import Rng


def lay_spikes(rng: "Rng", thorny: bool) -> bytearray:
    """A byte for each cell, with a bit for each wall. No strip is as long as from a hop to a leap."""
    spikes = bytearray(3 * ZONE_PX // CELL_PX)
    for side in (0, 1):
        cell = START_Y // CELL_PX - 9 - 4 * side
        while cell > 4:
            zone = cell * CELL_PX // ZONE_PX
            for _ in range(rng.between(1, 2)):
                spikes[cell] |= 1 << side
                cell -= 1
            cell -= 3 + rng.below(2 + zone if thorny else 4 + 2 * zone)
    return spikes
