"""What the handheld shows while an island is made: the land rises, and the settlers' boat sails in."""

from micropython import const

from tapdeck.canvas import CENTRE
from tapdeck.island import BUSY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.canvas import Canvas
    from tapdeck.island.visit import Release
    from tapdeck.island.world import World

_SEA = const(97)  # inks, as in art.txt
_SHALLOWS = const(101)
_CREAM = const(90)
_TIMBER = const(77)


def _title(canvas: "Canvas", world: "World") -> None:
    canvas.fill(world.colours[_SEA])
    canvas.text(world.name, 80, 10, world.colours[world.dark << 1 | _CREAM], 1, CENTRE)
    canvas.text("Any button: back", 80, 118, world.colours[world.dark << 1 | _SHALLOWS], 1, CENTRE)


def _progress(canvas: "Canvas", world: "World", row: int, pieces: int) -> None:
    """After a piece of work, which may have finished a row."""
    if row > 0:
        from tapdeck.island.draw.overview import Overview  # here, so that it can be released

        overview = Overview(canvas, world)
        canvas.clip(19, row - 3 - overview.y, 122, 4)
        overview.floor()
        canvas.unclip()
    if pieces % 4 == 0:
        x = min(pieces * 3 // 4, 150)
        canvas.rect(x - 3, 104, 11, 8, world.colours[_SEA])
        canvas.rect(x, 110, 8, 2, world.colours[world.dark << 1 | _TIMBER])
        for i in range(3):
            canvas.rect(
                x + 3 + i, 104 + i + (i > 1), 1, 5 - i - (i > 1), world.colours[world.dark << 1 | _CREAM]
            )


def make_island(canvas: "Canvas", world: "World", day: int, release: "Release") -> "Iterator[int]":
    """Make a day's island, and show how far it has got."""
    pieces = 0

    def watch(row: int) -> None:
        nonlocal pieces
        _progress(canvas, world, row, pieces)
        pieces += 1

    yield BUSY
    from tapdeck.island.make.draft import Draft, seed_of

    yield BUSY
    from tapdeck.island.make.passes import make

    yield BUSY
    seed = seed_of(day)
    yield BUSY
    draft = Draft(world, seed)
    release("tapdeck.rng")
    _title(canvas, world)
    yield BUSY
    yield from make(draft, release, watch)
