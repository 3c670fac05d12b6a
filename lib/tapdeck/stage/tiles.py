"""Scenery made of sprites: a map of tiles, or one picture over and over."""

from tapdeck.canvas import HEIGHT
from tapdeck.stage.band import Scrolling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface
    from tapdeck.sprite import Sprite


class Tiles(Scrolling):
    """A map with a word for each row and a letter for each tile. It repeats in every direction.

    `legend` gives each letter's sprite, which is `size` square. The colour shows through those, and at `.`.
    """

    is_map = True

    def __init__(
        self,
        text: str,
        legend: "dict[str, str]",
        size: int = 16,
        top: int = 0,
        height: int = HEIGHT,
        depth: int = 1,
        colour: "int | None" = None,
    ) -> None:
        super().__init__(top, height, depth, colour)
        letters = "." + "".join(sorted(legend))
        rows = text.split() or [""]
        for row in rows:
            if not row or len(row) != len(rows[0]) or row.strip(letters):
                raise ValueError("map row '%s' must be as long as the first, and of: %s" % (row, letters))
        self._names = [""] + [legend[letter] for letter in letters[1:]]
        self._rows = [bytes([letters.index(letter) for letter in row]) for row in rows]
        self._row_count = len(rows)
        self._column_count = len(rows[0])
        self._origin = top  # the row of the screen at which the map starts, with the camera at 0
        self._width = size
        self._height = size

    def at(self, x: int, y: int) -> str:
        """The name of the tile at a point of the world, or "". A `step` may ask."""
        row = self._rows[(y - self._origin) // self._height % self._row_count]
        return self._names[row[x // self._width % self._column_count]]

    def recolour(self, colour: int) -> None:
        raise ValueError("the colour behind tiles is baked in, and cannot change")

    def rig(self, surface: "Surface", art: "dict[str, list[Sprite]]") -> None:
        from tapdeck.stage.tiling import bake_tile

        self._blit = surface.blit  # bound once: the lookup costs as much as the call
        self._images = [
            name and bake_tile(surface, art, name, self._width, self._height, self.colour or 0)
            for name in self._names
        ]

    def paint(self, x1: int, y1: int, x2: int, y2: int) -> None:
        # Erasing a sprite comes here for up to four parts of tiles, so all is in locals, without `min`.
        width = self._width
        height = self._height
        rows = self._rows
        images = self._images
        blit = self._blit
        row_count = self._row_count
        across = x1 + self.x
        left = across % width
        column = across // width
        down = y1 + self.y - self._origin
        while x1 < x2:
            column %= self._column_count
            right = left + x2 - x1
            if right > width:
                right = width
            y = y1
            top = down % height
            row = down // height
            while y < y2:
                bottom = top + y2 - y
                if bottom > height:
                    bottom = height
                cell = rows[row % row_count][column]
                if cell:
                    blit(images[cell], x1, y, left, top, right, bottom)
                else:
                    super().paint(x1, y, x1 + right - left, y + bottom - top)
                y += height - top
                top = 0
                row += 1
            x1 += width - left
            left = 0
            column += 1


class Strip(Tiles):
    """One picture, repeated sideways from the row `top`. It does not follow the camera up or down."""

    is_map = False

    def __init__(self, name: str, top: int, depth: int = 1, colour: "int | None" = None) -> None:
        super().__init__("x", {"x": name}, 0, top, 0, depth, colour)

    def rig(self, surface: "Surface", art: "dict[str, list[Sprite]]") -> None:
        from tapdeck.stage.tiling import find_tile

        picture = find_tile(art, self._names[1])
        self._width = picture.width
        self._height = picture.height
        self.bottom = self._origin + picture.height
        super().rig(surface, art)

    def follow(self, x: int, y: int) -> int:
        return super().follow(x, 0)
