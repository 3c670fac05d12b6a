"""Height is shown by the faces that hang below southern edges."""

from tapdeck.island import BUSY
from tapdeck.island.world import ASH, CLIFF, COLUMNS, FALL, LAVA, PIT, POOL, RIVER, ROWS, SHOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.make.draft import Draft


def _hang(ground: bytearray, edge: int) -> None:
    """A face is two tiles high, or one along the shore. A river falls down it."""
    above = ground[edge]
    rock = CLIFF + 2 if above & 31 in (ASH, LAVA) else CLIFF
    for depth in (1, 2) if above > 63 or SHOAL < ground[edge + COLUMNS] < POOL else (1,):
        at = edge + depth * COLUMNS
        below = ground[at]
        if below >> 5 >= above >> 5:
            break
        if below & 31 == RIVER or above & 31 == RIVER and below <= SHOAL:
            if above & 31 == RIVER:
                ground[at] = below & 224 | FALL
        elif below & 31 not in (LAVA, CLIFF + 2) and (depth == 1 or not PIT <= below < PIT + 3):
            ground[at] = below & 224 | rock + (depth == 1)


def run(draft: "Draft") -> "Iterator[int]":
    ground = draft.world.ground
    for y in range(ROWS - 4, 1, -1):  # northwards, so that a face is never taken for an edge
        for tile in range(y * COLUMNS + 3, y * COLUMNS + 127):
            if ground[tile] > ground[tile + 130] | 31:
                _hang(ground, tile)
        if y & 7 == 0:
            yield BUSY
