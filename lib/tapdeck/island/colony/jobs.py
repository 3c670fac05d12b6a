"""Who does what in a tick, and where."""

from tapdeck.island.colony_state import BUILD, FARM, FORAGE, HAUL, REST, SLEEP, WATCH
from tapdeck.island.world import BENCH, FIRE, FURNACE, HOUSE, SEATS, TENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.colony_state import Colony

DAWN = 36  # ticks
DUSK = 123
BEDTIME = 136
_TRADES = b"\x03\x03\x03\x00\x00\x00\x01\x01\x02\x02\x04\x04"


def _assign(colony: "Colony", who: int, job: int, place: int, load: int = 0, heap: int = -1) -> bool:
    """Loads go to or from a kind of site, or to the camp while there is none."""
    colony.jobs[who] = job
    colony.loads[who] = load
    places = colony.places
    places[12 + who] = places[who]
    places[who] = place
    world = colony.world
    heap = colony.first[heap] if heap >= 0 else -1
    places[24 + who] = 0 if heap < 0 else world.doors[heap] if heap < 255 else world.camp
    return True


def _night(colony: "Colony", who: int) -> None:
    """Four sit up by the fire, two keep watch with lanterns, and the others go home."""
    world = colony.world
    if who < 4 or who < 6 and DUSK <= colony.tick < BEDTIME:
        _assign(colony, who, REST, world.camp + SEATS[who] << 1 | who & 1)
        return
    home = colony.first[TENT if colony.has(TENT) else FIRE]
    for site in range(colony.next * who // 12):
        if world.kinds[site] == HOUSE and colony.levels[site]:
            home = site
    if who > 9:
        _assign(colony, who, WATCH, world.doors[home] << 1, 3, who - 10)
    else:
        _assign(colony, who, REST if DUSK <= colony.tick < BEDTIME else SLEEP, world.doors[home] << 1)


def _trade(colony: "Colony", who: int, job: int) -> bool:
    """False if there is no such work just now."""
    world = colony.world
    stock = colony.stock
    if job == BUILD:
        site = colony.first[FURNACE] if who == 2 else colony.mending if who else colony.rising
        if site < 0:  # nothing to build: one of the two works at the bench
            site = 255 if who and colony.rising < 0 else colony.first[BENCH]
        return site < 255 and _assign(colony, who, job, world.doors[site] << 1 | who & 1, who & 1, who & 1)
    if job == HAUL:
        heap = (colony.tick // 2 + who) % 3
        if colony.has(3 + heap) and stock[3 + heap]:
            return _assign(colony, who, job, world.doors[colony.first[3 + heap]] << 1, heap, heap)
    elif job < FARM and stock[job] + stock[3 + job] < 70 and colony.has(3 + job):
        turn = colony.effort[job] // (12 if job else 3) + who % 3
        if turn < len(world.work[job]):
            return _assign(colony, who, job, world.work[job][turn], job, 3 + job)
    return False


def deal(colony: "Colony", who: int) -> None:
    """Whoever cannot follow their trade farms or forages."""
    world = colony.world
    job = _TRADES[who]
    if not DAWN <= colony.tick < DUSK:
        _night(colony, who)
    elif job != FARM and _trade(colony, who, job):
        pass
    elif colony.fields and (job == FARM or who & 1):
        field = colony.fields[(who + colony.tick // 3) % len(colony.fields)]
        _assign(colony, who, FARM, world.doors[field] << 1 | who & 1, 2, 5 if colony.has(5) else 2)
    else:
        spots = world.work[2]
        _assign(
            colony, who, FORAGE, spots[(who + colony.tick) % len(spots)] if spots else world.camp << 1, 2, 2
        )
