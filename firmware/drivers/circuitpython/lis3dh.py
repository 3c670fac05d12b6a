"""Finds and starts a LIS3DH accelerometer."""

import board
from micropython import const

from firmware.drivers.circuitpython.i2c_registers import read_registers, write_registers
from firmware.drivers.circuitpython.tilt import tilt_reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_WHO_AM_I = const(0x0F)
_CTRL_REG1 = const(0x20)
_CTRL_REG4 = const(0x23)


def start_tilt(sign: int) -> "Callable[[], int] | None":
    for address in (0x19, 0x18):
        if read_registers(address, _WHO_AM_I, 1) == b"\x33":
            try:
                write_registers(address, _CTRL_REG1, [0x77])  # 400 readings a second, on all axes
                write_registers(address, _CTRL_REG4, [0x88])  # 2 g, 12 bits, both bytes from one reading
            except OSError:
                return None
            return tilt_reader(board.I2C(), address, sign)
    return None
