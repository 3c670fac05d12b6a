"""Shapes that the drivers share. For type checkers only."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from firmware.drivers.circuitpython.surface import BitmapSurface

Send: TypeAlias = Callable[[int, bytes | bytearray | memoryview], None]  # a panel command and its data
Facts: TypeAlias = dict[str, Any]  # the names in a file of boards/

class Event(Protocol):
    @property
    def key_number(self) -> int: ...
    @property
    def pressed(self) -> bool: ...
    @property
    def timestamp(self) -> int: ...

class Queue(Protocol):
    """The part of `keypad.EventQueue` that a device uses."""

    @property
    def overflowed(self) -> bool: ...
    def get_into(self, event: Any) -> bool: ...
    def clear(self) -> None: ...

class HandheldState(Protocol):
    """What the CircuitPython System keeps in the device, which outlasts it."""

    facts: Facts
    surface: BitmapSurface
    refresh: Callable[[int], None] | None
    tilt: Callable[[], int] | None
    leds: bytearray
    has_clock_chip: bool
    chip_asked_s: int
