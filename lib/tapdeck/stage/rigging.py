"""All that a stage does before its first frame. Nothing here is needed in a run, so a board unloads it."""

from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.sheet import sprites
from tapdeck.stage.band import SHIFT_PX, Band, Scrolling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tapdeck.protocols import Surface
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Art

_TALLEST_PX = 256
# The dark edge keeps hearts apart where many overlap.
_LIFE = """
inks: r=f45 w=fff k=001
life:
.rr.rrk.
rwrrrrrk
rrrrrrrk
.rrrrrk.
..rrrk..
...rk...
"""


class Baked:
    """What `canvas.blit` needs of a sprite. It has no methods, which would keep this module in memory."""

    width: int
    height: int
    image: object
    surface: "Surface"


class _Slices:
    def __getitem__(self, cut: slice) -> slice:
        return cut


def rig(
    surface: "Surface",
    source: "Art",
    colour: int,
    given: "tuple[Band, ...]",
    top: int,
    room: "list[bytearray]",
) -> "tuple[dict[str, list[Any]], list[Band]]":
    """The baked sprites, and bands for all the rows from `top` down."""
    art = sprites(source) if isinstance(source, str) else source()
    if "life" not in art:
        art.update(sprites(_LIFE))
    room.clear()
    bands = _lay_out(surface, art, colour, given, top)
    # Tiles are in their bands' images already. The largest go first, while the heap has its largest holes.
    loose = [name for name in sorted(art) if not hasattr(art[name][0].surface, "backs_tiles")]
    order = sorted([(-art[name][0].width * art[name][0].height, name) for name in loose])
    return {name: [_bake(surface, name, sprite) for sprite in art[name]] for _, name in order}, bands


def _bake(surface: "Surface", name: str, sprite: "Sprite") -> Baked:
    if sprite.height > _TALLEST_PX:
        raise ValueError("sprite '%s' is over %d px tall" % (name, _TALLEST_PX))
    if sprite.surface is not surface:
        sprite.bake(surface)
    baked = Baked()
    baked.width = sprite.width
    baked.height = sprite.height
    baked.image = sprite.image
    baked.surface = surface
    return baked


def _lay_out(
    surface: "Surface", art: "dict[str, list[Sprite]]", colour: int, given: "tuple[Band, ...]", top: int
) -> "list[Band]":
    """The bands cut to the stage's rows, with plain ones between them."""
    bands = []
    end = 0
    for band in given:
        if band.colour is None:
            band.colour = colour
        band.rig(surface, art)
        if band.top < end:
            raise ValueError("the band at row %d overlaps the one before; give them from the top" % band.top)
        bands += [Band(end, band.top - end, colour), band]
        end = band.bottom
    bands.append(Band(end, HEIGHT - end, colour))
    for band in bands:
        band.bottom = min(band.bottom, HEIGHT)
        band.top = min(max(band.top, top), band.bottom)
    bands = [band for band in bands if band.top < band.bottom]
    for band in bands:
        band.rows = (2 << (band.bottom - 1 >> 3)) - (1 << (band.top >> 3))
        if isinstance(band, Scrolling) and band.depth:
            _cut_views(band, surface.view)
    return bands


def _cut_views(band: Scrolling, pixels: memoryview) -> None:
    """Once, so that shifting the band makes no garbage."""
    size = len(pixels) // (WIDTH * HEIGHT)  # of a pixel: a view may count in bytes
    start = band.top * WIDTH * size
    end = band.bottom * WIDTH * size
    band.heads = [pixels[start : end - (n + 1) * size] for n in range(SHIFT_PX)]
    band.tails = [pixels[start + (n + 1) * size : end] for n in range(SHIFT_PX)]
    band.whole = _Slices()[:]
