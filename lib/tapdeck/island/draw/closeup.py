"""The land at eight pixels a tile."""

from micropython import const

from tapdeck.island.art import THING
from tapdeck.island.draw.ground import cell, flat
from tapdeck.island.world import ASH, COLUMNS, DUNES, ROWS, SAND, TREE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.island.draw.brush import Brush

_PINE = const(8)  # looks, from THING
_ROUND = const(9)
_PALM = const(10)
_SNAG = const(11)


class CloseUp:
    """A backdrop for a stage. (`x`, `y`) is the point of the island at the canvas's corner."""

    shift = 0
    margin = 0

    def __init__(self, brush: "Brush", x: int, y: int) -> None:
        self.brush = brush
        self.x = x
        self.y = y

    def floor(self) -> int:
        """Paint the ground inside the clip. Returns the work that the brush has not counted."""
        brush = self.brush
        canvas = brush.canvas
        grain = brush.world.grain
        left = canvas.left + self.x
        right = canvas.right + self.x
        top = canvas.top + self.y
        bottom = canvas.bottom + self.y
        canvas.fill(brush.world.colours[97])
        for row in range(max(top - 4 >> 3, 0), min(bottom + 3 >> 3, ROWS - 1)):
            for column in range(max(left - 4 >> 3, 0), min(right + 3 >> 3, COLUMNS - 1)):
                cell(brush, row * COLUMNS + column, column * 8 + 4 - self.x, row * 8 + 4 - self.y)
        for row in range(top - 1 >> 3, bottom + 10 >> 3):
            for column in range(left - 1 >> 3, right + 8 >> 3):
                tile = row * COLUMNS + column if 0 <= row < ROWS and 0 <= column < COLUMNS else 0
                look = flat(brush.world, tile, grain[grain[column & 255] + row & 255])
                if look:
                    self.shade(column * 8 - self.x, row * 8 - self.y)
                    brush.dye(brush.inks[48], 0)
                    brush.stamp(look, column * 8 - self.x, row * 8 - self.y)
        return (right - left + 8) * (bottom - top + 8) >> 6

    def shade(self, x: int, y: int) -> int:
        """Set the brush's shadow and light for something at a point of the canvas. Returns the light."""
        brush = self.brush
        world = brush.world
        x = x + self.x >> 3
        y = y + self.y >> 3
        tile = y * COLUMNS + x if 0 <= x < COLUMNS and 0 <= y < ROWS else 0
        brush.inks[48] = world.tones[world.ground[tile]] - 1
        brush.level = (world.cover[tile] & world.dark) << 1
        return brush.level

    def things(self, row: int) -> None:
        """Paint what stands on one row of tiles and may reach into the clip."""
        brush = self.brush
        world = brush.world
        cover = world.cover
        right = min(brush.canvas.right + self.x + 15 >> 3, COLUMNS) if 0 <= row < ROWS else 0
        for column in range(max(brush.canvas.left + self.x - 8 >> 3, 0), right):
            tile = row * COLUMNS + column
            look = (cover[tile] & 15) - TREE
            if look >= 0:
                x = column * 8 + 4 - self.x
                y = row * 8 + 6 - self.y
                self.shade(x, y)
                if not look:
                    byte = world.ground[tile]
                    luck = world.grain[tile % 253]
                    if byte & 31 <= ASH:
                        look = _PALM if byte & 31 == SAND or world.feature == DUNES else _SNAG
                    else:
                        look = _PINE if (byte >> 5) * 70 + luck // 2 > 215 else 0 if luck & 3 else _ROUND
                    brush.dye(
                        43 if look == _PINE else 93 if look == _SNAG else world.leaves[luck >> 2 & 15], 0
                    )
                    x += luck % 5 - 2
                    y -= luck % 3
                brush.stamp(THING + look, x, y)
