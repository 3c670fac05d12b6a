"""The handheld's views, a frame at a time."""

from micropython import const

from tapdeck.island.world import tick_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.island.scene import Scene

_CHART_MS = const(9000)
_CLOSE_MS = const(21000)
_ALLOWANCE = const(340)  # of Brush.spent in a frame


def show(scene: "Scene", now: "list[int]") -> "Iterator[int]":
    """Paint a view from the top down (yielding -1), then animate it (yielding 1) until its time is up.

    `now` holds the ms since midnight. The view ends early when they leave the colony's tick.
    """
    brush = scene.stage.brush
    ends_ms = now[0] + (_CHART_MS if scene.stage.backdrop.shift else _CLOSE_MS)
    across = 1 if scene.stage.backdrop.shift else 4  # a view is 32 boxes
    for box in range(12):  # measure everyone's route, a few at a time
        if not box & 3:
            yield -1
        scene.poses.find(box, now[0])
    box = 0
    while now[0] < ends_ms and tick_of(now[0]) == scene.poses.colony.tick:
        brush.spent = 0
        if not box or box > 32:
            scene.stage.live = box > 0
            scene.cast(now[0], _ALLOWANCE if box else 1 << 29)
            box += 1
        while 0 < box <= 32 and brush.spent < _ALLOWANCE // 2:
            x = (box - 1) % across * 160 // across
            y = (box - 1) // across * 4 * across
            scene.stage.soil(x, y, x + 160 // across, y + 4 * across)
            scene.stage.paint()
            box += 1
        yield 1 if box > 32 else -1
