"""Optional chips on I2C. Adafruit's drivers set them up; reading them is cheaper without."""

import time

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _read(address: int, start: bytes, size: int) -> bytearray:
    """Some registers, or nothing if no chip answers."""
    try:
        bus = board.I2C()
    except (AttributeError, RuntimeError, ValueError):  # no such bus, no resistors on it, or its pins in use
        return bytearray()
    data = bytearray(size)
    try:
        bus.try_lock()
        bus.writeto_then_readfrom(address, start, data)
    except OSError:
        return bytearray()
    finally:
        bus.unlock()
    return data


def read_chip() -> int:
    """Seconds since 1970, or 0 without a DS3231 that has kept time."""
    data = _read(0x68, b"\0", 16)
    if data and data[15] < 128:  # the top bit says that it lost power
        second, minute, hour, _, day, month, year = [code - 6 * (code >> 4) for code in data[:7]]
        if second < 60 and minute < 60 and hour < 24 and 0 < day < 32 and 0 < month < 13 and year < 100:
            return int(time.mktime((2000 + year, month, day, hour, minute, second, 0, -1, -1)))
    return 0


def set_chip(seconds: int) -> None:
    if _read(0x68, b"\0", 1):
        from firmware.drivers.circuitpython.vendor import set_ds3231

        set_ds3231(seconds)


def find_tilt(sign: int) -> "Callable[[], int] | None":
    for address in (0x19, 0x18):
        if sign and _read(address, b"\x0f", 1) == b"\x33":  # a LIS3DH
            if _read(address, b"\x23", 1) != b"\x88":  # after a restart it still runs as we left it
                from firmware.drivers.circuitpython.vendor import start_lis3dh

                if not start_lis3dh(address):
                    return None
            from firmware.drivers.circuitpython.tilt import tilt_reader

            return tilt_reader(board.I2C(), address, sign)
    return None
