"""The marks that building leaves on the land."""

from tapdeck.island.world import (
    BEACON,
    BOAT,
    COLUMNS,
    CROP,
    CROSSING,
    DECK,
    DYNAMO,
    FIELD,
    FIRE,
    FLOCK,
    FURNACE,
    HOUSE,
    KILN,
    LAMP,
    PATH,
    PEN,
    ROOF,
    SAND,
    SIZES,
    SOIL,
    STUMP,
    TENT,
    TREE,
    WRECK,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.colony_state import Colony
    from tapdeck.island.world import World


def _glow(cover: bytearray, tile: int, radius: int) -> None:
    """Add a pool of lamplight."""
    reach = radius * radius + radius
    for dy in range(1 - radius, radius):
        for dx in range(-radius, radius + 1):
            far = (dx * dx + dy * dy * 3 // 2) * 16 // reach
            if far < 16:
                at = (tile + dy * COLUMNS + dx) % len(cover)
                light = 192 if far < 3 else 128 if far < 8 else 64
                if light > cover[at]:
                    cover[at] = cover[at] & 63 | light


def wear(world: "World", tile: int) -> None:
    """Tread a path from a tile to the camp."""
    ground = world.ground
    while ground[tile] & 31 != PATH:  # the camp is trodden already
        if SAND < ground[tile] & 31 < SOIL:
            ground[tile] = ground[tile] & 224 | PATH
        tile = world.home(tile)


def _lay(world: "World", kind: int, spot: int) -> None:
    """Cover a plot, and fell the trees that would hide it."""
    for row in range(-1 - (kind > CROSSING), SIZES[kind] & 15):
        for tile in range(spot - row * COLUMNS, spot - row * COLUMNS + (SIZES[kind] >> 4)):
            if row >= 0:
                world.put(tile, CROP if kind == FIELD else 0 if kind in (FLOCK, PEN) else ROOF)
                if kind == FIELD:
                    world.ground[tile] = world.ground[tile] & 224 | SOIL
            elif world.cover[tile] & 15 == TREE:
                world.put(tile, STUMP)


def build(colony: "Colony", site: int) -> None:
    world = colony.world
    kind = world.kinds[site]
    spot = world.spots[site]
    colony.levels[site] = 1
    colony.first[kind] = min(site, colony.first[kind])
    colony.wealth += 6 if KILN <= kind <= DYNAMO else 1
    if kind == CROSSING:
        while spot != world.doors[site]:
            world.put(spot, DECK)
            spot = world.home(spot)
    elif kind not in (BOAT, WRECK):
        _lay(world, kind, spot)
    if kind == FIELD:
        colony.fields.append(site)
    elif kind in (FIRE, HOUSE, FURNACE, KILN, DYNAMO, BEACON):
        _glow(world.cover, spot + (kind != FIRE) * 131, 3 if kind == HOUSE else 6 if kind == FIRE else 4)
    for i in range(0, len(world.lamps), 2):
        if world.lamps[i] == site:
            world.put(world.lamps[i + 1], LAMP)
            _glow(world.cover, world.lamps[i + 1], 3)


def found(colony: "Colony") -> None:
    """Set up what is there at midnight. Any of the camp that lies over a bridge must wait for it."""
    world = colony.world
    cut_off = False
    for site, kind in enumerate(world.kinds):
        cut_off = cut_off or kind == CROSSING
        if BOAT <= kind <= WRECK or not cut_off and (kind < 3 or kind in (FIRE, TENT)):
            build(colony, site)
    for tile in world.embers:
        _glow(world.cover, tile, 4)
