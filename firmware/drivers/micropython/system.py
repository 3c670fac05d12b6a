"""The part of the MicroPython driver that is needed only between runs."""

import gc
import sys
import time

from machine import RTC

from firmware.drivers.file_system import FileSystem


class MicroPythonSystem(FileSystem):
    def __init__(self, board_id: str) -> None:
        self._board_id = board_id

    def read_clock(self) -> int:
        return int(time.time())

    def set_clock(self, seconds: int) -> None:
        now = time.gmtime(seconds)
        RTC().datetime((now[0], now[1], now[2], now[6], now[3], now[4], now[5], 0))

    def free_heap(self) -> int:
        gc.collect()
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def describe(self) -> str:
        return "%s, MicroPython %d.%d.%d" % ((self._board_id,) + sys.implementation.version[:3])

    def print_error(self, error: BaseException) -> None:
        sys.print_exception(error)  # type: ignore[attr-defined]
