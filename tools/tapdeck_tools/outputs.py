"""Checks output options before the work: none may destroy an input or a file of another kind."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from tapdeck_emulator.picture import Gif
from tapdeck_tools.errors import BadInput

_HEAD_BYTES = 1 << 16
_GIF_PIXELS = 600_000_000  # Pillow holds every frame in memory, at a byte a pixel


@dataclass(frozen=True)
class Kind:
    name: str  # as in "is not a PNG picture"
    matches: Callable[[bytes], bool]  # is given the first 64 KB of a file


PNG = Kind("a PNG picture", lambda head: head.startswith(b"\x89PNG\r\n\x1a\n"))
GIF = Kind("a GIF picture", lambda head: head.startswith((b"GIF87a", b"GIF89a")))
WAV = Kind("a WAV sound", lambda head: head.startswith(b"RIFF") and head[8:12] == b"WAVE")


def guard(*outputs: tuple[str, Path | None, Kind], inputs: Iterable[Path | str | None] = ()) -> None:
    """Refuse, before any work, each (option, path, kind) whose writing would lose something.

    A path may be new, an empty file, or a file of its kind that is no input and no other output.
    """
    taken = {Path(path): "is also an input" for path in inputs if path}
    for option, path, kind in outputs:
        if path is None:
            continue
        clashes = (why for other, why in taken.items() if _same(path, other))
        problem = next(clashes, None) or _obstacle(path, kind)
        if problem:
            raise BadInput(f"{option}: {path} {problem}; choose another name")
        taken[path] = f"is also given to {option}"


def gif_scale(size: tuple[int, int], length_ms: float, asked: int | None, usual: int) -> int:
    """The scale that was asked for, else the usual one or as near as memory allows."""
    pixels_per_ms = size[0] * size[1] / Gif.FRAME_MS
    for factor in [asked] if asked else range(usual, 0, -1):
        longest_ms = _GIF_PIXELS / (pixels_per_ms * factor**2)
        if length_ms <= longest_ms:
            return factor
    raise BadInput(
        f"--gif: at scale {factor} a GIF can last {longest_ms // 1000:.0f} s, not {length_ms / 1000:.0f} s"
    )


def _same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def _obstacle(path: Path, kind: Kind) -> str | None:
    if path.is_dir():
        return "is a folder"
    if not path.exists():
        nearest = next(folder for folder in path.absolute().parents if folder.exists())
        return None if nearest.is_dir() else f"cannot be made, since {nearest.name} is not a folder"
    if not os.access(path, os.W_OK):
        return "is read-only"
    if not path.is_file():  # a pipe or a device holds nothing to lose
        return None
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return f"exists and is not {kind.name}" if head and not kind.matches(head) else None
