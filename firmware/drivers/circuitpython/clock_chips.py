"""The DS3231 and the PCF8523, which share their I2C address with each other and with other chips.

Neither has a register that names it. But a long read starts again after the last register, and they
have 19 and 20 of them.
"""

import time

from micropython import const

from firmware.drivers.circuitpython.i2c_registers import CLOCK_ADDRESS, read_registers, write_registers

_DS_SIZE = const(19)  # registers
_DS_TIME = const(0x00)  # second, minute, hour, weekday, day, month, year
_DS_CONTROL = const(0x0E)
_DS_STATUS = const(0x0F)
_DS_TWELVE_HOURS = const(0x40)  # in the hour
_PCF_SIZE = const(20)
_PCF_CONTROL_1 = const(0x00)
_PCF_CONTROL_3 = const(0x02)
_PCF_TIME = const(0x03)  # second, minute, hour, day, weekday, month, year
_PCF_STOPPED = const(0x20)  # in control 1
_PCF_TWELVE_HOURS = const(0x08)  # in control 1
_LOST_TIME = const(0x80)  # in the DS3231's status, and the PCF8523's second
_AFTERNOON = const(0x20)  # in the hour, when it counts to twelve


def _identify() -> bytearray:
    """All the registers of either chip. Empty for any other chip, or none."""
    for _ in range(2):  # a second may tick during one read, but not during both
        data = read_registers(CLOCK_ADDRESS, 0, 2 * _PCF_SIZE)
        if len(set(data)) < 2:
            break
        # Each has bits that are always 0.
        if data[_DS_SIZE:] == data[:-_DS_SIZE] and not data[_DS_STATUS] & 0x70:
            return data[:_DS_SIZE]
        if data[_PCF_SIZE:] == data[:-_PCF_SIZE] and not data[_PCF_TIME + 1] & 0x80:
            return data[:_PCF_SIZE]
    return bytearray()


def read_chip() -> int:
    """Seconds since 1970, or 0 without a chip that has kept time."""
    data = _identify()
    if len(data) == _DS_SIZE and not data[_DS_STATUS] & _LOST_TIME:
        second, minute, hour, _, day, month, year = data[_DS_TIME : _DS_TIME + 7]
        twelve_hours = hour & _DS_TWELVE_HOURS
    elif (
        len(data) == _PCF_SIZE
        and not data[_PCF_TIME] & _LOST_TIME
        and not data[_PCF_CONTROL_1] & _PCF_STOPPED
    ):
        second, minute, hour, day, _, month, year = data[_PCF_TIME : _PCF_TIME + 7]
        twelve_hours = data[_PCF_CONTROL_1] & _PCF_TWELVE_HOURS
    else:
        return 0
    if twelve_hours:
        hour = _from_bcd(hour & 0x1F) % 12 + (12 if hour & _AFTERNOON else 0)
    else:
        hour = _from_bcd(hour)
    second, minute, day, month, year = [_from_bcd(code) for code in (second, minute, day, month & 0x1F, year)]
    if second < 60 and minute < 60 and hour < 24 and 0 < day < 32 and 0 < month < 13 and year < 100:
        return int(time.mktime((2000 + year, month, day, hour, minute, second, 0, -1, -1)))
    return 0


def set_chip(seconds: int) -> bool:
    """False if there is no chip. OSError if there is one and it was not set."""
    data = _identify()
    if not data:
        return False
    try:
        now = time.localtime(seconds)
    except OverflowError:
        raise OSError("the clock chip was not set: CircuitPython's dates end in January 2038")
    year, month, day, hour, minute, second = [_to_bcd(now[part] % 100) for part in range(6)]
    weekday = now[6]  # Monday is 0
    try:
        if len(data) == _DS_SIZE:
            write_registers(CLOCK_ADDRESS, _DS_TIME, [second, minute, hour, weekday + 1, day, month, year])
            # The top bit of the control register would stop it on its battery.
            flags = [data[_DS_CONTROL] & 0x7F, data[_DS_STATUS] & ~_LOST_TIME]
            write_registers(CLOCK_ADDRESS, _DS_CONTROL, flags)
        else:
            running = data[_PCF_CONTROL_1] & ~_PCF_STOPPED & ~_PCF_TWELVE_HOURS
            write_registers(CLOCK_ADDRESS, _PCF_CONTROL_1, [running])
            write_registers(CLOCK_ADDRESS, _PCF_CONTROL_3, [0])  # a new chip does not use its battery
            weekday = (weekday + 1) % 7  # here Sunday is 0
            write_registers(CLOCK_ADDRESS, _PCF_TIME, [second, minute, hour, day, weekday, month, year])
    except OSError:
        raise OSError("the clock chip was not set: it stopped answering")
    if not 0 <= read_chip() - seconds <= 2:
        raise OSError("the clock chip was not set: it does not keep the time")
    return True


def _from_bcd(code: int) -> int:
    return (code >> 4) * 10 + (code & 15)


def _to_bcd(number: int) -> int:
    return number // 10 << 4 | number % 10
