"""Draws the pictures of art.py, in any dye and light, inside the canvas's clip."""

from tapdeck.island.art import LOOKS, STROKES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.canvas import Canvas
    from tapdeck.island.draw.sayings import Line
    from tapdeck.island.world import World


class Brush:
    def __init__(self, canvas: "Canvas", world: "World") -> None:
        self.canvas = canvas
        self.paint = canvas.surface.rect  # bound once: binding allocates
        self.world = world
        self.inks = bytearray(range(128))  # what each ink stands for; those of "0" to "7" change
        self.level = 0  # lamplight << 7
        self.spent = 0  # work done, in rectangles or their like
        self.lines: "list[Line]" = []  # what is said in this view, in turn

    def dye(self, first: int, second: int) -> None:
        """Choose the ramps of inks 1-3 and 4-6, each by its darkest ink."""
        inks = self.inks
        inks[49] = first
        inks[50] = first + 1
        inks[51] = first + 2
        inks[52] = second
        inks[53] = second + 1
        inks[54] = second + 2

    def points(self, look: int) -> "Iterator[tuple[int, int, int]]":
        """The x, y and ink of each pixel of a look in one ink, once."""
        look *= 6
        seen = []
        for at in range(
            LOOKS[look] << 10 | LOOKS[look + 1] << 2, LOOKS[look + 6] << 10 | LOOKS[look + 7] << 2, 4
        ):
            left, top, size, ink = STROKES[at : at + 4]
            for y in range(top - 80, top - 79 + (size & 15)):
                for x in range(left - 80, left - 79 + (ink << 4 & 16 | size >> 4)):
                    if y << 8 | x not in seen:
                        seen.append(y << 8 | x)
                        yield x, y, ink >> 1

    def stamp(self, look: int, x: int, y: int, mirror: int = 0) -> None:
        """The caller marks the rows as changed. This is the hottest loop, so it clips for itself."""
        canvas = self.canvas
        left = canvas.left
        top = canvas.top
        right = canvas.right
        bottom = canvas.bottom
        look *= 6
        y -= 80
        self.spent += 1
        if y + LOOKS[look + 3] >= bottom or y + LOOKS[look + 5] <= top:
            return
        if not mirror and (x - 80 + LOOKS[look + 2] >= right or x - 80 + LOOKS[look + 4] <= left):
            return
        data = STROKES
        paint = self.paint
        colours = self.world.colours
        inks = self.inks
        level = self.level
        start = LOOKS[look] << 10 | LOOKS[look + 1] << 2
        look = LOOKS[look + 6] << 10 | LOOKS[look + 7] << 2
        self.spent += look - start >> 2
        for at in range(start, look, 4):
            size = data[at + 2]
            y1 = y + data[at + 1]
            y2 = y1 + (size & 15) + 1
            if y1 < bottom and y2 > top:
                ink = data[at + 3]
                size = (ink << 4 & 16 | size >> 4) + 1
                x1 = x + 80 - data[at] - size if mirror else x - 80 + data[at]
                size += x1
                if x1 < right and size > left:
                    paint(
                        x1 if x1 > left else left,
                        y1 if y1 > top else top,
                        size if size < right else right,
                        y2 if y2 < bottom else bottom,
                        colours[level | inks[ink >> 1]],
                    )
