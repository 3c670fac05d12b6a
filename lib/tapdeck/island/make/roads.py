"""Bridges, stairs, lamps and the order of work, which all follow from the routes."""

from micropython import const

from tapdeck.island import BUSY
from tapdeck.island.world import (
    BOAT,
    BUSH,
    COLUMNS,
    CROSSING,
    FIRE,
    FLOCK,
    ORE,
    PATH,
    ROCK,
    SAND,
    SEATS,
    SIZES,
    TREE,
    WRECK,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.make.draft import Draft

# In `scratch`, beside the plan's 254 (left open) and 255 (built on).
_REACHED = const(1)
_OPEN = const(2)  # on a route that is ready by this point of the plan
_PIECE_STEPS = const(120)  # along trails, in one piece of work


def _add(draft: "Draft", kind: int, spot: int, door: int) -> None:
    draft.world.kinds.append(kind)
    draft.world.spots.append(spot)
    draft.world.doors.append(door)


def _trail(draft: "Draft", tile: int) -> "list[int]":
    """The tiles from the open routes out to a reached tile."""
    trail = []
    while draft.scratch[tile] != _OPEN:
        trail.append(tile)
        tile = draft.world.home(tile)
    trail.reverse()
    return trail


def _dry(draft: "Draft", tile: int) -> bool:
    return SAND <= draft.world.ground[tile] & 31 <= PATH


def _gather(draft: "Draft", job: int, centre: int, things: "tuple[int, ...]", reach: int) -> "Iterator[int]":
    """List the things around a workplace that need no further crossing, the nearest first."""
    world = draft.world
    found = []
    for dy in range(-reach * 2 // 3, reach * 2 // 3 + 1):
        row = centre + dy * COLUMNS
        for tile in range(max(row - reach, 0), min(row + reach, len(world.cover) - 1)):
            if world.cover[tile] & 15 in things and draft.scratch[tile] != 255:
                found.append((tile - row) * (tile - row) + 2 * dy * dy + draft.roll(40) << 14 | tile)
    yield BUSY
    found.sort()
    steps = 0
    for tile in found[: (70, 20, 12)[job]]:
        tile &= 16383
        for west in (0, 1):
            stand = tile - 1 + 2 * west
            if draft.scratch[stand] in (_REACHED, _OPEN):
                trail = _trail(draft, stand)
                steps += len(trail) + 4
                if _dry(draft, stand) and all(_dry(draft, at) for at in trail):
                    for at in trail:
                        draft.scratch[at] = _OPEN
                    world.work[job].append(stand << 1 | west)
                    world.ore = world.ore or world.cover[tile] & 15 == ORE
                    break
        if steps > _PIECE_STEPS:
            steps = 0
            yield BUSY


def run(draft: "Draft") -> "Iterator[int]":
    """Turn the plan into the world's sites, each after the crossings that lead to it."""
    world = draft.world
    scratch = draft.scratch
    posts = []
    unlit = start = steps = 0
    for kind, spot in zip(draft.kinds, draft.spots):
        door = spot + COLUMNS + (SIZES[kind] >> 5)
        if kind in (BOAT, FLOCK, WRECK):
            _add(draft, kind, spot, 0)
        elif scratch[door] in (_REACHED, _OPEN):
            for at in _trail(draft, door):
                scratch[at] = _OPEN
                bank = world.home(at)
                unlit += 1
                steps += 2
                if not _dry(draft, bank):
                    if _dry(draft, at):
                        _add(draft, CROSSING, bank, start)
                elif not _dry(draft, at):
                    start = bank
                elif unlit > 11:
                    unlit = 0
                    posts.append((len(world.kinds), at + (1 if abs(at - bank) > 1 else -COLUMNS)))
            _add(draft, kind, spot, door)
            if kind == FIRE:
                for seat in SEATS:
                    for at in _trail(draft, door + seat):
                        scratch[at] = _OPEN
                yield from _gather(draft, 2, door, (BUSH, TREE), 9)
            elif kind == 3:
                yield from _gather(draft, 0, door, (TREE,), 16)
            elif kind == 4:
                yield from _gather(draft, 1, door, (ROCK, ORE), 12)
        steps += 8
        if steps > _PIECE_STEPS:
            steps = 0
            yield BUSY
    for site, tile in posts:
        if scratch[tile] == _REACHED and _dry(draft, tile):
            world.lamps.append(site)
            world.lamps.append(tile)
