"""Pins, and the checks that CircuitPython's modules share."""

from operator import index

from tapdeck_emulator.hardware.board import Board


def within(value: int, low: int, high: int, name: str) -> int:
    if not low <= index(value) <= high:
        raise ValueError(f"{name} must be {low}-{high}")
    return value


class Pin:
    __slots__ = ("_board", "_name")

    def __init__(self, board: Board, name: str) -> None:
        self._board = board
        self._name = name

    def __repr__(self) -> str:
        return "board." + self._name


def claim(pin: Pin) -> tuple[Board, str]:
    if not isinstance(pin, Pin):
        raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
    wire = pin._board.wires[pin._name]
    if wire.claimed:
        raise ValueError(f"{pin._name} in use")
    wire.claimed = True
    return pin._board, pin._name


class Lockable:
    __slots__ = ("_locked",)

    def __init__(self) -> None:
        self._locked = False

    def try_lock(self) -> bool:
        free, self._locked = not self._locked, True
        return free

    def unlock(self) -> None:
        self._locked = False

    def _require_lock(self) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
