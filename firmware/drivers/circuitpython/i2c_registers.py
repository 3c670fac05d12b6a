"""Reads and writes the registers of a chip on the board's I2C bus."""

import board

CLOCK_ADDRESS = 0x68


def read_registers(address: int, first: int, count: int) -> bytearray:
    """Empty if no chip answers."""
    try:
        bus = board.I2C()
    except (AttributeError, RuntimeError, ValueError):  # no such bus, no resistors on it, or its pins in use
        return bytearray()
    data = bytearray(count)
    bus.try_lock()
    try:
        bus.writeto_then_readfrom(address, bytes([first]), data)
    except OSError:
        return bytearray()
    finally:
        bus.unlock()
    return data


def write_registers(address: int, first: int, values: "list[int]") -> None:
    """Only for a chip that has been identified. OSError if it does not answer."""
    bus = board.I2C()
    bus.try_lock()
    try:
        bus.writeto(address, bytes([first] + values))
    finally:
        bus.unlock()
