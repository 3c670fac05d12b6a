"""Rivers and ravines."""

from array import array

from tapdeck.fixed import cos, sin
from tapdeck.island import BUSY
from tapdeck.island.world import COLUMNS, PIT, POOL, RAVINE, RIVER, SAND, SHOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.make.draft import Draft


def _river(draft: "Draft", spring: int, seaward: int) -> "Iterator[int]":
    """Run to the deep sea, never uphill. The heading has momentum, and is pulled towards `seaward`."""
    ground = draft.world.ground
    x = spring % COLUMNS << 12
    y = spring // COLUMNS << 12
    height = 224
    heading = seaward
    turn = draft.roll(2) * 3000 - 1500
    course = array("H")
    tile = spring
    while ground[tile]:
        height = min(height, ground[tile] & 224)
        for at in (tile, tile + 1, tile + COLUMNS, tile + COLUMNS + 1):
            if ground[at] > SHOAL:
                ground[at] = min(height, ground[at] & 224) | RIVER
        if ground[tile] > SHOAL:
            course.append(tile)
        turn += draft.roll(1000) - (380 if turn > 0 else 620) - (heading - seaward) // 12
        turn = max(-2600, min(2600, turn))
        heading = max(seaward - 11000, min(seaward + 11000, heading + turn))
        x += cos(heading) * 3 >> 2
        y += sin(heading) * 3 >> 2
        tile = (y >> 12) * COLUMNS + (x >> 12)
        if not tile & 7:
            yield BUSY
    draft.rivers.append(course)


def _solid(byte: int) -> bool:
    return byte & 31 > SAND or PIT <= byte < POOL


def _ravine(draft: "Draft", centre: int, half: int, gape: int) -> "Iterator[int]":
    """A jagged crack, darker towards its floor. It stops short of water."""
    ground = draft.world.ground
    lean = draft.roll(5) - 2
    for way in (1, -1):
        middle = centre
        slope = lean * way
        drift = 4
        for step in range(half):
            wide = 2 + gape * (half * half - step * step) // (half * half) + draft.roll(3) // 2
            top = middle - wide // 2 * COLUMNS
            if not all(_solid(ground[top + row * COLUMNS]) for row in range(-2, wide + 2)):
                break
            for row in range(wide):
                draft.cracks.append(top + row * COLUMNS)
                ground[top + row * COLUMNS] = PIT + max(0, 2 - max(0, row - 1) * 4 // max(wide - 1, 3))
            slope = max(-6, min(6, slope + draft.roll(7) - 3))
            drift += slope
            middle += way + drift // 8 * COLUMNS
            drift &= 7
            if step & 3 == 3:
                yield BUSY


def run(draft: "Draft") -> "Iterator[int]":
    world = draft.world
    side = draft.side
    yield from _river(draft, draft.summit, 16384 + side * (draft.roll(30) - 8) * 100)
    yield from _river(draft, draft.summit - side * 9 + COLUMNS, 16384 + side * (70 + draft.roll(50)) * 100)
    if world.feature == RAVINE:
        yield from _ravine(draft, world.focus, 19, 7)
