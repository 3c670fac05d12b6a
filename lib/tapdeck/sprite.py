"""Sprites written as text art."""

from array import array

from tapdeck.canvas import CLEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Surface


class Sprite:
    """A picture for `canvas.blit`.

    `art` has one word per row. Each character of `inks` stands for the colour at the same place in
    `colours`, and `.` is see-through. The pixels are made at the first blit (2 bytes each, and
    about 30 us each on a PyGamer), or earlier by `bake(canvas.surface)`.
    """

    def __init__(self, art: str, inks: str, colours: "tuple[int, ...]", mirror: bool = False) -> None:
        rows = art.split()
        if not rows or len(inks) != len(colours):
            raise ValueError("a sprite needs art, and one colour for each ink")
        self.width = len(rows[0])
        self.height = len(rows)
        for row in rows:
            if len(row) != self.width or row.strip(inks + "."):
                raise ValueError("sprite row '%s' must be %d of: .%s" % (row, self.width, inks))
        self._source = (art, inks, colours, mirror)
        self.surface: "Surface | None" = None
        self.image: object = None

    def bake(self, surface: "Surface") -> None:
        art, inks, colours, mirror = self._source
        palette = dict(zip(inks.encode(), colours))
        palette[46] = CLEAR
        pixels = array("H", range(self.width * self.height))  # at its full size at once, with no copy
        for y, row in enumerate(art.split()):
            at = (y + 1) * self.width - 1 if mirror else y * self.width
            for code in row.encode():
                pixels[at] = palette[code]
                at += -1 if mirror else 1
        self.image = surface.image(self.width, self.height, pixels)
        self.surface = surface
