"""A visit to the island: make it, then move its colony on and draw it, tick after tick.

The code of the three parts does not fit in a handheld together, so each is loaded for its turn and released
after it. A module is imported in a piece of its own, before any that needs it: compiling two at once would
keep a press waiting, and nested imports fill the Python stack. `import a.b.c` binds only `a`, so no variable
here keeps a released module alive.
"""

from tapdeck.island import BUSY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from tapdeck.canvas import Canvas
    from tapdeck.island.colony import Colony
    from tapdeck.island.world import World

    Release = Callable[[str], None]


def pieces(canvas: "Canvas", day: int, now: "list[int]", release: "Release") -> "Iterator[int]":
    """Show a local date's island. Yields FRAME_DONE after a finished frame, and BUSY after any other piece.

    `now` holds the ms since midnight: the caller moves it on, and stops at the next midnight. `release` is
    given the name of a module, or of a package with all under it, whose code is no longer needed.
    """
    yield BUSY
    from tapdeck.island.world import World, tick_of

    yield BUSY
    from tapdeck.island.colony import Colony

    world = World()
    yield from _light(world, tick_of(now[0]), release)
    yield from _make(canvas, world, day, release)
    release("tapdeck.island.make")
    colony = Colony(world)
    while True:
        yield from advance(colony, tick_of(now[0]), release)
        yield from _draw(canvas, colony, now, release)
        release("tapdeck.island.draw")


def advance(colony: "Colony", tick: int, release: "Release") -> "Iterator[int]":
    """Bring a colony and its light forward to a tick."""
    yield BUSY
    import tapdeck.island.colony.jobs

    yield BUSY
    import tapdeck.island.colony.building

    yield BUSY
    import tapdeck.island.colony.ledger

    yield BUSY
    yield from tapdeck.island.colony.ledger.catch_up(colony, tick)
    for name in ("ledger", "building", "jobs"):
        release("tapdeck.island.colony." + name)
        yield BUSY
    if colony.world.lit != tick:
        yield from _light(colony.world, tick, release)


def _light(world: "World", tick: int, release: "Release") -> "Iterator[int]":
    yield BUSY
    import tapdeck.island.draw.palette

    yield BUSY
    import tapdeck.island.draw.light

    yield BUSY
    yield from tapdeck.island.draw.light.mix(world, tick)
    release("tapdeck.island.draw")


def _make(canvas: "Canvas", world: "World", day: int, release: "Release") -> "Iterator[int]":
    yield BUSY
    import tapdeck.island.make.draft

    yield BUSY
    import tapdeck.island.make.passes

    yield BUSY
    import tapdeck.island.make.arrival

    yield BUSY
    yield from tapdeck.island.make.arrival.arrive(canvas, world, day, release)


def _draw(canvas: "Canvas", colony: "Colony", now: "list[int]", release: "Release") -> "Iterator[int]":
    yield BUSY
    import tapdeck.island.draw.art

    yield BUSY
    import tapdeck.island.draw.brush

    yield BUSY
    import tapdeck.island.draw.figures

    yield BUSY
    import tapdeck.island.draw.stage

    yield BUSY
    import tapdeck.island.draw.poses

    yield BUSY
    import tapdeck.island.draw.sites

    yield BUSY
    import tapdeck.island.draw.scene

    yield BUSY
    import tapdeck.island.draw.tour

    yield BUSY
    yield from tapdeck.island.draw.tour.tour(canvas, colony, now, release)
