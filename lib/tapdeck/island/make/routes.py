"""The one search of the whole map, which finds every route."""

from micropython import const

from tapdeck.island import BUSY
from tapdeck.island.world import ASH, CLIFF, PATH, POOL, RIVER, SAND, SHOAL, STEPS, TWIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.make.draft import Draft

# In `scratch`, beside the plan's 254 (left open) and 255 (built on).
_REACHED = const(1)
_OPEN = const(2)  # on a route that is ready by this point of the plan


def run(draft: "Draft") -> "Iterator[int]":
    """Point every reachable tile at the camp. Rough ground bends the paths; crossings are straight."""
    world = draft.world
    ground = world.ground
    cover = world.cover
    scratch = draft.scratch
    grain = world.grain
    price = bytearray(256)  # of a step onto each byte of ground, or 0
    for byte in range(256):
        kind = byte & 31
        if SAND <= kind <= PATH:
            price[byte] = kind != ASH or byte < 96
        elif kind in (RIVER, POOL, CLIFF, CLIFF + 1):
            price[byte] = 11
    price[SHOAL] = 5 if world.feature == TWIN else 0
    steps = STEPS
    queues: "list[list[int]]" = [[] for _ in range(16)]
    queues[0].append(world.camp)
    scratch[world.camp] = _REACHED
    waiting = 1
    cost = 0
    while waiting:
        queue = queues[cost & 15]
        while queue:
            tile = queue.pop()
            waiting -= 1
            for way in (0, 1, 2, 3) if price[ground[tile]] < 2 else (cover[tile] >> 4 & 3,):
                at = tile - steps[way]
                if not scratch[at] & 1:
                    toll = price[ground[at]]
                    if toll and not cover[at] & 15 and (toll < 2 or way & 1 or ground[at] & 31 < CLIFF):
                        scratch[at] = _REACHED
                        cover[at] |= way << 4
                        queues[cost + toll + (grain[grain[at & 255] + (at >> 8) & 255] >> 6) & 15].append(at)
                        waiting += 1
        cost += 1
        if cost % 6 == 0:
            yield BUSY
    scratch[world.camp] = _OPEN
