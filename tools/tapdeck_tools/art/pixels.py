"""Brings an RGBA picture to what a sprite can be: life size, solid or see-through, and of few colours."""

from math import gcd

from PIL import Image, ImageChops

from tapdeck_emulator.picture import enlarge
from tapdeck_tools.art.inks import Colour

_HALF = 128
_SHOWN_BITS = (0xF8, 0xFC, 0xF8)  # of red, green and blue


def harden(picture: Image.Image, clear: Colour | None, notes: list[str]) -> Image.Image:
    """Make each pixel solid or (0, 0, 0, 0). What the screen would show as `clear` is see-through."""
    alpha = picture.getchannel("A")
    if soft := sum(alpha.histogram()[1:255]):
        notes.append(
            f"Partly see-through pixels ({soft}) became solid from half opaque up, or else see-through."
        )
    solid = alpha.point(lambda level: 255 * (level >= _HALF))
    if clear:
        differs = [
            255 * ((level ^ part) & bits != 0)
            for part, bits in zip(clear, _SHOWN_BITS, strict=True)
            for level in range(256)
        ]
        red, green, blue = picture.convert("RGB").point(differs).split()
        solid = ImageChops.darker(solid, ImageChops.lighter(red, ImageChops.lighter(green, blue)))
    hard = Image.new("RGBA", picture.size)
    hard.paste(picture, mask=solid)
    hard.putalpha(solid)
    return hard


def enlargement(picture: Image.Image, frame: tuple[int, int]) -> int:
    """The side of the largest squares of one colour that every frame is made of."""
    found, most = 1, gcd(*frame)
    failed: list[int] = []  # nor can a multiple of one of these work
    for factor in range(2, most + 1):
        while most % (found * factor) == 0 and all(factor % other for other in failed):
            small = shrink(picture, factor)
            if enlarge(small, factor) == picture:
                picture = small
                found *= factor
            else:
                failed.append(factor)
    return found


def shrink(picture: Image.Image, scale: int) -> Image.Image:
    return picture.resize((picture.width // scale, picture.height // scale), Image.Resampling.NEAREST)


def colours_of(picture: Image.Image) -> list[Colour | None]:
    """Every pixel, row by row. None is see-through."""
    data = picture.tobytes()
    return [(data[at], data[at + 1], data[at + 2]) if data[at + 3] else None for at in range(0, len(data), 4)]


def fewer(pixels: list[Colour | None], count: int) -> list[Colour | None]:
    """The pixels in at most `count` colours. See-through ones stay so, and have no say."""
    solid = b"".join(bytes(colour) for colour in pixels if colour)
    strip = Image.frombytes("RGB", (len(solid) // 3, 1), solid)
    # Pillow's usual method loses colours that few pixels have, such as those of an eye.
    strip = strip.quantize(count, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    merged = iter(colours_of(strip.convert("RGBA")))
    return [next(merged) if colour else None for colour in pixels]
