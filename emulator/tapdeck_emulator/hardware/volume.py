"""The board's drive: the files it was given, under those that it has written itself."""

import errno
import io
import os
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from tapdeck_emulator import atomic
from tapdeck_emulator.drive import from_folder
from tapdeck_emulator.hardware.clock import PowerOff
from tapdeck_emulator.hardware.flash import Supply

_SECTOR = 4096
_ENTRY = 32  # bytes of a name in a FAT directory


def failure(code: int) -> OSError:
    return OSError(code, os.strerror(code))


class Volume:
    """Paths are relative to the drive's root, with forward slashes."""

    def __init__(self, size: int, supply: Supply, folder: Path | None, journalled: bool) -> None:
        self.given: Mapping[str, Path | bytes] = {}
        self.written: dict[str, bytearray] = {}
        self.made: set[str] = set()  # folders, which need not hold anything
        self.erases: Counter[str] = Counter()  # for each file, and each "folder/"
        self.held_by_computer = False  # CircuitPython then refuses to remount it, once boot.py has ended
        self.write_protected = False  # a fault: every write fails, however it is mounted
        self.full = False  # no file can grow
        self.mounted_read_only = False
        self.size = size
        self._supply = supply
        self._folder = folder
        self._journalled = journalled
        if folder and folder.is_dir():
            self.written = {path: bytearray(file.read_bytes()) for path, file in from_folder(folder).items()}

    def is_file(self, path: str) -> bool:
        return path in self.written or path in self.given

    def is_folder(self, path: str) -> bool:
        return not path or path in self.made or bool(self.names(path))

    def names(self, folder: str) -> list[str]:
        """What a folder holds."""
        prefix = folder + "/" if folder else ""
        inside = (path for path in (*self.given, *self.written, *self.made) if path.startswith(prefix))
        return list(dict.fromkeys(path[len(prefix) :].partition("/")[0] for path in inside))

    def read(self, path: str) -> bytes:
        source = self.written.get(path, self.given.get(path))
        if source is None:
            raise failure(errno.ENOENT)
        return source.read_bytes() if isinstance(source, Path) else bytes(source)

    def make_folder(self, path: str) -> None:
        self._check_writable(path)
        if self.is_file(path) or self.is_folder(path):
            raise failure(errno.EEXIST)
        if self.full:
            raise failure(errno.ENOSPC)
        self._rewrite_folder("")
        self.made.add(path)

    def _check_writable(self, path: str) -> None:
        if self.mounted_read_only or self.write_protected:
            raise failure(errno.EROFS)
        if not self.is_folder(path.rpartition("/")[0]):
            raise failure(errno.ENOENT)

    def open(self, path: str, mode: str) -> io.BytesIO:
        if self.is_folder(path):
            raise failure(errno.EISDIR)
        if not set(mode) & set("wax+"):
            return _File(self.read(path), None, path)
        self._check_writable(path)
        if "w" in mode or not ("r" in mode or self.is_file(path)):
            self.written[path] = bytearray()
        file = _File(self.read(path), self, path)
        file.seek(0, os.SEEK_END if "a" in mode else os.SEEK_SET)
        return file

    def commit(self, path: str, data: bytes) -> None:
        """Each sector that changed is erased and rewritten. Only FAT has no old file meanwhile."""
        self._supply.clock.spend(0)
        before = self.read(path)
        old = before.ljust(len(data), b"\xff")
        self._supply.writes += 1
        cells = bytearray(old)
        if not self._journalled:
            self.written[path] = cells
        try:
            for at in range(0, len(data), _SECTOR):
                if data[at : at + _SECTOR] != old[at : at + _SECTOR]:
                    self._supply.rewrite(cells, at, data[at : at + _SECTOR])
            self.written[path] = cells
            self.erases[path] += 1
            if len(data) > len(before):
                self._rewrite_folder("")
            self._rewrite_folder(path.rpartition("/")[0])
        finally:
            try:
                if self._folder and path in self.written:
                    atomic.write(self._folder / path, bytes(self.written[path]))
            except OSError:  # the board must not think that it has saved
                self.written[path] = bytearray(before)
                raise
        self._supply.clock.spend(50_000)

    def _rewrite_folder(self, folder: str) -> None:
        """FAT has no journal: a cut here loses all that the board wrote below the folder.

        The root also stands for the table of clusters, which changes when anything is made or grows.
        """
        if self._journalled:
            return
        self.erases[folder + "/"] += 1
        try:
            self._supply.rewrite(bytearray(_ENTRY), 0, bytes(_ENTRY))
        except PowerOff:
            prefix = folder + "/" if folder else ""
            self.made = {path for path in self.made if not path.startswith(prefix)} | ({folder} - {""})
            for path in [path for path in self.written if path.startswith(prefix)]:
                del self.written[path]
                if self._folder:
                    (self._folder / path).unlink(missing_ok=True)
            raise


class _File(io.BytesIO):
    def __init__(self, data: bytes, volume: Volume | None, path: str) -> None:
        super().__init__(data)
        self._volume = volume
        self._path = path
        self._size = len(data)
        self._changed = False

    def write(self, data: object, /) -> int:
        if self._volume is None:
            raise failure(errno.EBADF)
        view = memoryview(data)  # type: ignore[arg-type]
        end = self.tell() + view.nbytes
        if end > self._size and (self._volume.full or end > self._volume.size):
            raise failure(errno.ENOSPC)
        self._changed = True
        return super().write(view)

    def flush(self) -> None:
        if self._changed and self._volume:
            self._changed = False
            self._volume.commit(self._path, self.getvalue())

    def close(self) -> None:
        try:
            self.flush()
        finally:
            super().close()

    def __del__(self) -> None:
        """As on a board, what was never flushed is lost."""
