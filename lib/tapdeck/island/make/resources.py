"""The passes that dress the land: stone, clay, then forests."""

from tapdeck.island import BUSY
from tapdeck.island.make.ovals import patch
from tapdeck.island.world import (
    ASH,
    BOG,
    BUSH,
    CLAY,
    COLUMNS,
    DUNES,
    GRASS,
    ORE,
    RAVINE,
    REED,
    ROCK,
    ROWS,
    SAND,
    SCREE,
    SWAMP,
    TREE,
    VOLCANO,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.make.draft import Draft


def _keep_clear(scratch: bytearray, tile: int) -> None:
    """No tree grows within two tiles of this one."""
    for at in range(tile - 2 * COLUMNS, tile + 3 * COLUMNS, COLUMNS):
        scratch[at - 2] = scratch[at - 1] = scratch[at] = scratch[at + 1] = scratch[at + 2] = 0


def _room(cover: bytearray, tile: int) -> bool:
    """Things never touch, even at a corner, so there is always a way between them."""
    return not (cover[tile - 1] | cover[tile - 131] | cover[tile - 130] | cover[tile - 129]) & 15


def _stone(draft: "Draft") -> "Iterator[int]":
    world = draft.world
    ground = world.ground
    roll = draft.roll
    rich = world.feature in (RAVINE, VOLCANO) or world.feature != SWAMP and roll(2) == 0
    inland = COLUMNS if world.focus < 44 * COLUMNS else -COLUMNS
    centre = world.focus + (8 if world.feature == RAVINE else 13) * inland - draft.side * 10
    for attempt in range(60):
        if attempt < 12 and world.feature <= VOLCANO and not draft.quarries:  # beside the feature
            centre += roll(7) - 3 + (roll(3) - 1) * COLUMNS
        else:
            centre = (14 + roll(46)) * COLUMNS + 18 + roll(94)
        if len(draft.quarries) < 3 and all(
            ASH < ground[centre + step] & 31 < SCREE for step in (0, -3, 3, -260, 260)
        ):
            for tile, far in patch(centre, 5 + roll(2), 3 + roll(2)):
                if ASH < ground[tile] & 31 < SCREE and far + roll(170) < 290:
                    ground[tile] = ground[tile] & 224 | SCREE
                    _keep_clear(draft.scratch, tile)
                    if roll(5) < 3 and _room(world.cover, tile):
                        world.put(tile, ORE if rich and not draft.quarries and roll(3) else ROCK)
            draft.quarries.append(centre)
            yield BUSY


def _clay(draft: "Draft") -> None:
    world = draft.world
    course = draft.rivers[draft.roll(2)]
    if world.feature == SWAMP:
        centre = world.focus - draft.side * 15
    elif course and draft.roll(5) < 2:
        centre = course[len(course) * 2 // 3]
    else:
        return
    for tile, far in patch(centre, 6, 3):
        if SAND <= world.ground[tile] & 31 < SCREE and far + draft.roll(90) < 270:
            world.ground[tile] = world.ground[tile] & 224 | CLAY
            draft.clay = tile


def run(draft: "Draft") -> "Iterator[int]":
    """Leaves `scratch` blank."""
    world = draft.world
    ground = world.ground
    cover = world.cover
    scratch = draft.scratch
    grain = world.grain
    yield from _stone(draft)
    _clay(draft)
    thickest = -999
    recent = [0] * 18  # trees in the last few rows, for every eight columns
    for tile in draft.cracks:
        _keep_clear(scratch, tile)
    yield BUSY
    for y in range(2, ROWS - 2):
        salt = grain[y]
        for tile in range(y * COLUMNS + 4, y * COLUMNS + 126):
            wet = scratch[tile]
            if wet:
                scratch[tile] = 0
                kind = ground[tile] & 31
                luck = grain[grain[tile & 255] + salt & 255]
                thing = 0
                if kind == GRASS - 1:
                    if luck < 170 and luck < (wet - 126) * 5:
                        thing = TREE
                elif luck < 5:
                    thing = TREE if SAND <= kind < SCREE and kind != ASH else 0
                elif kind == BOG:
                    thing = (
                        TREE if luck < (90 if world.feature == DUNES else 26) else REED if luck > 190 else 0
                    )
                elif luck > 246 and kind == GRASS:
                    thing = BUSH
                if thing and _room(cover, tile):
                    cover[tile] = thing
                    if kind == GRASS - 1:  # the lumber camp goes among many trees, not far from the middle
                        column = tile % COLUMNS >> 3
                        recent[column] += 8
                        dense = recent[column - 1] + 2 * recent[column] + recent[column + 1]
                        dense -= abs(column - 8 + draft.side * 2) * 8 + abs(y - 42) * 2
                        if dense > thickest:
                            thickest = dense
                            draft.forest = tile - 2 * COLUMNS
        if y & 3 == 0:
            recent = [trees // 2 for trees in recent]
            yield BUSY
