"""Cuts a picture into frames and writes them as a sheet."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from textwrap import wrap

from PIL import Image

from tapdeck.canvas import CLEAR, HEIGHT, WIDTH, rgb
from tapdeck_tools.art import inks, pixels, png
from tapdeck_tools.art.inks import Colour
from tapdeck_tools.errors import BadInput

MOST_PIXELS = 65536
_HEAVY_BYTES = 8192
_INKS_COLUMNS = 100

Size = tuple[int, int]


@dataclass(frozen=True)
class Art:
    source: str
    names: list[str]  # one for each row of frames
    frames: int  # of each name
    width: int
    height: int
    colours: int
    scale: int  # by how much the picture was shrunk
    notes: list[str]  # all that was changed, or may surprise


def convert(
    path: Path,
    name: str,
    *,
    frames: int = 1,
    size: Size | None = None,
    scale: int | None = None,
    colours: int | None = None,
    clear: Colour | None = None,
) -> Art:
    """The options are those of `tapdeck art`. `size` is in the file's pixels."""
    notes: list[str] = []
    picture = png.read(path, notes)
    frame = _frame_size(path, picture, frames, size)
    picture = pixels.harden(picture, clear, notes)
    scale = _scale(path, picture, frame, scale, notes)
    picture = pixels.shrink(picture, scale)
    width, height = frame[0] // scale, frame[1] // scale
    _check_room(path, picture, (width, height), notes)
    letters, declared = _ink(path, pixels.colours_of(picture), colours, notes)

    lines = wrap(
        " ".join(declared),
        _INKS_COLUMNS,
        initial_indent="inks: ",
        subsequent_indent="inks: ",
        break_on_hyphens=False,
    )
    count = picture.height // height
    names = [f"{name} {number + 1}" for number in range(count)] if count > 1 else [name]
    for y in range(picture.height):
        if y % height == 0:
            lines.append(names[y // height] + ":")
        starts = range(y * picture.width, (y + 1) * picture.width, width)
        lines.append(" ".join(letters[at : at + width] for at in starts))
    source = "\n".join(lines) + "\n"
    return Art(source, names, picture.width // width, width, height, len(declared), scale, notes)


def _frame_size(path: Path, picture: Image.Image, frames: int, size: Size | None) -> Size:
    if size is None:
        if picture.width % frames:
            raise BadInput(f"--frames: {path} is {picture.width} pixels wide, which {frames} does not divide")
        return picture.width // frames, picture.height
    if picture.width % size[0] or picture.height % size[1]:
        raise BadInput(f"--size: {path} is {_spell(picture.size)}, which is no whole grid of {_spell(size)}")
    return size


def _scale(path: Path, picture: Image.Image, frame: Size, asked: int | None, notes: list[str]) -> int:
    """Blocky art may be meant as it is, so it shrinks unasked only if it would not fit the screen."""
    found = pixels.enlargement(picture, frame)
    if asked:
        if found % asked:
            hint = f"; try --scale {found}" if found > 1 else ""
            raise BadInput(f"--scale: {path} is not made of {asked}x{asked} squares of one colour{hint}")
        return asked
    if found == 1:
        return 1
    if _fits(frame):
        notes.append(f"It looks enlarged {found} times. To undo that, add --scale {found}.")
        return 1
    notes.append(f"It was enlarged {found} times, and has been shrunk back.")
    return found


def _check_room(path: Path, picture: Image.Image, frame: Size, notes: list[str]) -> None:
    if not _fits(frame):
        raise BadInput(
            f"{path}: a sprite of {_spell(frame)} is larger than the {WIDTH}x{HEIGHT} screen; "
            "make it smaller, or cut it up with --frames or --size"
        )
    count = picture.width * picture.height
    if count > MOST_PIXELS:
        raise BadInput(
            f"{path} has {count:,} pixels, and {MOST_PIXELS:,} is the most; crop it to what you need"
        )
    if 2 * count > _HEAVY_BYTES:
        notes.append(f"Once drawn, these pixels take {2 * count:,} bytes of a board's heap.")


def _ink(
    path: Path, colours: list[Colour | None], most: int | None, notes: list[str]
) -> tuple[str, list[str]]:
    """A letter for each pixel, and the words that declare those letters."""
    palette = _palette(colours)
    if len(palette) > (most or len(inks.LETTERS)):
        if most is None:
            raise BadInput(
                f"{path} has {len(palette)} colours, and there are letters for {len(inks.LETTERS)}; "
                "to merge them, add --colours 16"
            )
        colours = pixels.fewer(colours, most)
        before, palette = len(palette), _palette(colours)
        notes.append(f"Its {before} colours were merged into {len(palette)}.")
    if CLEAR in palette:
        notes.append(
            "Magenta stays solid, and shows a step less blue. If it is the background, add --clear f0f."
        )
    letters = inks.letters(list(palette.values()))
    declared = [f"{letters[colour]}={inks.digits(colour)}" for colour in palette.values()]
    return "".join(letters[palette[rgb(*colour)]] if colour else "." for colour in colours), declared


def _palette(colours: list[Colour | None]) -> dict[int, Colour]:
    """For each colour of the screen's, the commonest that shows as it. The commonest come first."""
    palette: dict[int, Colour] = {}
    for colour, _ in Counter(filter(None, colours)).most_common():
        palette.setdefault(rgb(*colour), colour)
    return palette


def _fits(size: Size) -> bool:
    return size[0] <= WIDTH and size[1] <= HEIGHT


def _spell(size: Size) -> str:
    return f"{size[0]}x{size[1]}"
