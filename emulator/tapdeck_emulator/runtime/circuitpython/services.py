"""alarm, nvm, rtc, storage, supervisor and settings.toml."""

import calendar
import re
import time
import tomllib

from tapdeck_emulator.hardware.board import Board
from tapdeck_emulator.hardware.flash import Nvm
from tapdeck_emulator.runtime.circuitpython.keypad import TICKS_MASK
from tapdeck_emulator.runtime.circuitpython.pins import within
from tapdeck_emulator.runtime.standard import Serial


class ReloadException(BaseException):
    """Ends code.py, so that it starts again."""


def reload() -> None:
    raise ReloadException


def _store(index: int | slice, value: int | bytes, size: int) -> tuple[int, bytes]:
    places = range(size)
    if isinstance(index, int) and isinstance(value, int):
        return places[index], bytes([within(value, 0, 255, "bytes")])
    if isinstance(index, slice) and isinstance(value, bytes | bytearray | memoryview):
        if len(places[index]) != len(value):
            raise ValueError("Slice and value different lengths.")
        return places[index].start, bytes(value)
    raise NotImplementedError("array/bytes required on right side")


class ByteArray:
    __slots__ = ("_nvm",)

    def __init__(self, nvm: Nvm) -> None:
        self._nvm = nvm

    def __len__(self) -> int:
        return len(self._nvm.cells)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self._nvm.cells[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        self._nvm.write(*_store(index, value, len(self)))


class SleepMemory:
    __slots__ = ("_cells",)

    def __init__(self, cells: bytearray) -> None:
        self._cells = cells

    def __len__(self) -> int:
        return len(self._cells)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self._cells[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        start, data = _store(index, value, len(self))
        self._cells[start : start + len(data)] = data


class RTC:
    __slots__ = ("_board",)

    def __init__(self, board: Board) -> None:
        self._board = board

    @property
    def datetime(self) -> time.struct_time:
        return time.gmtime(self._board.calendar.seconds())

    @datetime.setter
    def datetime(self, value: time.struct_time) -> None:
        self._board.calendar.set(calendar.timegm(value))


class Runtime:
    __slots__ = ("_board", "_counts", "_serial")

    def __init__(self, board: Board, serial: Serial, version: tuple[int, ...]) -> None:
        self._board = board
        self._serial = serial
        self._counts = version >= (9, 1)

    @property
    def autoreload(self) -> bool:
        return self._board.autoreload

    @autoreload.setter
    def autoreload(self, allowed: bool) -> None:
        self._board.autoreload = allowed

    @property
    def serial_bytes_available(self) -> int:
        return self._serial.waiting() if self._counts else bool(self._serial.waiting())


class VfsFat:
    __slots__ = ("_board",)

    def __init__(self, board: Board) -> None:
        self._board = board

    @property
    def readonly(self) -> bool:
        return self._board.volume.mounted_read_only


class Services:
    """Plain functions of several modules."""

    def __init__(self, board: Board, version: tuple[int, ...]) -> None:
        self._board = board
        self._typed_settings = version < (10, 2)
        self.usb_started = True  # but for while boot.py runs

    def ticks_ms(self) -> int:
        return self._board.ticks_at(self._board.poll()) & TICKS_MASK

    def getmount(self, mount_path: str) -> VfsFat:
        if mount_path != "/":
            raise OSError(22, "Invalid argument")
        return VfsFat(self._board)

    def remount(self, mount_path: str, readonly: bool = False) -> None:
        self.getmount(mount_path)
        if self._board.volume.held_by_computer and self.usb_started:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self._board.volume.mounted_read_only = readonly

    def getenv(self, key: str, default: str | None = None) -> str | int | None:
        """Before 10.2 a number is an int, and any other bare word raises."""
        volume = self._board.volume
        text = (
            volume.read("settings.toml").decode(errors="replace") if volume.is_file("settings.toml") else ""
        )
        above_tables = re.split(r"(?m)^[ \t]*\[", text)[0]
        found = re.search(rf"(?m)^[ \t]*{re.escape(key)}[ \t]*=[ \t]*(.*?)\r?$", above_tables)
        if not found:
            return default
        if found[1].startswith('"'):
            return str(tomllib.loads("value = " + found[1])["value"])  # its error is a ValueError too
        word = found[1].partition("#")[0].strip()
        return int(word, 0) if self._typed_settings else word
