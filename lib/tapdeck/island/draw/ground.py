"""The ground in close-up. It is drawn in cells that lie between the middles of four tiles, which rounds
every shore, path and pool of light."""

from micropython import const

from tapdeck.island.art import EDGE, FLAT, MARK
from tapdeck.island.world import ASH, CLIFF, CROP, DECK, FALL, LAVA, POOL, RIVER, SCREE, SHOAL, WINTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.draw.brush import Brush
    from tapdeck.island.world import World

_FOAM = const(103)  # inks, as in art.txt
_CRUST = const(36)
_EARTH = const(67)
_TOP = const(1023)


def _rim(tones: bytearray, over: int, under: int) -> int:
    """The ink that outlines one byte of ground on another, or 0."""
    kind = over & 31
    if under <= SHOAL:
        return _FOAM if kind > SHOAL and kind != RIVER else 0
    if kind <= LAVA:
        return _CRUST if kind == LAVA != under & 31 else 0
    if under < POOL:
        return _EARTH if kind < CLIFF else 0  # a ravine's lip
    if POOL <= under & 31 <= RIVER or kind >= CLIFF > under & 31 > RIVER:
        return tones[under] - 1  # a bank's or a cliff's shadow
    if over >> 5 != under >> 5:
        return tones[over] - 1 - (ASH < kind < SCREE)
    return 0


def cell(brush: "Brush", tile: int, x: int, y: int) -> None:
    """Paint each ground and light that the four tiles have, over those below it."""
    world = brush.world
    layer = world.ground
    a = layer[tile] << 2
    b = layer[tile + 1] << 2
    c = layer[tile + 130] << 2
    d = layer[tile + 131] << 2
    if world.dark:
        layer = world.cover
        a |= layer[tile] >> 6
        b |= layer[tile + 1] >> 6
        c |= layer[tile + 130] >> 6
        d |= layer[tile + 131] >> 6
    key = a if a == b == c == d else min(a, b, c, d)
    brush.spent += 2
    if key:  # the deep sea is there already
        brush.canvas.rect(x, y, 8, 8, world.colours[(key & 3) << 7 | world.tones[key >> 2]])
    while True:
        mask = (a > key) | (b > key) << 1 | (c > key) << 2 | (d > key) << 3
        if not mask:
            return
        under = key >> 2
        key = min(
            a if a > key else _TOP, b if b > key else _TOP, c if c > key else _TOP, d if d > key else _TOP
        )
        brush.inks[49] = world.tones[key >> 2]
        brush.inks[52] = under = _rim(world.tones, key >> 2, under)
        brush.level = (key & 3) << 7
        brush.stamp(EDGE + mask + (13 if under else -1), x, y)


def flat(world: "World", tile: int, luck: int) -> int:
    """The look of what lies on a tile: a deck, a crop or the ground's own marks. 0 for nothing."""
    kind = world.ground[tile] & 31
    cover = world.cover[tile]
    if cover & 15 == DECK:
        return FLAT + (cover >> 4 & 1)
    if cover & 15 == CROP:  # bands of three rows ripen in turn
        tile //= 390
        if world.season == WINTER:  # only sprouts and cabbages
            return FLAT + (2 if tile & 1 else 5)
        return FLAT + 2 + min((world.lit // 5 + tile) % 5, 2 + (tile % 3 == 0))
    if kind >= CLIFF or kind == FALL:
        return MARK + (6 if kind == FALL else 4 + (luck & 1))
    if luck > (60 if ASH < kind < SCREE else 36) or SHOAL < kind < POOL:
        return 0
    if ASH < kind < SCREE:
        return MARK + 3 if luck < (22 if kind == SCREE - 1 else 0 if world.season else 12) else MARK
    return MARK + 1 + (kind <= LAVA)
