"""The first pass: elevation and moisture, as noise on a coarse lattice."""

from micropython import const

from tapdeck.island import BUSY
from tapdeck.island.make.ovals import hill
from tapdeck.island.world import COLUMNS, TWIN, VOLCANO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.make.draft import Draft

_ACROSS = const(37)  # the lattice has a point every fourth tile
_DOWN = const(21)
_SHORE = const(72)  # elevations are 0..255


def _noise(draft: "Draft", field: bytearray, fine: int) -> "Iterator[int]":
    """Three octaves around 128, by midpoint displacement."""
    roll = draft.roll
    for step, swing in ((4, 150), (2, 100), (1, fine)):
        for y in range(0, _DOWN - (step == 1), step):
            dy = (y & step) * _ACROSS
            for x in range(0, _ACROSS if step > 1 else 33, step):
                at = y * _ACROSS + x
                dx = x & step
                if step == 4:
                    mean = 128
                elif dx or dy:
                    mean = field[at - dx - dy] + field[at + dx - dy]
                    mean = mean + field[at - dx + dy] + field[at + dx + dy] >> 2
                else:
                    continue
                mean += roll(swing) - swing // 2
                field[at] = 0 if mean < 0 else 255 if mean > 255 else mean
        yield BUSY


def _shape(draft: "Draft", height: bytearray) -> "Iterator[int]":
    """Bend the noise into an island: a body, two bays, a summit and the day's feature."""
    world = draft.world
    feature = world.feature
    body = 37 * COLUMNS + 65 - (draft.side * 19 if feature == TWIN else 0)
    bays = (68 * COLUMNS + 40 + draft.roll(50), 4 * COLUMNS + 65 + draft.side * draft.roll(12))
    for at in range(_ACROSS * _DOWN):
        x = at % _ACROSS * 4
        y = at // _ACROSS * 4
        if at & 63 == 0:
            yield BUSY
        if not (4 <= x < 128 and 0 < y < 74):
            height[at] = 0
            continue
        rise = hill(x, y, body, 38 if feature == TWIN else 55, 31)
        noise = height[at] - 128
        if feature == TWIN:
            rise = max(rise, hill(x, y, world.focus, 19, 22) * 2 // 3)
        level = _SHORE + (rise * 5 // 16 if rise > 0 else rise * 9 // 16) + noise * 9 // 16
        if not 18 < y < 54:
            level -= max(0, hill(x, y, bays[y < 37], 13, 14)) // 4
        if y < 45:
            level += max(0, hill(x, y, draft.summit, 27, 17)) * 3 // 8
        if feature == TWIN:
            strait = abs(
                x - 65 - draft.side * 23 - (y - 38) * (y - 38) // 90 * draft.side + world.grain[y] % 5 - 2
            )
            level = min(level, 40 + strait * 8 + noise // 4, 56 if strait < 5 else 255)
            if abs(y - 38) < 8 and abs(x - 65 - draft.side * 25) < 20:
                level = max(level, 64 if strait < 6 else 90)
        else:
            near = max(0, hill(x, y, world.focus, 25, 17))
            level += ((165 if feature == VOLCANO else 122) - level) * min(near * 2, 230) >> 8
        edge = min(min(x, 129 - x) * 9 - 12, min(y, 73 - y) * 12 - 8)
        height[at] = max(0, min(255, level, edge + (noise // 4 if edge > 30 else 0)))


def run(draft: "Draft") -> "Iterator[int]":
    for i in range(256):
        draft.world.grain[i] = draft.roll(256)
    yield from _noise(draft, draft.height, 60)
    yield from _noise(draft, draft.damp, 64)
    yield from _shape(draft, draft.height)
