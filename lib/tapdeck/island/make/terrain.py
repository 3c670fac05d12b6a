"""Turns the lattice into tiles, row by row: sea, beaches, terraces, the swamp and the dunes."""

from micropython import const

from tapdeck.island.make.ovals import hill
from tapdeck.island.world import BOG, COLUMNS, DUNES, GRASS, POOL, ROWS, SAND, SWAMP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.make.draft import Draft

_ACROSS = const(37)  # the lattice has a point every fourth tile
_SHORE = const(72)  # elevations are 0..255
_BANDS = b"\x0c\x1e\x2f\x3d\x48\x96\xc4\xec"  # where four depths, the shoals and three terraces end


def run(draft: "Draft") -> "Iterator[int]":
    """Fill `ground`, and `scratch` with moisture. Yields every fourth row once it is done."""
    world = draft.world
    ground = world.ground
    scratch = draft.scratch
    height = draft.height
    damp = draft.damp
    bands = bytearray(256)
    band = 0
    for level in range(256):
        if band < 8 and level == _BANDS[band]:
            band += 1
        bands[level] = band if band < 5 else band - 4 << 5
    for y in range(1, ROWS - 1):
        at = (y >> 2) * _ACROSS
        south = y & 3
        north = 4 - south
        level_to = wet_to = 0
        for tile in range(y * COLUMNS - 4, y * COLUMNS + 128, 4):
            level = level_to
            wet = wet_to
            level_to = height[at] * north + height[at + _ACROSS] * south
            wet_to = damp[at] * north + damp[at + _ACROSS] * south
            at += 1
            if level > 47 or level_to > 47:  # else it is all deep sea
                slope = level_to - level
                wetter = wet_to - wet
                for i in range(4):
                    here = level * 4 + slope * i >> 4
                    byte = bands[here]
                    if byte > 31:
                        scratch[tile + i] = moist = wet * 4 + wetter * i >> 4
                        if here < _SHORE + 24 - (moist >> 3):
                            byte = SAND
                        else:
                            byte |= GRASS - 1 if moist > 136 else GRASS if moist > 100 else GRASS + 1
                    ground[tile + i] = byte
        if world.feature == SWAMP:
            _soak(draft, y)
        elif world.feature == DUNES:
            _parch(draft, y)
        if y & 3 == 1:
            yield y
    draft.height = draft.damp = bytearray()


def _soak(draft: "Draft", y: int) -> None:
    """Turn one row's part of the swamp into bog and pools."""
    world = draft.world
    grain = world.grain
    ground = world.ground
    middle = world.focus % COLUMNS
    peak = hill(middle, y, world.focus, 18, 12)
    for x in range(middle - 20, middle + 21 if peak > -60 else 0):
        tile = y * COLUMNS + x
        if ground[tile] >> 5 == 1:
            lump = grain[(x + y // 2) // 4 + y // 2 * 37 & 255] + grain[(x - y) // 3 + y // 3 * 53 & 255]
            deep = (
                peak - (x - middle) * (x - middle) * 64 // 81 + draft.scratch[tile] - 128 + (lump - 256) // 3
            )
            if deep > 0:
                ground[tile] = 32 | (POOL if lump + min(deep, 110) > 385 else BOG)


def _parch(draft: "Draft", y: int) -> None:
    """Turn one row's part of the desert into rippled sand. Only the rim of its oasis stays moist."""
    world = draft.world
    ground = world.ground
    middle = world.focus % COLUMNS
    south = y - world.focus // COLUMNS
    peak = hill(middle, y, world.focus, 20, 13)
    for x in range(middle - 24, middle + 25 if peak > -90 else 0):
        tile = y * COLUMNS + x
        if ground[tile] > 31:
            lump = world.grain[(x + y // 2) // 5 + y // 3 * 37 & 255] - 128
            if peak - (x - middle) * (x - middle) * 16 // 25 + draft.scratch[tile] - 128 + lump // 2 > 0:
                east = x - middle + draft.side * 7 + south  # from the oasis, which lies aslant
                dry = east * east + 4 * south * south + lump // 16
                shaded = dry < 64 or dry > 90 and (y + abs((x + y // 5 * 3) % 12 - 6) // 2) % 5 == 0
                ground[tile] = ground[tile] & 224 | (POOL if dry < 22 else BOG if shaded else SAND)
                if dry >= 64:
                    draft.scratch[tile] = 0
