"""The whole island at a pixel a tile."""

from array import array

from micropython import const

from tapdeck.island.world import BAR_PX, COLUMNS, ROWS, TREE, WINTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.island.world import World

_THINGS = b" MROqDJPGr_9"  # the ink of each
_GREEN = const(113)  # the ink of ordinary leaves


class Overview:
    """A backdrop for a stage. (`x`, `y`) is the tile at the canvas's corner."""

    shift = 3
    margin = BAR_PX

    def __init__(self, canvas: "Canvas", world: "World") -> None:
        self.canvas = canvas
        self.world = world
        self.x = (COLUMNS - canvas.width) // 2
        self.y = (ROWS - canvas.height) // 2
        self.pixels = array("H", bytes(2 * COLUMNS))

    def floor(self) -> int:
        """Paint the map inside the clip. Returns the work done, in rectangles or their like."""
        canvas = self.canvas
        world = self.world
        ground = world.ground
        cover = world.cover
        colours = world.colours
        tones = world.tones
        mask = world.dark | 15
        pixels = self.pixels
        canvas.fill(colours[tones[0]])
        left = max(canvas.left + self.x, 0)
        count = min(canvas.right + self.x, COLUMNS) - left
        spent = 0
        for row in range(max(canvas.top + self.y, 0), min(canvas.bottom + self.y, ROWS) if count > 0 else 0):
            tile = row * COLUMNS + left
            for i in range(count):
                thing = cover[tile + i] & mask
                if thing:
                    ink = _THINGS[thing & 15] if thing & 15 else tones[ground[tile + i]]
                    if thing & 15 == TREE:
                        ink = world.leaves[world.grain[(tile + i) % 253] >> 2 & 15]
                        ink += ink < _GREEN and world.season != WINTER  # blossom and autumn leaves are bright
                    pixels[i] = colours[thing >> 6 << 7 | ink]
                else:
                    pixels[i] = colours[tones[ground[tile + i]]]
            canvas.surface.span(left - self.x, row - self.y, pixels, count)
            spent += 1 + count // 6
        return spent

    def shade(self, x: int, y: int) -> int:
        return self.world.dark << 1

    def things(self, row: int) -> None:
        """Nothing stands up from a map."""
