"""digitalio, and the two small modules that also work on one pin: analogio and neopixel_write."""

from enum import Enum

from tapdeck_emulator.runtime.circuitpython.pins import Pin, claim

Direction = Enum("Direction", "INPUT OUTPUT")
DriveMode = Enum("DriveMode", "PUSH_PULL OPEN_DRAIN")
Pull = Enum("Pull", "UP DOWN")


class DigitalInOut:
    __slots__ = ("_board", "_name")

    def __init__(self, pin: Pin) -> None:
        self._board, self._name = claim(pin)

    def switch_to_output(self, value: bool = False, drive_mode: DriveMode = DriveMode.PUSH_PULL) -> None:
        self._board.drive(self._name, bool(value))

    def switch_to_input(self, pull: Pull | None = None) -> None:
        wire = self._board.wires[self._name]
        wire.driven = None
        wire.pull = None if pull is None else pull is Pull.UP

    @property
    def value(self) -> bool:
        return self._board.level(self._name, self._board.clock.now_us)

    @value.setter
    def value(self, value: bool) -> None:
        if self._board.wires[self._name].driven is None:
            raise AttributeError("Cannot set value when direction is input.")
        self._board.drive(self._name, bool(value))


class AnalogIn:
    __slots__ = ("_board", "_name")

    def __init__(self, pin: Pin) -> None:
        self._board, self._name = claim(pin)
        if self._name not in self._board.model.stick and not self._name.startswith("A"):
            raise ValueError("Invalid pin")

    @property
    def value(self) -> int:
        board, stick = self._board, self._board.model.stick
        position = board.controls.axis(self._name in stick[1:], board.poll())
        return max(0, min(65535, round(32768 * (1 + position)))) if self._name in stick else 0


def neopixel_write(digitalinout: DigitalInOut, buf: bytes) -> None:
    if not isinstance(digitalinout, DigitalInOut):
        raise TypeError("digitalinout must be of type DigitalInOut")
    board, data = digitalinout._board, bytes(memoryview(buf))
    board.clock.spend(10 * len(data))
    if digitalinout._name == "NEOPIXEL" and board.wires["NEOPIXEL"].driven is not None:
        for led in range(min(len(data) // 3, len(board.lights)) if board.is_on("NEOPIXEL_POWER") else 0):
            green, red, blue = data[3 * led : 3 * led + 3]
            board.lights[led] = red, green, blue
