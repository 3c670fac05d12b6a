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
    """The first byte written picks a register; the rest, and reads, go on from there and wrap round."""

    def __init__(self, size: int = 128) -> None:
        self.registers = bytearray(size)
        self.stores = 0  # bytes that have been written to registers
        self._at = 0

    def _next(self) -> int:
        at, self._at = self._at, (self._at + 1) % len(self.registers)
        return at

    def write(self, data: bytes) -> None:
        if data:
            self._at = data[0] % len(self.registers)
        for value in data[1:]:
            self.registers[self._next()] = value
            self.stores += 1

    def read(self, count: int) -> bytes:
        return bytes(self.registers[self._next()] for _ in range(count))


class ClockChip(Chip):
    """It has a battery, so it can count while the board is off. A new one says that it lost power."""

    places: tuple[int, ...]  # the registers of the year, month, day, hour, minute and second

    def __init__(self, size: int, clock: Clock, seconds: float | None) -> None:
        super().__init__(size)
        self.calendar = Calendar(clock, 946684800 if seconds is None else seconds)

    def power_lost(self) -> None:
        """The board's power has gone."""
        raise NotImplementedError

    def _latch(self) -> None:
        flag = self.registers[self.places[-1]] & 0x80
        for at, number in zip(self.places, time.gmtime(self.calendar.seconds()), strict=False):
            self.registers[at] = int(str(number % 100), 16)
        self.registers[self.places[-1]] |= flag

    def write(self, data: bytes) -> None:
        self._latch()
        super().write(data)
        if len(data) > 1 and data[0] in self.places:
            *codes, second = (self.registers[at] for at in self.places)
            year, *rest = (int(f"{code:x}") for code in (*codes, second & 0x7F))
            self.calendar.set(calendar.timegm((2000 + year, *rest)))


class DS3231(ClockChip):
    places = (6, 5, 4, 2, 1, 0)

    def __init__(self, clock: Clock, seconds: float | None) -> None:
        super().__init__(19, clock, seconds)
        self.registers[0x03] = 1
        self.registers[0x0E] = 0x1C
        self.registers[0x0F] = 0x88 if seconds is None else 0x08
        self.registers[0x11] = 25  # degrees

    def power_lost(self) -> None:
        self.registers[0x0F] |= self.registers[0x0E] & 0x80  # told not to run on its battery


class PCF8523(ClockChip):
    places = (9, 8, 6, 5, 4, 3)

    def __init__(self, clock: Clock, seconds: float | None) -> None:
        super().__init__(20, clock, seconds)
        self.registers[0x0A:] = b"\x80\x80\x80\x80\0\0\x07\0\x07\0"
        if seconds is None:
            self.registers[0x02] = 0xE0
            self.power_lost()

    def power_lost(self) -> None:
        if self.registers[0x02] >> 5 in (2, 3, 7):  # it does not switch over to its battery
            self.registers[0x03] |= 0x80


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
        return super().read(count) if self._steps_on else bytes([self.registers[self._at]]) * count
