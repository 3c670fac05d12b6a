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
    from tapdeck.island.world import World

    Release = Callable[[str], None]


def pieces(
    canvas: "Canvas", day: int, now: "list[int]", release: "Release", extras: bool = True
) -> "Iterator[int]":
    """Show a local date's island. Yields FRAME_DONE after a finished frame, and BUSY after any other piece.

    `now` holds the ms since midnight: the caller moves it on, and stops at the next midnight. `release` is
    given the name of a module, or of a package with all under it, whose code is no longer needed.
    The `extras` are speech, what falls from the sky and what crosses it.
    """
    yield BUSY
    from tapdeck.island.world import World, tick_of

    yield BUSY
    from tapdeck.island.colony_state import Colony

    world = World()
    world.extras = extras
    yield BUSY
    yield from _make(canvas, world, day, tick_of(now[0]), release)
    release("tapdeck.island.make")
    yield BUSY
    # Compiling the art takes two blocks of 4 KB, which a used heap may lack. So it comes now, into the room
    # that the draft has left, and stays.
    import tapdeck.island.art

    yield BUSY
    colony = Colony(world)
    while True:
        import tapdeck.island.colony

        yield from tapdeck.island.colony.catch_up(colony, tick_of(now[0]))
        release("tapdeck.island.colony")
        yield BUSY
        if world.lit != colony.tick:
            yield from _light(world, colony.tick, release)
        import tapdeck.island.draw.tour

        yield from tapdeck.island.draw.tour.tour(canvas, colony, now, release)
        release("tapdeck.island.draw")


def _make(canvas: "Canvas", world: "World", day: int, tick: int, release: "Release") -> "Iterator[int]":
    import tapdeck.island.make.almanac

    yield BUSY
    import tapdeck.island.make.draft

    yield BUSY
    seed = tapdeck.island.make.draft.seed_of(day)
    yield BUSY
    draft = tapdeck.island.make.draft.Draft(world, seed)
    release("tapdeck.rng")
    release("tapdeck.island.make.almanac")
    yield BUSY
    yield from _light(world, tick, release)
    import tapdeck.island.make.loading_screen

    yield from tapdeck.island.make.loading_screen.make_island(canvas, draft, release)


def _light(world: "World", tick: int, release: "Release") -> "Iterator[int]":
    import tapdeck.island.draw.palette

    yield BUSY
    import tapdeck.island.draw.light

    yield from tapdeck.island.draw.light.mix(world, tick)
    release("tapdeck.island.draw")
    yield BUSY
