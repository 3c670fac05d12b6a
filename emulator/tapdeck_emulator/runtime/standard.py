"""The built-ins and standard modules of a board, cut down to what it has and tied to its hardware."""

import array
import binascii
import builtins
import calendar
import collections
import errno
import io
import json
import math
import random
import re
import struct
import time
import traceback
from types import SimpleNamespace
from typing import IO, Any

from tapdeck_emulator.hardware.board import Board
from tapdeck_emulator.hardware.volume import failure
from tapdeck_emulator.runtime.importer import Builtin, Importer, module, subset

_BUILTINS = """
__build_class__ abs all any bin bool bytearray bytes callable chr classmethod compile delattr dict dir divmod
enumerate eval exec filter float frozenset getattr globals hasattr hash hex id int isinstance issubclass iter
len list locals map max memoryview min next object oct ord pow property range repr reversed round set setattr
slice sorted staticmethod str sum super tuple type zip Ellipsis NotImplemented ArithmeticError AssertionError
AttributeError BaseException EOFError Exception GeneratorExit ImportError IndentationError IndexError KeyError
KeyboardInterrupt LookupError MemoryError NameError NotImplementedError OSError OverflowError RuntimeError
StopIteration SyntaxError SystemExit TypeError UnicodeError ValueError ZeroDivisionError
"""
_SUBSETS = (
    (array, "array"),
    (binascii, "a2b_base64 b2a_base64 crc32 hexlify unhexlify"),
    (collections, "OrderedDict deque namedtuple"),
    (errno, "EACCES EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM ENOSPC EPERM EROFS ETIMEDOUT"),
    (io, "BytesIO StringIO"),
    (json, "dump dumps load loads"),
    (
        math,
        "acos asin atan atan2 ceil cos degrees e exp fabs floor fmod log pi pow radians sin sqrt tan trunc",
    ),
    (re, "compile match search sub"),
    (struct, "calcsize pack pack_into unpack unpack_from"),
)
_USB_BUFFER = 256
SMALL_PATH = ("", "/", ".frozen", "/lib")


class Serial:
    """Standard input and output."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def write(self, text: str) -> int:
        if self._board.clock.powered:
            self._board.printed.append(
                text if isinstance(text, str) else bytes(text).decode(errors="replace")
            )
        return len(text)

    def waiting(self) -> int:
        self._board.poll()
        return min(len(self._board.typed), _USB_BUFFER)

    def take(self, count: int) -> bytes:
        """Waits for all of them, as the board does."""
        board = self._board
        while len(board.typed) < count:
            board.clock.spend(1000)
            board.poll()
        data = bytes(board.typed[:count])
        del board.typed[:count]
        return data.replace(b"\r", b"\n")

    def readinto(self, buffer: bytearray) -> int:
        buffer[:] = self.take(len(buffer))
        return len(buffer)

    def read(self, count: int) -> str:
        data = b""
        while len(data.decode(errors="ignore")) < count:
            data += self.take(1)
        return data.decode()


class Runtime:
    """What all three runtimes share. Each adds its own modules to `built_in`."""

    def __init__(self, board: Board, version: tuple[int, ...]) -> None:
        self.board = board
        self.version = version
        self.serial = Serial(board)
        small = board.model.runtime != "blinka"
        self.importer = importer = Importer(board.volume, "/" if small else "/opt/tapdeck/", small)
        importer.path += SMALL_PATH if small else ["/opt/tapdeck"]
        importer.builtins.update(vars(subset(builtins, _BUILTINS) if small else builtins))
        importer.builtins.update(__import__=importer.import_statement, open=self._open, print=self.print)
        self.built_in: dict[str, Builtin] = {
            source.__name__: subset(source, names) for source, names in _SUBSETS
        }
        importer.built_in = self.built_in
        dice = random.Random(board.clock.now_us)
        names = ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform")
        self.add("random", **{name: getattr(dice, name) for name in names})
        self.add("builtins", **importer.builtins)
        self.add("micropython", const=lambda value: value)
        self.add("gc", collect=lambda: None, enable=lambda: None, disable=lambda: None)
        self.add(
            "os", listdir=self._listdir, stat=self._stat, sync=lambda: None, urandom=dice.randbytes, sep="/"
        )
        self.add("os", mkdir=lambda path: board.volume.make_folder(self._inside(path)))
        self.add("time", sleep=self.sleep, time=self._time, localtime=self._localtime, mktime=calendar.timegm)
        self.add(
            "sys",
            modules=importer.modules,
            path=importer.path,
            platform=board.model.platform,
            implementation=SimpleNamespace(name=board.model.runtime if small else "cpython", version=version),
            version_info=(3, 4, 0) if small else version,
            byteorder="little",
            maxsize=2**31 - 1,
            stdin=self.serial,
            stdout=self.serial,
            stderr=self.serial,
            exit=self._exit,
        )
        if small:
            self.add("gc", mem_free=lambda: -1, mem_alloc=lambda: -1)  # the host's heap would tell nothing

    def add(self, name: str, /, **members: object) -> None:
        vars(self.built_in.setdefault(name, module(name))).update(members)

    def run(self) -> None:
        """Run the drive's program to its end."""
        self.importer.run_file(
            "__main__", "code.py" if self.importer.small else self.importer.root + "code.py"
        )

    def finish(self) -> None:
        """What the board does once its program has ended."""

    def print(self, *values: object, sep: str = " ", end: str = "\n", file: IO[str] | None = None) -> None:
        (file or self.serial).write(sep.join(map(str, values)) + end)

    def print_exception(self, error: BaseException, file: IO[str] | None = None) -> None:
        """A traceback as the board prints it: its own paths, and no source."""
        lines = ["Traceback (most recent call last):\n"]
        for frame, line in traceback.walk_tb(error.__traceback__):
            if path := self.importer.filenames.get(frame.f_code.co_filename):
                lines.append(f'  File "{path}", line {line}, in {frame.f_code.co_name}\n')
        self.print("".join(lines) + f"{type(error).__name__}: {error}", file=file)

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.board.clock.spend(round(seconds * 1e6))
        self.board.poll()

    def uptime_ns(self) -> int:
        return (self.board.poll() - self.board.started_us) * 1000

    def _exit(self, code: object = 0) -> None:
        raise SystemExit(code)

    def _time(self) -> int:
        self.board.poll()
        return self.board.calendar.seconds()

    def _localtime(self, seconds: int | None = None) -> time.struct_time:
        fits = seconds is None or 946684800 <= seconds < 1 << 31
        if not fits and self.board.model.runtime == "circuitpython":
            raise OverflowError("timestamp out of range for platform time_t")
        return time.gmtime(self._time() if seconds is None else seconds)

    def _inside(self, path: str) -> str:
        inside = self.importer.on_drive(path)
        if inside is None:
            raise failure(errno.ENOENT)
        return inside

    def _open(self, path: str, mode: str = "r", encoding: str | None = None) -> IO[Any]:
        file = self.board.volume.open(self._inside(path), mode)
        return file if "b" in mode else io.TextIOWrapper(file, "utf-8", newline="\n", write_through=True)

    def _listdir(self, path: str = "") -> list[str]:
        inside, volume = self._inside(path), self.board.volume
        if not volume.is_folder(inside):
            raise failure(errno.ENOENT)
        return volume.names(inside)[::-1]  # a board promises no order

    def _stat(self, path: str) -> tuple[int, ...]:
        inside, volume = self._inside(path), self.board.volume
        kind, size = (0x4000, 0) if volume.is_folder(inside) else (0x8000, len(volume.read(inside)))
        return kind, 0, 0, 0, 0, 0, size, 0, 0, 0
