"""The chips on the I2C bus, register by register."""

import calendar
import struct
import time

from tapdeck_emulator.hardware.clock import Clock
from tapdeck_emulator.hardware.controls import Controls


class Calendar:
    """A clock that counts seconds since 1970 in virtual time."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock = clock
        self.set(seconds)

    def set(self, seconds: float) -> None:
        self._ahead_us = round(seconds * 1e6) - self._clock.now_us

    def seconds(self) -> int:
        return (self._clock.now_us + self._ahead_us) // 1_000_000


class Chip:
    """The first byte written picks a register; the rest, and reads, go on from there."""

    def __init__(self) -> None:
        self.registers = bytearray(128)
        self._at = 0

    def write(self, data: bytes) -> None:
        if data:
            self._at = data[0] & 127
            self.registers[self._at : self._at + len(data) - 1] = data[1:]

    def read(self, count: int) -> bytes:
        return bytes(self.registers[self._at : self._at + count])


class DS3231(Chip):
    """It has a battery, so it counts while the board is off. A new one says that it lost power."""

    def __init__(self, clock: Clock, seconds: float | None) -> None:
        super().__init__()
        self.calendar = Calendar(clock, 946684800 if seconds is None else seconds)
        self.registers[0x0E] = 0x1C
        self.registers[0x0F] = 0x88 if seconds is None else 0x08

    def _latch(self) -> None:
        now = time.gmtime(self.calendar.seconds())
        parts = (
            now.tm_sec,
            now.tm_min,
            now.tm_hour,
            now.tm_wday + 1,
            now.tm_mday,
            now.tm_mon,
            now.tm_year % 100,
        )
        self.registers[:7] = bytes(part // 10 << 4 | part % 10 for part in parts)

    def write(self, data: bytes) -> None:
        self._latch()
        super().write(data)
        if len(data) > 1 and data[0] < 7:
            second, minute, hour, _, day, month, year = ((n >> 4) * 10 + (n & 15) for n in self.registers[:7])
            self.calendar.set(calendar.timegm((2000 + year, month, day, hour, minute, second)))


class LIS3DH(Chip):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls = controls
        self._steps_on = False
        self.registers[0x0F] = 0x33

    def write(self, data: bytes) -> None:
        super().write(data)
        if data:
            self._steps_on = data[0] > 127

    def read(self, count: int) -> bytes:
        if self.registers[0x20] >> 4:  # it measures nothing until it is given a data rate
            one_g = (16380, 8190, 4096, 1365)[self.registers[0x23] >> 4 & 3]
            x = max(-1.0, min(1.0, self._controls.tilt))
            struct.pack_into("<3h", self.registers, 0x28, int(x * one_g), 0, int((1 - x * x) ** 0.5 * one_g))
        return super().read(count) if self._steps_on else super().read(1) * count
