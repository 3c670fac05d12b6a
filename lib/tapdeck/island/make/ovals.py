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
    squared = across * across
    for row in range(max(y - down, 2), min(y + down + 1, ROWS - 2)):
        part = (row - y) * (row - y) * 256 // (down * down)
        middle = row * COLUMNS + x
        for dx in range(max(-across, 2 - x), min(across + 1, COLUMNS - 2 - x)):
            far = part + dx * dx * 256 // squared
            if far < 256:
                yield middle + dx, far
