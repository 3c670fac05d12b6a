"""Optional chips on I2C, through Adafruit's drivers. A driver is dropped as soon as it has served."""

import time

import board

from firmware.drivers.detect import drop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busio import I2C

# No driver on the drive, no room for it, a loose wire, or another chip at the same address.
TROUBLE = (ImportError, MemoryError, OSError, OverflowError, RuntimeError, ValueError)


def _bus_with(address: int) -> "I2C | None":
    """Asking first spares most boards the import of a driver."""
    i2c = board.I2C() if hasattr(board, "I2C") else None
    if i2c and i2c.try_lock():
        try:
            if address in i2c.scan():
                return i2c
        finally:
            i2c.unlock()
    return None


def read_clock_chip() -> int:
    """Seconds since 1970, or 0 without a DS3231 that has kept time."""
    try:
        i2c = _bus_with(0x68)
        if i2c:
            from adafruit_ds3231 import DS3231

            chip = DS3231(i2c)
            if not chip.lost_power:
                return int(time.mktime(chip.datetime))
    except TROUBLE:
        pass
    finally:
        drop("adafruit_")
    return 0


def set_clock_chip(seconds: int) -> None:
    try:
        i2c = _bus_with(0x68)
        if i2c:
            from adafruit_ds3231 import DS3231

            DS3231(i2c).datetime = time.localtime(seconds)
    except TROUBLE:
        pass
    finally:
        drop("adafruit_")


def find_tilt(sign: int) -> "Callable[[], int] | None":
    try:
        for address in (0x19, 0x18):
            i2c = _bus_with(address) if sign else None
            if i2c:
                from adafruit_lis3dh import LIS3DH_I2C

                LIS3DH_I2C(i2c, address=address)  # checks the chip and starts it, at 2 g full scale
                from firmware.drivers.circuitpython.tilt import tilt_reader

                return tilt_reader(i2c, address, sign)
    except TROUBLE:
        pass
    finally:
        drop("adafruit_")
    return None
