"""The colony's day: 145 ticks of ten minutes. Each books the last one's work and deals new jobs."""

from tapdeck.island.colony.building import build, found, wear
from tapdeck.island.colony.jobs import BEDTIME, DAWN, DUSK, deal
from tapdeck.island.colony_state import FARM, FORAGE, HAUL
from tapdeck.island.world import (
    CROSSING,
    DUNES,
    DYNAMO,
    FIELD,
    FIRE,
    FURNACE,
    HOUSE,
    PEN,
    ROOF,
    RUBBLE,
    STUMP,
    SWAMP,
    VOLCANO,
    WHEEL,
    YARD,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.colony_state import Colony


def _settle(colony: "Colony") -> None:
    world = colony.world
    stock = colony.stock
    for who in range(12):
        job = colony.jobs[who]
        if job < FARM:
            stock[3 + job] += 3 - job
            colony.effort[job] += 1
            done, part = divmod(colony.effort[job], 12 if job else 3)
            if not part:
                place = world.work[job][done - 1]
                tile = (place >> 1) + 1 - 2 * (place & 1)
                if world.cover[tile] & 15 > ROOF:
                    world.put(tile, RUBBLE if job else STUMP)
        elif job == FARM:
            crop = 3 + (world.feature == VOLCANO) - (world.feature in (SWAMP, DUNES)) + colony.has(PEN)
            stock[5 if colony.has(5) else 2] += crop
        elif job == HAUL:
            heap = colony.loads[who]
            stock[heap] += stock[3 + heap]
            stock[3 + heap] = 0
        elif job == FORAGE:  # berries, and some driftwood or pebbles
            stock[2] += 2
            stock[who >> 1 & 1] += stock[who >> 1 & 1] < 30
    # Three meals and small bites between, but never the last of the heap.
    stock[2] -= stock[2] // (2 if colony.tick % 33 in (9, 10, 11) else 8)
    if colony.rising >= 0:
        build(colony, colony.rising)
    if colony.mending >= 0:
        colony.levels[colony.mending] += 1
        colony.wealth += 1
    colony.rising = colony.mending = -1


def _commission(colony: "Colony") -> None:
    """Start the plan's next site, and one rebuilding, as far as the heaps allow."""
    world = colony.world
    stock = colony.stock
    levels = colony.levels
    metal = world.ore or colony.has(YARD)
    driven = world.feature == VOLCANO or colony.has(WHEEL)
    while colony.next < len(levels):
        kind = world.kinds[colony.next]
        if not levels[colony.next] and (kind != DYNAMO or metal and driven):
            wood = 0 if kind < FIRE or kind == FIELD else 2 if kind == CROSSING else 10
            if stock[0] >= wood and (colony.tick % 2 or wood < 10):
                stock[0] -= wood
                colony.rising = colony.next
                wear(world, world.doors[colony.next])
            break
        colony.next += 1
    if stock[1] >= 6 and colony.has(FURNACE):
        best = 3 if metal and colony.tick > 84 else 2
        for site in range(colony.next):
            if 0 < levels[site] < best and world.kinds[site] >= HOUSE:
                if (
                    site % 5 != 4 if levels[site] == 1 else site % 3 and colony.tick & 1
                ):  # some stay as they are
                    stock[1] -= 6
                    colony.mending = site
                    break


def step(colony: "Colony") -> None:
    """Go on to the next tick."""
    if colony.tick < 0:
        found(colony)
    if DAWN <= colony.tick <= DUSK:
        _settle(colony)
    colony.tick = tick = colony.tick + 1
    if DAWN <= tick < DUSK:
        _commission(colony)
    if DAWN <= tick <= DUSK + 1 or tick in (0, 1, BEDTIME):
        for who in range(12):
            deal(colony, who)
