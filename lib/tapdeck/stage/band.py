"""Scenery comes in bands of whole rows: plain ones, and those that scroll by shifting their pixels."""

from micropython import const

from tapdeck.canvas import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tapdeck.canvas import Canvas
    from tapdeck.protocols import Surface
    from tapdeck.sprite import Sprite

SHIFT_PX = const(4)  # the most that one copy moves a band sideways
_LEAP_PX = const(48)  # a band that must move further is painted afresh


class Band:
    """Rows of one colour, or of the stage's."""

    is_map = False
    canvas: "Canvas"  # the stage fills these in
    rows: int  # as bits of `canvas.dirty`

    def __init__(self, top: int, height: int, colour: "int | None" = None) -> None:
        self.top = top
        self.bottom = top + height
        self.colour = colour
        self.stale = True  # set it to have the whole band painted again
        self.dx = 0  # how far its pixels moved left in this frame
        self.dy = 0  # and up

    def recolour(self, colour: int) -> None:
        if colour != self.colour:
            self.colour = colour
            self.stale = True

    def rig(self, surface: "Surface", art: "dict[str, list[Sprite]]") -> None:
        """Get ready to paint on a surface. The band may take its height from the art."""

    def follow(self, x: int, y: int) -> int:
        """Show the world from the camera's new place. Returns the rows that changed, as `dirty` has them."""
        if not self.stale:
            return 0
        self.stale = False
        self.paint(0, self.top, WIDTH, self.bottom)
        return self.rows

    def erase(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Paint over what was drawn in a box, wherever this frame's scrolling has carried it."""
        if self.dx or self.dy:
            x1 = x1 - self.dx if x1 > self.dx else 0
            x2 = x2 - self.dx if x2 - self.dx < WIDTH else WIDTH
            y1 -= self.dy
            y2 -= self.dy
        if y1 < self.top:
            y1 = self.top
        if y2 > self.bottom:
            y2 = self.bottom
        if x1 < x2 and y1 < y2:
            self.paint(x1, y1, x2, y2)

    def erase_beside(self, x1: int, y1: int, x2: int, y2: int, left: int, right: int) -> None:
        """The same, but for the columns left..right-1, which are about to be covered."""
        if x1 < left + self.dx:
            self.erase(x1, y1, min(x2, left + self.dx), y2)
        if x2 > right + self.dx:
            self.erase(max(x1, right + self.dx), y1, x2, y2)

    def paint(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Paint exactly this box of the screen, which is inside the band and not empty."""
        self.canvas.surface.rect(x1, y1, x2, y2, self.colour or 0)


class Scrolling(Band):
    """A band that follows the camera, `depth` times more slowly. At depth 0 it stands still.

    It shifts the pixels that it has, and paints only the new edge.
    """

    # Filled in with `rows`.
    heads: "list[memoryview]"  # at n, all of the band's pixels but the last n + 1
    tails: "list[memoryview]"  # and all but the first n + 1
    whole: slice  # before CircuitPython 10.2, writing `[:]` makes garbage

    def __init__(self, top: int, height: int, depth: int, colour: "int | None") -> None:
        super().__init__(top, height, colour)
        self.depth = depth
        self.x = 0  # the point of its own world that is at the screen's top left
        self.y = 0

    def follow(self, x: int, y: int) -> int:
        depth = self.depth
        self.dx = dx = x // depth - self.x if depth else 0
        self.dy = dy = y // depth - self.y if depth else 0
        if not (dx or dy or self.stale):
            return 0
        self.x += dx
        self.y += dy
        top = self.top
        bottom = self.bottom
        if self.stale or abs(dx) > _LEAP_PX or abs(dy) >= bottom - top:
            self.stale = False
            self.paint(0, top, WIDTH, bottom)
            return self.rows
        self._shift(dx)
        if dy > 0:
            self.canvas.surface.scroll(top + dy, bottom, -dy)
            self.paint(0, bottom - dy, WIDTH, bottom)
        elif dy < 0:
            self.canvas.surface.scroll(top, bottom + dy, -dy)
            self.paint(0, top, WIDTH, top - dy)
        if dx > 0:
            self.paint(WIDTH - dx, top, WIDTH, bottom)
        elif dx < 0:
            self.paint(0, top, -dx, bottom)
        return self.rows

    def _shift(self, dx: int) -> None:
        """Move all rows in one copy. What leaves one side comes in at the other, where the edge is new."""
        while dx > 0:
            n = min(dx, SHIFT_PX) - 1
            self.heads[n][self.whole] = self.tails[n]
            dx -= n + 1
        while dx < 0:
            n = min(-dx, SHIFT_PX) - 1
            self.tails[n][self.whole] = self.heads[n]
            dx += n + 1


class Painted(Scrolling):
    """`painter(canvas, x, y)` covers the canvas's clip with the world, whose (x, y) is at the top left.

    The stage asks for small parts and keeps the rest, so a place must look the same every time.
    """

    def __init__(
        self,
        painter: "Callable[[Canvas, int, int], None]",
        top: int = 0,
        height: int = HEIGHT,
        depth: int = 1,
    ) -> None:
        super().__init__(top, height, depth, None)
        self._painter = painter

    def paint(self, x1: int, y1: int, x2: int, y2: int) -> None:
        canvas = self.canvas
        canvas.left = x1  # the box is on the canvas already, so it needs none of `clip`'s care
        canvas.top = y1
        canvas.right = x2
        canvas.bottom = y2
        painter = self._painter
        painter(canvas, self.x, self.y)
        canvas.left = 0
        canvas.top = 0
        canvas.right = WIDTH
        canvas.bottom = HEIGHT
