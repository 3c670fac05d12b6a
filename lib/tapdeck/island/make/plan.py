"""Where everything will stand, and in what order it is built."""

from tapdeck.island import BUSY
from tapdeck.island.make.plots import KEPT, claim, find, fits
from tapdeck.island.world import (
    BOAT,
    COLUMNS,
    FIRE,
    FLOCK,
    LAGOON,
    PATH,
    RAVINE,
    RIVER,
    SHOAL,
    SIZES,
    TWIN,
    VOLCANO,
    WHEEL,
    WRECK,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.make.draft import Draft

# The plan is a list of a kind and a place. A site is left out if the island lacks its place.
# Kinds, in the order of world.py: 0-5 heaps, Tent, Sheep, Field, Kiln, Pen, Yard, Dynamo, House, Bench,
# Chest, fUrnace, Mill, Wheel, mIne, Lighthouse.
_KINDS = "012345-T-S-F-KPYDHBCUMWIL"
# Places: camp, wood, farm, quarry, upland (or twin), headland, landing, outpost, sheep, wreck (x), river,
# power, clay (k).
_PLACES = "cwfquhlosxrpk"
_PLAN = (
    "0c 1c 2c Tc Tc Ss Bc 3w Ff 5f 4q Hc Cc Hw Ff Hf Uq Hq Bw Hc Mf Ff Iq Kk Hc Wr Hr Cq Hu Ps Ff Hl Yx Uc "
    "Hc Hu Fu Mu Hk Hf Lh Ho Fo Hh Dp Hc Cu Hu Hw Fh Hl Ho Hx"
)


def _shore(draft: "Draft", tile: int, step: int) -> int:
    """The first tile of sea in a direction."""
    while draft.world.ground[tile] > SHOAL:
        tile += step
    return tile


def _camp(draft: "Draft") -> "Iterator[int]":
    world = draft.world
    wish = draft.clearing
    for size in (0xB6, 0xB6, 0x95, 0x95, 0x74, 0x74, 0x74):
        corner = find(draft, wish, size)
        yield BUSY
        if corner:
            wish = corner + (size >> 5) - (size & 15) // 2 * COLUMNS + COLUMNS
            break
    height = world.ground[wish] & 224
    for row in range(-2, 3):
        for at in range(wish + row * COLUMNS - 3, wish + row * COLUMNS + 4):
            world.put(at, 0)
            draft.scratch[at] = KEPT
            if abs(row) < 2 and (row > 0 or abs(at - wish - row * COLUMNS) < 3):
                world.ground[at] = height | PATH
    draft.scratch[wish] = 0
    claim(draft, FIRE, wish)
    draft.plan(FIRE, wish)
    world.camp = wish + COLUMNS


def _wheel(draft: "Draft") -> int:
    """A plot with a river along its west wall."""
    for course in draft.rivers:
        for i in range(len(course) * 3 // 4, 2, -1):
            tile = course[i] + 2
            if draft.world.ground[tile - 1] & 31 == RIVER and fits(draft, tile, SIZES[WHEEL]):
                return tile
    return 0


def run(draft: "Draft") -> "Iterator[int]":
    world = draft.world
    roll = draft.roll
    side = draft.side
    yield from _camp(draft)
    camp = world.camp
    wood = draft.forest
    stone = draft.quarries[0] if draft.quarries else 0
    farm = camp - side * (18 + roll(10)) + (roll(10) - 1) * COLUMNS
    cape = _shore(draft, camp, side + COLUMNS * roll(2)) - side * 3
    far = world.focus if world.feature == TWIN else draft.summit + 2 * COLUMNS + side * 6
    port = _shore(draft, camp, COLUMNS)
    draft.plan(BOAT, port + COLUMNS)
    wheel = _wheel(draft)
    if wheel:
        claim(draft, WHEEL, wheel)
    yield BUSY
    sheep = far - side * 4 if world.feature != VOLCANO and roll(3) else 0
    wreck = 0
    if world.feature == LAGOON:
        draft.plan(WRECK, world.focus - side * 9 + COLUMNS)
        wreck = world.focus - side * 21
    elif roll(5) < 2:
        wreck = _shore(draft, camp, -side - COLUMNS * roll(2))
        draft.plan(WRECK, wreck - 1 - side * 2)
        wreck += side * 3
    inland = COLUMNS if world.focus < 44 * COLUMNS else -COLUMNS
    outpost = world.focus + side * 10 + (9 if world.feature in (RAVINE, TWIN) else 14) * inland
    power = world.focus + 13 * inland if world.feature == VOLCANO else wheel
    places = (camp, wood, farm, stone, far, cape, port, outpost, sheep, wreck, wheel, power, draft.clay)
    for at in range(0, len(_PLAN), 3):
        kind = _KINDS.index(_PLAN[at])
        near = places[_PLACES.index(_PLAN[at + 1])]
        if kind < 3:
            near += (-5, 4, 2 * COLUMNS)[kind]
        if kind == WHEEL:
            if wheel:
                draft.plan(WHEEL, wheel)
        else:
            tile = find(draft, near, SIZES[kind])
            if tile:
                claim(draft, kind, tile)
                draft.plan(kind, tile)
            elif kind == FLOCK:
                places = places[:8] + (0,) + places[9:]
        if at & 1:
            yield BUSY
