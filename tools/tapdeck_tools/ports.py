"""Finds the serial port of a board that is plugged in."""

from adafruit_board_toolkit import circuitpython_serial
from serial.tools import list_ports

from tapdeck_tools.errors import BadInput

_PICO_MICROPYTHON = (0x2E8A, 0x0005)  # USB vendor and product


def picos() -> list[str]:
    return [port.device for port in list_ports.comports() if (port.vid, port.pid) == _PICO_MICROPYTHON]


def boards() -> list[str]:
    return [port.device for port in circuitpython_serial.repl_comports()] + picos()


def find(candidates: list[str]) -> str:
    if len(candidates) > 1:
        raise BadInput(f"found several boards; choose one with --port: {', '.join(sorted(candidates))}")
    if not candidates:
        raise BadInput(
            "found no board on USB; switch it on and use a cable that carries data, or give --port"
        )
    return candidates[0]
