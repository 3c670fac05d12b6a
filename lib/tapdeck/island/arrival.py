"""What the handheld shows while an island is made: the land rises, and the settlers' boat sails in."""

from micropython import const

from tapdeck.canvas import CENTRE
from tapdeck.island.draft import PASSES, Draft, seed_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from tapdeck.canvas import Canvas
    from tapdeck.island.world import World

_SEA = const(97)  # inks, as in art.txt
_SHALLOWS = const(101)
_CREAM = const(90)
_TIMBER = const(77)


def _title(canvas: "Canvas", world: "World") -> None:
    canvas.fill(world.colours[_SEA])
    canvas.text(world.name, 80, 10, world.colours[world.dark << 1 | _CREAM], 1, CENTRE)
    canvas.text("Any button: back", 80, 118, world.colours[world.dark << 1 | _SHALLOWS], 1, CENTRE)


def _watch(canvas: "Canvas", world: "World", row: int, pieces: int) -> None:
    """After a piece of work, which may have finished a row."""
    if row > 0:
        from tapdeck.island.chart import Chart  # here, so that it is unloaded with the pass

        chart = Chart(canvas, world)
        canvas.clip(19, row - 3 - chart.y, 122, 4)
        chart.floor()
        canvas.unclip()
    if pieces % 4 == 0:
        x = min(pieces * 3 // 4, 150)
        canvas.rect(x - 3, 104, 11, 8, world.colours[_SEA])
        canvas.rect(x, 110, 8, 2, world.colours[world.dark << 1 | _TIMBER])
        for i in range(3):
            canvas.rect(
                x + 3 + i, 104 + i + (i > 1), 1, 5 - i - (i > 1), world.colours[world.dark << 1 | _CREAM]
            )


def arrive(
    canvas: "Canvas", world: "World", day: int, forget: "Callable[[list[str]], None]", kept: "list[str]"
) -> "Iterator[int]":
    """Make a day's island in short pieces. `forget` unloads all but the `kept` modules, after each pass."""
    seed = seed_of(day)
    yield -1
    draft = Draft(world, seed)
    _title(canvas, world)
    pieces = 0
    for name in PASSES:
        yield -1
        if name == "plan":  # with what it imports, it would take too long for one piece
            __import__("tapdeck.island.plots")
            yield -1
        work = __import__("tapdeck.island." + name, None, None, ("run",)).run(draft)
        yield -1
        for row in work:
            _watch(canvas, world, row, pieces)
            pieces += 1
            yield -1
        forget(kept)
