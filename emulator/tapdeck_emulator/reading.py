"""Finds the console's lettering in a picture of its panel."""

from functools import cache
from typing import cast

from PIL import Image

from tapdeck.canvas import Canvas, text_width
from tapdeck.surface import MemorySurface


@cache
def _lettering(text: str, scale: int) -> list[bytes]:
    width = text_width(text, scale)
    surface = MemorySurface(width, 8 * scale)
    Canvas(surface, width, 8 * scale).text(text, 0, 0, 1, scale)
    pixels = bytes(list(surface.pixels))
    return [pixels[at : at + width] for at in range(0, 7 * scale * width, width)]


def ink_of(picture: Image.Image, text: str) -> tuple[int, ...] | None:
    """The colour in which the text stands whole and unobscured, or None."""
    pixels = picture.quantize(256).tobytes()
    width = picture.width
    masks = [pixels.translate(bytes(index) + b"\1" + bytes(255 - index)) for index in sorted(set(pixels))]
    for scale in (1, 2, 3):
        rows = _lettering(text, scale)
        busiest = rows.index(max(rows, key=sum))
        for mask in masks:
            at = mask.find(rows[busiest])
            while at >= 0:
                if all(mask.startswith(row, at + (y - busiest) * width) for y, row in enumerate(rows)):
                    place = at % width + rows[busiest].index(1), at // width
                    return cast("tuple[int, ...]", picture.getpixel(place))
                at = mask.find(rows[busiest], at + 1)
    return None


def is_lit(picture: Image.Image, text: str) -> bool:
    """Whether the cursor is on this label: dark letters on a bright bar."""
    ink = ink_of(picture, text)
    return ink is not None and sum(ink) < 150
