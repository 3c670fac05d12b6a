"""The Raspberry Pi as a device. It has memory to spare, so nothing here is loaded late."""

import os
import select
import sys
import time
import traceback

from firmware.drivers.file_system import FileSystem
from firmware.drivers.st7789_hat import Hat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import SPI
    from digitalio import DigitalInOut

SYNCHRONISED = "/run/systemd/timesync/synchronized"  # there once the network has given the time


class Pi(Hat, FileSystem):
    def __init__(self, spi: "SPI", is_data: "DigitalInOut") -> None:
        self._spi = spi
        self._is_data = is_data
        self._listening = sys.stdin is not None
        self._boot_s: "int | None" = None  # the date at which `monotonic` was 0; None: ask Linux
        try:
            os.stat(SYNCHRONISED)
        except OSError:  # a Pi has no battery: Linux has carried on from the time of its last shutdown
            self.set_clock(0)

    def command(self, code: int, data: "bytes | bytearray | memoryview") -> None:
        self._is_data.value = False
        self._spi.write(bytes((code,)))
        self._is_data.value = True
        if data:
            self._spi.write(bytes(data))

    def ticks_ms(self) -> int:
        return time.monotonic_ns() // 1_000_000 & 0x1FFFFFFF

    def sleep_ms(self, ms: int) -> None:
        time.sleep(ms / 1000)

    def read_serial(self) -> str:
        if not (self._listening and select.select([0], [], [], 0)[0]):
            return ""
        data = os.read(0, 256)
        self._listening = bool(data)  # a service's input is at its end from the start
        return "".join([chr(code) if code < 128 else "?" for code in data])

    def system(self) -> "Pi":
        return self

    def read_clock(self) -> int:
        return int(time.time() if self._boot_s is None else self._boot_s + time.monotonic_ns() // 10**9)

    def set_clock(self, seconds: int) -> None:
        self._boot_s = seconds - time.monotonic_ns() // 10**9  # only root may set Linux's own clock

    def print_error(self, error: BaseException) -> None:
        traceback.print_exception(error, file=sys.stdout)
