"""The part of MicroPython's machine (rp2 port) that the driver uses."""

from collections.abc import Callable
from typing import overload

from _typeshed import ReadableBuffer

@overload
def freq() -> int: ...
@overload
def freq(cpu_hz: int, peripheral_hz: int = ..., /) -> None: ...

class Pin:
    IN: int
    OUT: int
    PULL_UP: int
    def __init__(self, id: int, mode: int = ..., pull: int = ..., *, value: int = ...) -> None: ...
    def __call__(self, value: int, /) -> None: ...
    def value(self) -> int: ...

class SPI:
    def __init__(self, id: int, baudrate: int, *, sck: Pin, mosi: Pin, miso: Pin | None) -> None: ...
    def write(self, data: ReadableBuffer, /) -> None: ...

class Timer:
    PERIODIC: int
    def __init__(self, *, mode: int, period: int, callback: Callable[[Timer], None]) -> None: ...

class RTC:
    def datetime(self, parts: tuple[int, int, int, int, int, int, int, int], /) -> None: ...
