"""Finds room for a site."""

from micropython import const

from tapdeck.island.world import ASH, COLUMNS, HOUSE, ORE, ROCK, SAND, SIZES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.make.draft import Draft

PLOT = const(255)  # in `scratch`: built on, so no route may cross it
KEPT = const(254)  # left open
_TRIES = const(70)


def fits(draft: "Draft", tile: int, size: int) -> bool:
    """Is there level, open ground for a plot, with a row to stand on below it?"""
    ground = draft.world.ground
    cover = draft.world.cover
    scratch = draft.scratch
    width = size >> 4
    if not 6 * COLUMNS < tile < 70 * COLUMNS or cover[tile + COLUMNS + width // 2] & 15:
        return False
    low = ground[tile] & 224 | SAND
    if ground[tile] & 31 == ASH:
        return False
    for row in range(tile + COLUMNS, tile - (size & 15) * COLUMNS, -COLUMNS):
        if scratch[row - 1] == PLOT or scratch[row + width] == PLOT:
            return False
        for at in range(row, row + width):
            if not low <= ground[at] < low + 9 or scratch[at] or ROCK <= cover[at] & 15 <= ORE:
                return False
    return True


def claim(draft: "Draft", kind: int, tile: int) -> None:
    width = SIZES[kind] >> 4
    for row in range(-1, (SIZES[kind] & 15) + (kind >= HOUSE)):
        for at in range(tile - row * COLUMNS, tile - row * COLUMNS + width):
            draft.scratch[at] = draft.scratch[at] or (PLOT if 0 <= row < SIZES[kind] & 15 else KEPT)
    for at in range(tile + COLUMNS - 1, tile + COLUMNS + width + 1):  # nothing may wall the door in
        if not ROCK <= draft.world.cover[at] & 15 <= ORE:
            draft.world.put(at, 0)


def find(draft: "Draft", near: int, size: int) -> int:
    """A place that fits, tried ever further from `near`. 0 if there is none."""
    for attempt in range(_TRIES if near else 0):
        reach = 3 + attempt // 4
        tile = near + draft.roll(2 * reach + 1) - reach + (draft.roll(reach + 3) - reach // 2 - 1) * COLUMNS
        if 0 < tile < 70 * COLUMNS and not draft.scratch[tile] and fits(draft, tile, size):
            return tile
    return 0
