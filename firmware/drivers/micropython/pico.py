"""The part of the MicroPython driver that stays in memory during a game."""

import sys
import time

from firmware.drivers.st7789_hat import Hat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from machine import SPI, Pin

    from firmware.drivers.device import System


class Pico(Hat):
    spi: "SPI"
    select: "Pin"
    is_data: "Pin"
    byte: bytearray
    typing: "Any"  # a `select.poll` of the serial port

    def command(self, code: int, data: "bytes | bytearray | memoryview") -> None:
        self.byte[0] = code
        self.select(0)
        self.is_data(0)
        self.spi.write(self.byte)
        self.is_data(1)
        self.spi.write(data)
        self.select(1)

    def ticks_ms(self) -> int:
        return int(time.ticks_ms()) & 0x1FFFFFFF  # type: ignore[attr-defined]

    def sleep_ms(self, ms: int) -> None:
        time.sleep_ms(ms)  # type: ignore[attr-defined]

    def _typed(self) -> bool:
        for _ in self.typing.ipoll(0):  # unlike `poll`, this makes no list
            return True
        return False

    def read_serial(self) -> str:
        text = ""
        while len(text) < 128 and self._typed():
            sys.stdin.readinto(self.byte)  # type: ignore[union-attr]
            text += chr(self.byte[0]) if self.byte[0] < 128 else "?"
        return text

    def system(self) -> "System":
        from firmware.drivers.micropython.system import MicroPythonSystem

        return MicroPythonSystem()
