"""What the handheld shows while an island is made: the land rises, and the settlers' boat sails in."""

from micropython import const

from tapdeck.island import BUSY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.canvas import Canvas
    from tapdeck.island.make.draft import Draft
    from tapdeck.island.visit import Release
    from tapdeck.island.world import World

_SEA = const(97)  # inks, as in art.txt
_SOOT = const(33)
_CREAM = const(90)
_TIMBER = const(77)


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
        canvas.rect(x - 3, 120, 11, 8, world.colours[_SOOT])
        canvas.rect(x, 126, 8, 2, world.colours[world.dark << 1 | _TIMBER])
        for i in range(3):
            canvas.rect(
                x + 3 + i, 120 + i + (i > 1), 1, 5 - i - (i > 1), world.colours[world.dark << 1 | _CREAM]
            )


def make_island(canvas: "Canvas", draft: "Draft", release: "Release") -> "Iterator[int]":
    """Make a day's island, and show how far it has got."""
    world = draft.world
    pieces = 0

    def watch(row: int) -> None:
        nonlocal pieces
        _progress(canvas, world, row, pieces)
        pieces += 1

    yield BUSY
    import tapdeck.island.draw.caption

    yield BUSY
    canvas.fill(world.colours[_SEA])
    tapdeck.island.draw.caption.heading(canvas, world)
    tapdeck.island.draw.caption.footing(canvas, world, "Any button: back")
    release("tapdeck.island.draw")
    yield BUSY
    from tapdeck.island.make.passes import make

    yield BUSY
    yield from make(draft, release, watch)
