"""busio.I2C, as `board.I2C()` gives it, and as much of busio.SPI as a display needs."""

import errno
import sys

from tapdeck_emulator.hardware.board import Board
from tapdeck_emulator.hardware.chips import Chip
from tapdeck_emulator.hardware.volume import failure
from tapdeck_emulator.runtime.circuitpython.pins import Lockable, Pin, claim

_BYTE_US = 90  # at 100 kHz


class SPI:
    __slots__ = ("_board", "_pins")

    def __init__(self, clock: Pin, MOSI: Pin | None = None) -> None:
        if MOSI is None:
            raise ValueError("Must provide MISO or MOSI pin")
        self._board, name = claim(clock)
        self._pins = {"sck": name, "mosi": claim(MOSI)[1]}


class I2C(Lockable):
    __slots__ = ("_board",)

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board

    def _chip(self, address: int, count: int) -> Chip:
        self._require_lock()
        self._board.clock.spend(_BYTE_US * (1 + count))
        if address not in self._board.chips():
            raise failure(errno.ENODEV)
        return self._board.chips()[address]

    def scan(self) -> list[int]:
        self._require_lock()
        self._board.clock.spend(_BYTE_US * 112)
        return sorted(self._board.chips())

    def writeto(self, address: int, buffer: bytes, *, start: int = 0, end: int = sys.maxsize) -> None:
        data = bytes(buffer[start:end])
        self._chip(address, len(data)).write(data)

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int = sys.maxsize
    ) -> None:
        with memoryview(buffer)[start:end] as part:
            part[:] = self._chip(address, len(part)).read(len(part))

    def writeto_then_readfrom(
        self,
        address: int,
        out_buffer: bytes,
        in_buffer: bytearray,
        *,
        out_start: int = 0,
        out_end: int = sys.maxsize,
        in_start: int = 0,
        in_end: int = sys.maxsize,
    ) -> None:
        self.writeto(address, out_buffer, start=out_start, end=out_end)
        self.readfrom_into(address, in_buffer, start=in_start, end=in_end)
