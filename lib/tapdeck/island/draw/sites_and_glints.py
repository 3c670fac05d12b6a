"""Puts things on a stage: a site with its moving part, a sparkle on the water, smoke, lightning."""

from micropython import const

from tapdeck.island.art import BOLT, DOT, HEAP, MOTION, SITE
from tapdeck.island.world import (
    COLUMNS,
    CROSSING,
    FALL,
    FIELD,
    FIRE,
    FLOCK,
    HOUSE,
    PEN,
    RIVER,
    SHOAL,
    SIZES,
    STORM,
    VOLCANO,
    WINTER,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.colony_state import Colony
    from tapdeck.island.draw.stage import Stage

_PLUME = const(15)  # looks, back from DOT
_GLINT = const(12)
_SHEEP = const(6)
_SPARED_PX = const(28)  # by lightning, on each side of a view's subject
# For each kind from FIRE: what moves (1 flames, 2 smoke, 3 sparks, 4 sails, 5 a wheel, 6 sheep), where it is
# from the middle + 32, and how high.
_PARTS = b"\x01\x00\x00\x06\x00\x00\x00\x02\x06\x03\x02\x02\x03\x00\x03\x04\x05\x00\x00"
_ACROSS = b"\x20\x00\x00\x20\x00\x00\x00\x1f\x20\x1b\x2a\x27\x24\x00\x20\x20\x10\x00\x00"
_UP = b"\x00\x00\x00\x00\x00\x00\x00\x13\x00\x0a\x2c\x1e\x0c\x00\x19\x19\x00\x00\x00"
_ROOFS = b"vNvNQQQKNNN{T{NT"  # ramps: four for the camp, then four for each level
_SNOW = const(52)  # the ramp of every roof in winter
_WALLS = b"KKKKKKHvHNvv"  # three for each level


def place(stage: "Stage", slot: int, colony: "Colony", site: int, ms: int) -> None:
    """The moving part takes the next slot."""
    world = colony.world
    kind = world.kinds[site]
    level = colony.levels[site]
    x = world.spots[site] % COLUMNS * 8 + (SIZES[kind] >> 4) * 4 - stage.backdrop.x
    y = world.spots[site] // COLUMNS * 8 + 8 - stage.backdrop.y
    look = SITE + kind - FIRE
    if not level:  # the looks of FIELD and CROSSING are a large and a small scaffold
        look = 0 if site != colony.rising else SITE + (FIELD if SIZES[kind] > 0x21 else CROSSING) - FIRE
    elif kind < FIRE:
        look = colony.stock[kind] and HEAP + kind % 3 * 4 + min(
            3, colony.stock[kind] // (16 if kind < 3 else 8)
        )
    elif kind == FIELD or kind == CROSSING or kind == FLOCK and colony.has(PEN):
        look = 0
    elif kind == HOUSE and level > 1:
        look = HEAP + level - 4
    mode = _WALLS[level * 3 + site % 3] if kind == HOUSE else b"KKHF"[level]
    roof = _ROOFS[(kind >= HOUSE) * level * 4 + (site & 3)]
    stage.put(slot, look, x, y, 0, (_SNOW if kind >= HOUSE and world.season == WINTER else roof) | mode << 7)
    kind -= FIRE
    part = _PARTS[kind] if look and level and kind >= 0 else 0
    lift = _UP[kind]
    if kind == HOUSE - FIRE:
        part *= level > 1 and site & 1
        lift += 8 * (level - 2)
    look = MOTION + part * 3 - 3 + (ms + site * 130) // (1500 if part == _SHEEP else 400) % 3
    stage.put(slot + 1, part and look, x + _ACROSS[kind] - 32, y, lift)


def glint(stage: "Stage", slot: int, number: int, ms: int) -> None:
    """A sparkle, wherever its turn finds water. On a volcano's day, number 0 is its smoke.

    In a storm, one in eight is lightning.
    """
    backdrop = stage.backdrop
    shift = backdrop.shift
    world = stage.brush.world
    if not number and world.feature == VOLCANO:
        x = (world.focus % COLUMNS * 8 + 4 >> shift) - backdrop.x
        y = (world.focus // COLUMNS * 8 - 20 >> shift) - backdrop.y
        ms = ms // 900 % 3
        stage.put(slot, DOT + 2 if shift else DOT - _PLUME + ms, x + ms, y, ms)
        return
    ms += number * 770
    luck = (ms // 2400 & 1023) * 61 + number * 37
    x = world.grain[luck & 255] * stage.brush.canvas.width >> 8
    y = world.grain[luck // 3 + 91 & 255] * stage.brush.canvas.height >> 8
    if world.weather == STORM and number & 7 == 1:
        strikes = ms % 7200 < 500 and abs(x - stage.brush.canvas.width // 2) > _SPARED_PX
        stage.put(slot, BOLT if strikes else 0, x, y + 999, 999)
        return
    luck = x + backdrop.x >> 3 - shift
    tile = (y + backdrop.y >> 3 - shift) * COLUMNS + luck
    byte = world.ground[tile] if 0 <= tile < len(world.ground) and 0 <= luck < COLUMNS else 0
    look = DOT + 1 if shift else DOT - _GLINT + ms % 2400 // 500
    stage.put(slot, look if (byte <= SHOAL or RIVER <= byte & 31 <= FALL) and ms % 2400 < 1500 else 0, x, y)
