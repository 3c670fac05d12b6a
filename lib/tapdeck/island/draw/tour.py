"""The handheld's two views, a frame at a time. Each is loaded for its turn, as visit.py explains."""

from micropython import const

from tapdeck.island import BUSY, FRAME_DONE
from tapdeck.island.colony_state import SLEEP
from tapdeck.island.world import tick_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.canvas import Canvas
    from tapdeck.island.colony_state import Colony
    from tapdeck.island.draw.poses import Poses
    from tapdeck.island.draw.scene import Scene
    from tapdeck.island.visit import Release

_OVERVIEW_MS = const(9000)
_CLOSE_UP_MS = const(21000)
_ALLOWANCE = const(340)  # of Brush.spent in a frame


def show(scene: "Scene", now: "list[int]") -> "Iterator[int]":
    """Paint a view from the top down and then animate it, until its time is up.

    `now` holds the ms since midnight. The view ends early when they leave the colony's tick.
    """
    brush = scene.stage.brush
    ends_ms = now[0] + (_OVERVIEW_MS if scene.stage.backdrop.shift else _CLOSE_UP_MS)
    across = 1 if scene.stage.backdrop.shift else 4  # a view is 32 boxes
    for box in range(12):  # measure everyone's route, a few at a time
        if not box & 3:
            yield BUSY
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
        yield FRAME_DONE if box > 32 else BUSY


def close_up_corner(pose: "Poses", ms: int) -> "tuple[int, int]":
    """Each islander who is up, in turn, where they will be in mid-view. Three walkers may lose theirs."""
    colony = pose.colony
    who = ms // 30000 * 5 - 5
    for _ in range(4):
        who = (who + 5) % 12
        while colony.jobs[who] == SLEEP:
            who = (who + 5) % 12
        pose.find(who, min(ms + 10000, colony.tick * 600000 + 299999))
        if not pose.walking:
            break
    x = max(0, min(pose.x // 8 - 10, 109))
    return x * 8 + 4, max(0, min(pose.y // 8 - 9, 58)) * 8 + 4


def tour(canvas: "Canvas", colony: "Colony", now: "list[int]", release: "Release") -> "Iterator[int]":
    """The whole island and a close-up, in turn, for as long as the colony's tick lasts."""
    yield BUSY
    from tapdeck.island.draw.brush import Brush

    yield BUSY
    import tapdeck.island.draw.figures

    yield BUSY
    import tapdeck.island.draw.stage

    yield BUSY
    from tapdeck.island.draw.poses import Poses

    yield BUSY
    import tapdeck.island.draw.sites_and_glints

    yield BUSY
    from tapdeck.island.draw.scene import Scene

    draw = tapdeck.island.draw
    brush = Brush(canvas, colony.world)
    close = False
    while colony.tick == tick_of(now[0]):
        yield BUSY
        if close:
            import tapdeck.island.draw.ground

            yield BUSY
            import tapdeck.island.draw.closeup

            yield BUSY
            x, y = close_up_corner(Poses(colony), now[0])
            scene = Scene(brush, draw.closeup.CloseUp(brush, x, y), colony)
        else:
            import tapdeck.island.draw.overview

            yield BUSY
            import tapdeck.island.draw.sky

            yield BUSY
            scene = Scene(brush, draw.overview.Overview(canvas, colony.world), colony, draw.sky.event)
        yield from show(scene, now)
        del scene  # it would keep the view's code alive
        for name in ("closeup", "ground") if close else ("overview", "sky"):
            release("tapdeck.island.draw." + name)
            yield BUSY
        close = not close
