# Runs on a Pico, at the head of main.py: shows the file NAME.bundle as the folder NAME.

import errno
import io
import json
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FILE = 0x8000
_FOLDER = 0x4000


class Bundle:
    """A read-only file system. Its first line gives each file's place and size; a folder has none."""

    def __init__(self, path: str) -> None:
        self._path = path
        with open(path, "rb") as file:
            self._index = json.loads(file.readline())
            self._start = file.tell()

    def _find(self, path: str) -> "list[int]":
        place: list[int] | None = self._index.get(path.rstrip("/"))
        if place is None:
            raise OSError(errno.ENOENT)
        return place

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        place = self._find(path)
        return (_FILE if place else _FOLDER, 0, 0, 0, 0, 0, place[1] if place else 0, 0, 0, 0)

    def ilistdir(self, folder: str) -> "Iterator[tuple[str, int, int]]":
        for path in self._index:
            parent, _, name = path.rpartition("/")
            if name and parent == folder.rstrip("/"):
                yield name, self.stat(path)[0], 0

    def open(self, path: str, mode: str) -> io.BytesIO:
        place = self._find(path)
        if not place or mode != "rb":
            raise OSError(errno.EACCES)
        with open(self._path, "rb") as file:
            file.seek(self._start + place[0])
            return io.BytesIO(file.read(place[1]))


def mount_bundle(folder: str) -> None:
    try:
        bundle = Bundle(folder + ".bundle")
    except OSError:  # the folder has been unpacked, as it is for the emulator
        return
    os.mount(bundle, folder)  # type: ignore[attr-defined]
