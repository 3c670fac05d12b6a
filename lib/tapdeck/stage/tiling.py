"""Bakes the tiles of a map or a strip. Nothing here is needed in a run, so a board unloads it."""

from tapdeck.canvas import CLEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tapdeck.protocols import Surface
    from tapdeck.sprite import Sprite


class _Backing:
    """Stands in for a surface while a tile is baked, and puts a colour behind it."""

    backs_tiles = True

    def __init__(self, surface: "Surface", colour: int) -> None:
        self._surface = surface
        self._colour = colour

    def image(self, width: int, height: int, pixels: "array[int]") -> object:
        for at in range(len(pixels)):
            if pixels[at] == CLEAR:
                pixels[at] = self._colour
        return self._surface.image(width, height, pixels)


def find_tile(art: "dict[str, list[Sprite]]", name: str) -> "Sprite":
    if name not in art:
        raise ValueError("no sprite '%s' in the art" % name)
    return art[name][0]


def bake_tile(
    surface: "Surface", art: "dict[str, list[Sprite]]", name: str, width: int, height: int, colour: int
) -> object:
    """A tile must cover what was there before it."""
    tile = find_tile(art, name)
    if tile.width != width or tile.height != height:
        raise ValueError("tile '%s' is %dx%d, not %dx%d" % (name, tile.width, tile.height, width, height))
    tile.bake(_Backing(surface, colour))  # type: ignore[arg-type]  # all that it asks for is `image`
    return tile.image
