"""Where Tapdeck gets installed. Paths are relative, with forward slashes."""

import ctypes
import hashlib
import os
import shutil
import sys
from pathlib import Path
from typing import Protocol


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Volume(Protocol):
    name: str

    def read(self, path: str) -> bytes | None:
        """None if there is no such file."""

    def digest(self, path: str) -> str | None:
        """The SHA-256 of what is really stored."""

    def entries(self, folder: str) -> list[str] | None:
        """The names in a folder (`""` is the root), or None if there is no such folder."""

    def write(self, path: str, data: bytes) -> None:
        """Store a file and flush it, making its folders."""

    def rename(self, path: str, onto: str) -> None: ...

    def remove(self, path: str) -> None:
        """Remove a file or an empty folder."""

    def space(self) -> tuple[int, int]:
        """The bytes that are free, and the bytes in a cluster."""


def _remove_attributes(place: Path) -> None:
    """On a FAT drive, macOS adds a file of 4 KB beside whatever a program makes."""
    place.with_name("._" + place.name).unlink(missing_ok=True)


def _cluster_bytes(place: Path) -> int:
    if sys.platform == "win32":
        sectors, sector_bytes, _, _ = counts = [ctypes.c_ulong() for _ in range(4)]
        if not ctypes.windll.kernel32.GetDiskFreeSpaceW(place.resolve().anchor, *map(ctypes.pointer, counts)):
            raise ctypes.WinError()
        return sectors.value * sector_bytes.value
    return os.statvfs(place).f_frsize


class Folder:
    """A mounted CIRCUITPY drive, or any folder."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.name = str(root)

    def read(self, path: str) -> bytes | None:
        try:
            with (self.root / path).open("rb") as file:
                if sys.platform == "linux":  # read the drive, not this computer's memory of it
                    os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
                return file.read()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def digest(self, path: str) -> str | None:
        data = self.read(path)
        return None if data is None else digest(data)

    def entries(self, folder: str) -> list[str] | None:
        return sorted(os.listdir(self.root / folder)) if (self.root / folder).is_dir() else None

    def write(self, path: str, data: bytes) -> None:
        place = self.root / path
        place.parent.mkdir(parents=True, exist_ok=True)
        with place.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        for made in (Path(path), *Path(path).parents[:-1]):
            _remove_attributes(self.root / made)
        self._flush_folder(place.parent)

    def rename(self, path: str, onto: str) -> None:
        (self.root / path).replace(self.root / onto)
        _remove_attributes(self.root / onto)
        self._flush_folder((self.root / onto).parent)

    def remove(self, path: str) -> None:
        place = self.root / path
        if place.is_dir():
            place.rmdir()
        else:
            place.unlink(missing_ok=True)  # macOS removes a "._" file together with its owner
        _remove_attributes(place)
        self._flush_folder(place.parent)

    def space(self) -> tuple[int, int]:
        place = self.root if self.root.exists() else self.root.parent
        return shutil.disk_usage(place).free, _cluster_bytes(place)

    @staticmethod
    def _flush_folder(folder: Path) -> None:
        if sys.platform == "linux":  # which otherwise holds a FAT's directory back for half a minute
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
