"""Calls into Adafruit's drivers, which take 11 and 19 KB and so are dropped at once."""

import time

import board

from firmware.drivers.detect import drop

# No driver on the drive, no room for it, a loose wire, or a date that the chip cannot hold.
TROUBLE = (ImportError, MemoryError, OSError, OverflowError, RuntimeError, ValueError)


def set_ds3231(seconds: int) -> None:
    try:
        from adafruit_ds3231 import DS3231

        DS3231(board.I2C()).datetime = time.localtime(seconds)
    except TROUBLE as error:
        print("The clock chip was not set:", error)
    finally:
        drop("adafruit_")


def start_lis3dh(address: int) -> bool:
    """It then measures 400 times a second, at 2 g full scale."""
    try:
        from adafruit_lis3dh import LIS3DH_I2C

        LIS3DH_I2C(board.I2C(), address=address)
    except TROUBLE:
        return False
    finally:
        drop("adafruit_")
    return True
