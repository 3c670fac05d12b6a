"""The handheld's two views, a frame at a time. Each is loaded for its turn, as visit.py explains."""

from micropython import const

from tapdeck.island import BUSY, FRAME_DONE
from tapdeck.island.world import COLUMNS, tick_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from tapdeck.canvas import Canvas
    from tapdeck.island.colony_state import Colony
    from tapdeck.island.draw.brush import Brush
    from tapdeck.island.draw.scene import Scene
    from tapdeck.island.draw.weather import Weather
    from tapdeck.island.visit import Release

_OVERVIEW_MS = const(9000)
_CLOSE_UP_MS = const(21000)
_ALLOWANCE = const(250)  # of Brush.spent in a frame


def show(scene: "Scene", weather: "Weather | None", now: "list[int]") -> "Iterator[int]":
    """Paint a view from the top down and then animate it, until its time is up.

    `now` holds the ms since midnight. The view ends early when they leave the colony's tick.
    """
    stage = scene.stage
    brush = stage.brush
    ends_ms = now[0] + (_OVERVIEW_MS if stage.backdrop.shift else _CLOSE_UP_MS)
    width, height = (160, 4) if stage.backdrop.shift else (32, 16)  # of the boxes that are first painted
    for who in range(12):  # measure everyone's route, a few at a time
        if not who & 3:
            yield BUSY
        scene.poses.find(who, now[0])
    scene.cast(now[0])
    brush.spent = _ALLOWANCE
    for y in range(stage.top, stage.bottom, height):
        for x in range(0, 160, width):
            if brush.spent >= _ALLOWANCE // 2:
                yield BUSY
                brush.spent = 0
            stage.soil(x, y, x + width, y + height)
            stage.paint()
    stage.live = True
    while True:
        if weather:
            weather.lay(now[0])
        yield FRAME_DONE
        if now[0] >= ends_ms or tick_of(now[0]) != scene.poses.colony.tick:
            return
        if weather:
            weather.lift()
        brush.spent = 0
        scene.cast(now[0], _ALLOWANCE)


def tour(canvas: "Canvas", colony: "Colony", now: "list[int]", release: "Release") -> "Iterator[int]":
    """The whole island and a close-up, in turn, for as long as the colony's tick lasts."""
    world = colony.world
    yield BUSY
    from tapdeck.island.draw.brush import Brush

    yield BUSY
    import tapdeck.island.draw.figures

    yield BUSY
    import tapdeck.island.draw.stage

    yield BUSY
    import tapdeck.island.draw.poses

    yield BUSY
    import tapdeck.island.draw.sites_and_glints

    yield BUSY
    import tapdeck.island.draw.scene

    if world.weather and world.extras:
        yield BUSY
        import tapdeck.island.draw.weather

    brush = Brush(canvas, world)
    while colony.tick == tick_of(now[0]):
        close = world.views & 1
        scene = yield from (_close_up if close else _overview)(brush, colony, now, release)
        world.views += 1
        yield BUSY
        weather = tapdeck.island.draw.weather.Weather(scene.stage) if world.weather and world.extras else None
        yield from show(scene, weather, now)
        del scene, weather  # they would keep the view's code alive
        for name in ("closeup", "ground") if close else ("overview", "sky"):
            release("tapdeck.island.draw." + name)
            yield BUSY


def _overview(
    brush: "Brush", colony: "Colony", now: "list[int]", release: "Release"
) -> "Generator[int, None, Scene]":
    yield BUSY
    import tapdeck.island.draw.caption

    draw = tapdeck.island.draw
    yield BUSY
    draw.caption.heading(brush.canvas, colony.world)
    draw.caption.footing(brush.canvas, colony.world, draw.caption.outlook(colony.world))
    release("tapdeck.island.draw.caption")
    yield BUSY
    import tapdeck.island.draw.overview

    if colony.world.event and colony.world.extras:
        yield BUSY
        import tapdeck.island.draw.sky

    yield BUSY
    event = draw.sky.event if colony.world.event and colony.world.extras else None
    return draw.scene.Scene(brush, draw.overview.Overview(brush.canvas, colony.world), colony, event)


def _close_up(
    brush: "Brush", colony: "Colony", now: "list[int]", release: "Release"
) -> "Generator[int, None, Scene]":
    world = colony.world
    yield BUSY
    import tapdeck.island.draw.subjects

    draw = tapdeck.island.draw
    yield BUSY
    yield from draw.subjects.choose(draw.poses.Poses(colony), now[0])
    release("tapdeck.island.draw.subjects")
    yield BUSY
    if world.extras:
        import tapdeck.island.draw.sayings

        yield BUSY
        brush.lines = draw.sayings.chat(colony, world.subject, world.views // 2)
        release("tapdeck.island.draw.sayings")
        yield BUSY
    import tapdeck.island.draw.ground

    yield BUSY
    import tapdeck.island.draw.closeup

    yield BUSY
    backdrop = draw.closeup.CloseUp(brush, world.corner % COLUMNS * 8 + 4, world.corner // COLUMNS * 8 + 4)
    return draw.scene.Scene(brush, backdrop, colony, None, now[0])
