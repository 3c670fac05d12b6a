"""The passes that make an island, in order. Each is loaded for its turn, as visit.py explains."""

from tapdeck.island import BUSY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from tapdeck.island.make.draft import Draft
    from tapdeck.island.visit import Release

    class Pass(Protocol):
        """A module. After each piece, its `run` yields BUSY, or a row of the map that is ready to show."""

        __name__: str

        def run(self, draft: Draft) -> Iterator[int]: ...


def make(draft: "Draft", release: "Release", watch: "Callable[[int], None]") -> "Iterator[int]":
    """Fill the draft's world. `watch` is given all that the passes yield."""

    def run(module: "Pass") -> "Iterator[int]":
        yield BUSY
        for row in module.run(draft):
            watch(row)
            yield BUSY
        release(module.__name__)
        yield BUSY

    import tapdeck.island.make.ovals

    yield BUSY
    import tapdeck.island.make.elevation

    yield from run(tapdeck.island.make.elevation)
    import tapdeck.island.make.terrain

    yield from run(tapdeck.island.make.terrain)
    release("tapdeck.island.draw")  # with which the rows were shown
    yield BUSY
    import tapdeck.island.make.volcano

    yield from run(tapdeck.island.make.volcano)
    import tapdeck.island.make.rivers

    yield from run(tapdeck.island.make.rivers)
    release("tapdeck.fixed")
    import tapdeck.island.make.cliffs

    yield from run(tapdeck.island.make.cliffs)
    import tapdeck.island.make.resources

    yield from run(tapdeck.island.make.resources)
    release("tapdeck.island.make.ovals")
    import tapdeck.island.make.plots

    yield BUSY
    import tapdeck.island.make.plan

    yield from run(tapdeck.island.make.plan)
    release("tapdeck.island.make.plots")
    import tapdeck.island.make.routes

    yield from run(tapdeck.island.make.routes)
    import tapdeck.island.make.roads

    yield from run(tapdeck.island.make.roads)
