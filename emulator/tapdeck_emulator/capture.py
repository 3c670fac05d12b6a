"""Screenshots, and GIFs of what a window showed in the last seconds."""

import itertools
from collections import deque
from datetime import datetime
from pathlib import Path

from PIL import Image

from tapdeck_emulator.picture import Gif, save_png

KEPT_MS = 10_000
_KEPT_PIXELS = 30_000_000  # a big-screen picture keeps fewer seconds, not gigabytes


def unused_name(folder: Path, suffix: str) -> Path:
    stem = f"tapdeck-{datetime.now():%Y%m%d-%H%M%S}"
    names = (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix for n in itertools.count(1))
    return next(folder / name for name in names if not (folder / name).exists())


def _scale(picture: Image.Image) -> int:
    return max(1, 480 // picture.width)


def save_screenshot(picture: Image.Image, folder: Path) -> Path:
    path = unused_name(folder, ".png")
    save_png(picture, path, _scale(picture))
    return path


def save_clip(pictures: list[Image.Image], folder: Path) -> Path:
    path = unused_name(folder, ".gif")
    gif = Gif()
    for picture in pictures:
        gif.add(picture)
    gif.save(path, _scale(pictures[0]))
    return path


class Recent:
    """The last KEPT_MS of pictures, one for each frame of a GIF."""

    def __init__(self) -> None:
        self.pictures: deque[Image.Image] = deque()
        self._frame = -1

    def add(self, picture: Image.Image, at_ms: int) -> None:
        if self.pictures and self.pictures[-1].size != picture.size:
            self.pictures.clear()
        limit = max(1, min(KEPT_MS // Gif.FRAME_MS, _KEPT_PIXELS // (picture.width * picture.height)))
        frame = at_ms // Gif.FRAME_MS
        self.pictures.extend([picture] * (min(frame - self._frame, limit) if self.pictures else 1))
        self._frame = frame
        while len(self.pictures) > limit:
            self.pictures.popleft()
