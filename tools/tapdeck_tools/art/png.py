"""Reads a PNG of any kind as 8-bit RGBA."""

import warnings
from io import BytesIO
from pathlib import Path

from PIL import Image

from tapdeck_tools import outputs
from tapdeck_tools.errors import BadInput

MOST_MB = 32
LONGEST_SIDE_PX = 4096
_DEPTH_AT = 24  # the byte of a PNG that gives its bits per sample


def read(path: Path, notes: list[str]) -> Image.Image:
    with path.open("rb") as file:
        data = file.read((MOST_MB << 20) + 1)
    if not outputs.PNG.matches(data):
        raise BadInput(f"{path} is not a PNG picture; export it as one")
    if len(data) > MOST_MB << 20:
        raise BadInput(f"{path} is over {MOST_MB} MB")
    picture = _decode(path, data)
    if getattr(picture, "is_animated", False):
        notes.append("Only the first picture of an animated PNG is read. Export its frames side by side.")
    return _to_rgba(picture, data[_DEPTH_AT])


def _decode(path: Path, data: bytes) -> Image.Image:
    too_large = BadInput(f"{path} is over {LONGEST_SIDE_PX} pixels wide or tall")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(BytesIO(data), formats=["PNG"])
        if max(picture.size) > LONGEST_SIDE_PX:
            raise too_large
        picture.verify()  # loading skips the pixels' checksums, but needs the picture opened anew
        picture = Image.open(BytesIO(data), formats=["PNG"])
        picture.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, IndexError) as error:
        raise BadInput(f"{path} is damaged or cut short; export it again") from error
    return picture


def _to_rgba(picture: Image.Image, depth: int) -> Image.Image:
    """Pillow leaves 16-bit grey, and the one see-through colour of a tRNS chunk, at the file's depth."""
    clear = picture.info.get("transparency")
    if picture.mode == "I;16":
        levels = picture.convert("I")
        picture = levels.point([level >> 8 for level in range(65536)], "L")
        picture.info.clear()
        picture.putalpha(levels.point([0 if level == clear else 255 for level in range(65536)], "L"))
    elif clear is not None and depth == 16:
        picture.info["transparency"] = tuple(part >> 8 for part in clear)
    elif clear is not None and picture.mode == "L":
        white = (1 << depth) - 1
        picture.info["transparency"] = (clear & white) * 255 // white
    return picture.convert("RGBA")
