"""Writes the island to files: one moment as a wallpaper, or a day in time-lapse."""

from datetime import datetime
from pathlib import Path

from PIL import Image

from tapdeck_emulator.picture import Gif, save_png
from tapdeck_tools.island.panorama import Panorama, Size, ms_of
from tapdeck_tools.progress import progress

_LAPSE_MINUTES = range(4 * 60, 24 * 60, 20)
_FRAME_MS = 200
_LAST_FRAME_MS = 2000


def _fit(picture: Image.Image, size: Size) -> Image.Image:
    """Scale with square, even pixels: enlarge by a whole number, and blend only what is left over."""
    if picture.size == size:
        return picture
    whole = -(-size[0] // picture.width)
    large = picture.resize((picture.width * whole, picture.height * whole), Image.Resampling.NEAREST)
    return large.resize(size, Image.Resampling.BOX)


def write_wallpaper(panorama: Panorama, now: datetime, path: Path) -> None:
    save_png(_fit(panorama.picture(ms_of(now)), panorama.size), path)


def write_time_lapse(panorama: Panorama, path: Path) -> None:
    gif = Gif()
    with progress() as tell:
        for minute in _LAPSE_MINUTES:
            shown_ms = _LAST_FRAME_MS if minute == _LAPSE_MINUTES[-1] else _FRAME_MS
            gif.add(_fit(panorama.picture(minute * 60_000), panorama.size), shown_ms)
            tell(f"Drew the island at {minute // 60}:{minute % 60:02}")
        gif.save(path, tell=tell)
