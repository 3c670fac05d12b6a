"""Ellipses, which shape the land."""

from tapdeck.island.world import COLUMNS, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def hill(x: int, y: int, tile: int, across: int, down: int) -> int:
    """256 at a tile, falling to 0 on an ellipse around it and less beyond."""
    x = (x - tile % COLUMNS) * 16
    y = (y - tile // COLUMNS) * 16
    return 256 - x * x // (across * across) - y * y // (down * down)


def patch(centre: int, across: int, down: int) -> "Iterator[tuple[int, int]]":
    """Each tile of an ellipse, with its squared distance from the centre: 0..255 at the rim."""
    x = centre % COLUMNS
    y = centre // COLUMNS
    for row in range(max(y - down, 2), min(y + down + 1, ROWS - 2)):
        part = (row - y) * (row - y) * 256 // (down * down)
        for column in range(max(x - across, 2), min(x + across + 1, COLUMNS - 2)):
            far = part + (column - x) * (column - x) * 256 // (across * across)
            if far < 256:
                yield row * COLUMNS + column, far
