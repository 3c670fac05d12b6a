"""The part of the MicroPython driver that is needed only between runs."""

import sys
import time

from machine import RTC

from firmware.drivers.file_system import FileSystem


class MicroPythonSystem(FileSystem):
    def read_clock(self) -> int:
        return int(time.time())

    def set_clock(self, seconds: int) -> None:
        now = time.gmtime(seconds)
        RTC().datetime((now[0], now[1], now[2], now[6], now[3], now[4], now[5], 0))

    def print_error(self, error: BaseException) -> None:
        sys.print_exception(error)  # type: ignore[attr-defined]
