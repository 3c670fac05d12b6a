"""Turns frames into pictures. A frame is RGB565 with the high byte first, as a panel receives it."""

from array import array
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image

from tapdeck.surface import MemorySurface
from tapdeck_emulator import atomic


def from_rgb565(data: bytes, size: tuple[int, int]) -> Image.Image:
    words = array("H", data)
    words.byteswap()  # Pillow reads the low byte first
    return Image.frombytes("RGB", size, words.tobytes(), "raw", "BGR;16")


def from_surface(surface: MemorySurface) -> Image.Image:
    return from_rgb565(surface.pixels.tobytes(), (surface.width, surface.height))


def enlarge(picture: Image.Image, scale: int) -> Image.Image:
    return picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)


def save_png(picture: Image.Image, path: Path, scale: int = 1) -> None:
    file = BytesIO()
    enlarge(picture, scale).save(file, "PNG", optimize=True)
    atomic.write(path, file.getvalue())


class Gif:
    """Collects pictures as they are shown, and writes them as a looping GIF."""

    FRAME_MS = 40  # GIF delays are whole centiseconds, and viewers slow down shorter ones

    def __init__(self) -> None:
        self._pictures: list[Image.Image] = []
        self._lasts_ms: list[int] = []
        self._previous = b""

    def add(self, picture: Image.Image, lasts_ms: int = FRAME_MS) -> None:
        pixels = picture.tobytes()
        if pixels == self._previous and self._lasts_ms[-1] < 600_000:
            self._lasts_ms[-1] += lasts_ms
            return
        self._previous = pixels
        self._pictures.append(picture.quantize(256, dither=Image.Dither.NONE))
        self._lasts_ms.append(lasts_ms)

    def save(self, path: Path, scale: int = 1, tell: Callable[[str], None] | None = None) -> None:
        """`tell` hears how far it has got."""

        def enlarged() -> Iterator[Image.Image]:
            for count, picture in enumerate(self._pictures, 1):
                if tell:
                    tell(f"Writing {path}: frame {count} of {len(self._pictures)}")
                yield enlarge(picture, scale)

        frames, file = enlarged(), BytesIO()
        next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=self._lasts_ms, loop=0)
        atomic.write(path, file.getvalue())
