"""A MicroPython board has no drive, so its files go through mpremote and the serial port."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Any

from tapdeck_tools.deploy.compiler import MPY_VERSION
from tapdeck_tools.errors import BadInput

OLDEST = (1, 20)  # the first with bytes.hex
_CHUNK = 2048
_FOLDER = 0x4000
_INTERRUPTS = 20
_PROMPT = b">>> "
_PROMPT_WAIT_S = 0.4


class Pico:
    """A `Volume`. mpremote ships no types, so its transport is `Any` here and nowhere else."""

    def __init__(self, transport: Any, port: str) -> None:
        self._board = transport
        self._folders = {"."}
        self.name = port
        transport.exec("import os, sys")
        runtime, version = transport.eval("(sys.implementation.name, sys.implementation.version[:3])")
        self.loads_mpy = transport.eval("getattr(sys.implementation, '_mpy', 0) & 0xFF") == MPY_VERSION
        self.runtime = f"MicroPython {'.'.join(map(str, version))}"
        if runtime != "micropython":
            raise BadInput(f"{port}: the board runs {runtime}, not MicroPython; deploy to its drive instead")
        if version < OLDEST:
            raise BadInput(
                f"{port}: the board has {self.runtime}; Tapdeck needs {OLDEST[0]}.{OLDEST[1]} or newer"
            )

    def _is_folder(self, path: str) -> bool | None:
        try:
            return bool(self._board.fs_stat(path).st_mode & _FOLDER)
        except FileNotFoundError:
            return None

    def read(self, path: str) -> bytes | None:
        return None if self._is_folder(path) is None else bytes(self._board.fs_readfile(path, _CHUNK))

    def digest(self, path: str) -> str | None:
        try:
            return bytes(self._board.fs_hashfile(path, "sha256", _CHUNK)).hex()
        except FileNotFoundError:
            return None

    def entries(self, folder: str) -> list[str] | None:
        folder = folder or "."
        return sorted(self._board.eval(f"os.listdir({folder!r})")) if self._is_folder(folder) else None

    def write(self, path: str, data: bytes) -> None:
        for folder in map(str, reversed(PurePosixPath(path).parents)):
            if folder not in self._folders and self._is_folder(folder) is None:
                self._board.fs_mkdir(folder)
            self._folders.add(folder)
        self._board.fs_writefile(path, data, _CHUNK)

    def rename(self, path: str, onto: str) -> None:
        self._board.exec(f"os.rename({path!r}, {onto!r})")

    def remove(self, path: str) -> None:
        (self._board.fs_rmdir if self._is_folder(path) else self._board.fs_rmfile)(path)
        self._folders.discard(path)

    def space(self) -> tuple[int, int]:
        _, block, _, _, free_blocks = self._board.eval("os.statvfs('.')[:5]")
        return free_blocks * block, block


def _interrupt(link: Any, port: str) -> None:
    """A Ctrl-C that lands in the key timer's callback ends only that, so send them until a prompt comes."""
    patience, link.timeout = link.timeout, _PROMPT_WAIT_S
    link.reset_input_buffer()
    for _ in range(_INTERRUPTS):
        link.write(b"\r\x03\x02")  # Ctrl-B leaves the raw REPL, where another tool may have left the board
        if link.read_until(_PROMPT).endswith(_PROMPT):
            link.timeout = patience
            return
    raise BadInput(f"{port}: the board's program does not stop; replug the board and deploy again")


@contextmanager
def connect(port: str) -> Iterator[Pico]:
    """Stop the board's program, lend its files, and restart it."""
    try:
        mpremote = importlib.import_module("mpremote.transport_serial")
    except ImportError as error:
        raise BadInput("deploying to a Pico needs mpremote: pip install mpremote") from error
    try:
        transport = mpremote.SerialTransport(port)
    except mpremote.TransportError as error:
        raise BadInput(f"{port}: cannot open the port; close any other program that uses it") from error
    try:
        _interrupt(transport.serial, port)
        transport.enter_raw_repl()
        try:
            yield Pico(transport, port)
        finally:
            transport.exit_raw_repl()
            transport.serial.write(b"\x04")  # a soft reset, which runs main.py
    except mpremote.TransportError as error:
        cause = str(getattr(error, "error_output", error)).strip().splitlines()[-1]
        raise BadInput(
            f"{port}: MicroPython did not do as asked ({cause}); replug it and deploy again"
        ) from error
    finally:
        transport.close()
