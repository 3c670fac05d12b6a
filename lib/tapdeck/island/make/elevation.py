"""The first pass: elevation and moisture, as noise on a coarse lattice."""

from micropython import const

from tapdeck.island import BUSY
from tapdeck.island.make.ovals import hill
from tapdeck.island.world import COLUMNS, LAGOON, TWIN, VOLCANO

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


def _twin(draft: "Draft", x: int, y: int, level: int, noise: int) -> int:
    """Cut a strait, which is narrow enough to bridge beside the twin's middle."""
    out = (x - 65) * draft.side
    south = y - draft.world.focus // COLUMNS
    strait = abs(out - 23 - south * south // 90 + draft.world.grain[y] % 5 - 2)
    level = min(level, 40 + strait * 8 + noise // 4, 56 if strait < 5 else 255)
    if abs(south) < 8 and abs(out - 23) < 22:
        level = max(level, 64 if strait < 6 else 90)
    return level


def _shape(draft: "Draft", height: bytearray) -> "Iterator[int]":
    """Bend the noise into an island: a body along the spine, a summit and the day's feature."""
    world = draft.world
    feature = world.feature
    centre = 65 - (draft.side * 19 if feature == TWIN else 0)
    for x in range(0, 4 * _ACROSS, 4):
        middle, half = draft.spine((x - centre) * draft.side)
        for y in range(0, 4 * _DOWN, 4):
            at = y // 4 * _ACROSS + x // 4
            if not (4 <= x < 128 and 0 < y < 74):
                height[at] = 0
                continue
            rise = hill(x, y, middle * COLUMNS + centre, 38 if feature == TWIN else 56, half)
            noise = height[at] - 128
            if feature == TWIN:
                rise = max(rise, hill(x, y, world.focus, 19, 19) * 2 // 3)
            level = _SHORE + (rise * 5 // 16 if rise > 0 else rise * 9 // 16) + noise * 9 // 16
            level += max(0, hill(x, y, draft.summit, 25, 14)) * 3 // 8
            if rise > 170:  # the spine never sinks
                level = max(level, 96)
            if feature == TWIN:
                level = _twin(draft, x, y, level, noise)
            else:
                near = max(0, hill(x, y, world.focus, 27, 19))
                level = max(level, 0)
                level += ((165 if feature == VOLCANO else 122) - level) * min(near * 2, 240) >> 8
                if feature == LAGOON and near > 90:  # a ragged shore, and an islet away from the camp
                    level = min(level, max(36, 72 + (150 - near) * 2 // 3 + (draft.roll(44) - 22)))
                    level = max(level, 56 + hill(x, y, world.focus + draft.side * 4, 7, 5) // 7)
            edge = min(min(x, 129 - x) * 9 - 12, min(y, 73 - y) * 12 - 8)
            height[at] = max(0, min(255, level, edge + (noise // 4 if edge > 30 else 0)))
        if x & 12 == 12:
            yield BUSY


def run(draft: "Draft") -> "Iterator[int]":
    for i in range(256):
        draft.world.grain[i] = draft.roll(256)
    yield from _noise(draft, draft.height, 60)
    yield from _noise(draft, draft.damp, 64)
    yield from _shape(draft, draft.height)
