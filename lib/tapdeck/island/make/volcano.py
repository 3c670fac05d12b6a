"""The volcano, on its days."""

from tapdeck.island import BUSY
from tapdeck.island.make.ovals import patch
from tapdeck.island.world import ASH, CLIFF, COLUMNS, LAVA, VOLCANO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.make.draft import Draft


def run(draft: "Draft") -> "Iterator[int]":
    """Stack ever smaller terraces of ash, each further north, and spill lava from the top."""
    world = draft.world
    if world.feature != VOLCANO:
        return
    ground = world.ground
    top = world.focus + 3 * COLUMNS
    for height, across, down in ((0, 17, 12), (3, 14, 8), (4, 11, 6), (5, 9, 5), (6, 7, 4)):
        for tile, far in patch(top, across, down):
            if ground[tile] > 31 and far + world.grain[tile // 3 & 255] // (2 + height) < 270:
                ground[tile] = max(height << 5, ground[tile] & 224) | ASH
            if tile % 64 == 0:
                yield BUSY
        yield BUSY
        top -= COLUMNS if height else 2 * COLUMNS
    top += COLUMNS
    for tile, far in patch(top, 5, 3):
        if far < 190:
            ground[tile] = 160 | (LAVA if ground[tile - COLUMNS] < 192 else CLIFF + 2)
    for row in range(15):
        top += COLUMNS
        if ground[top + COLUMNS] & 31 not in (ASH, LAVA):
            break
        ground[top] = min(ground[top] & 224, 160) | LAVA
        if row % 3 == 2:
            top += draft.roll(2) * 2 - 1
            ground[top] = ground[top] & 224 | LAVA
        if row % 4 == 0:
            world.embers.append(top)
