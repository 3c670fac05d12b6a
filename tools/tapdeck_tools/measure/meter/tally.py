"""The running totals that instrumented code adds to."""

import sys
from collections.abc import Sized
from dataclasses import dataclass
from types import FrameType, MethodType
from typing import TypeVar

from tapdeck_tools.measure.meter import prices

T = TypeVar("T")

SMALL = 1 << 30  # a board's integers allocate outside -SMALL..SMALL-1
_SEQUENCES: dict[type, str] = {str: "a string", bytes: "bytes", tuple: "a tuple", list: "a list"}


@dataclass(frozen=True)
class Event:
    """Something that a board cannot afford, and the game's line that did it."""

    what: str
    place: str


class Tally:
    __slots__ = ("allocation", "garbage", "home", "native", "overflow", "python")

    def __init__(self, home: str) -> None:
        self.home = home  # the start of the names of the game's own files
        self.python = 0  # ticks in the interpreter
        self.native = 0.0  # ticks in the driver's drawing
        self.garbage = 0  # bytes
        self.allocation: Event | None = None  # the first of each since it was last cleared
        self.overflow: Event | None = None

    def spend(self, ticks: int) -> None:
        self.python += ticks

    def each(self, items: T, ticks: float) -> T:
        """Pay for a pass over the items that happens in C."""
        if isinstance(items, Sized):
            self.python += int(len(items) * ticks)
        return items

    def search(self, items: T) -> T:
        """Pay for looking for one item. Text and bytes are searched far faster, and a dict at once."""
        if isinstance(items, list | tuple):
            self.python += len(items) * prices.SEARCH
        elif isinstance(items, str | bytes | bytearray):
            self.python += len(items)
        return items

    def allocate(self, what: str, size: int) -> None:
        self.garbage += size
        self.python += prices.ALLOCATION
        self.allocation = self.allocation or Event(what, self._place())

    def stored(self, value: T) -> T:
        """Look at an attribute that is read without being called."""
        if isinstance(value, MethodType):
            self.allocate("a bound method", 16)
        return value

    def result(self, value: T) -> T:
        """Look at the result of some arithmetic."""
        if isinstance(value, float):
            self.overflow = self.overflow or Event(f"the float {value}", self._place())
        elif isinstance(value, int) and not -SMALL <= value < SMALL:
            bits = value.bit_length() + 1
            self.overflow = self.overflow or Event(f"an integer of {bits} bits", self._place())
        elif type(value) in _SEQUENCES:
            self.allocate(_SEQUENCES[type(value)], 16)
            self.each(value, prices.MOVE)
        return value

    def _place(self) -> str:
        frame: FrameType | None = sys._getframe(1)
        while frame and not frame.f_code.co_filename.startswith(self.home):
            frame = frame.f_back
        return f"{frame.f_code.co_filename}:{frame.f_lineno}" if frame else self.home
