"""The running totals that instrumented code adds to."""

import sys
from collections.abc import Sized
from dataclasses import dataclass
from types import FrameType, MethodType
from typing import Any, TypeVar

from tapdeck_tools.measure.meter import prices
from tapdeck_tools.measure.meter.heap_int import HeapInt, is_small

T = TypeVar("T")

_SEQUENCES: dict[type, str] = {str: "a string", bytes: "bytes", tuple: "a tuple", list: "a list"}


@dataclass(frozen=True)
class Event:
    """Something that a board cannot afford, and the game's line that did it."""

    what: str
    place: str
    origin: str = ""  # for a small integer that is on the heap: the line that made it from a big one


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
        self.allocation = self.allocation or Event(what, self.place())

    def stored(self, value: T) -> T:
        """Look at an attribute that is read without being called."""
        if isinstance(value, MethodType):
            self.allocate("a bound method", 16)
        return value

    def result(self, value: object) -> object:
        """Look at the result of some arithmetic."""
        if isinstance(value, float):
            self.overflow = self.overflow or Event(f"the float {value}", self.place())
        elif isinstance(number := self.followed(value), HeapInt):
            self.use(number)
            return number
        elif type(value) in _SEQUENCES:
            self.allocate(_SEQUENCES[type(value)], 16)
            self.each(value, prices.MOVE)
        return value

    def followed(self, value: Any) -> Any:
        """The value, as a HeapInt if it is an integer outside 31 bits."""
        return HeapInt(value, self) if type(value) is int and not is_small(value) else value

    def constant(self, value: object) -> object:
        """The same for each number in a table."""
        return tuple(map(self.constant, value)) if type(value) is tuple else self.followed(value)

    def whole(self, value: Any) -> object:
        """`int(value)`, which on a board leaves an integer where it is."""
        return value if isinstance(value, HeapInt) else self.followed(int(value))

    def use(self, number: HeapInt) -> None:
        if not self.overflow:
            what = f"an integer of {number.value.bit_length() + 1} bits"
            self.overflow = Event(what, self.place(), number.origin if is_small(number.value) else "")

    def place(self) -> str:
        """The game's own line that is running."""
        frame: FrameType | None = sys._getframe(1)
        while frame and not frame.f_code.co_filename.startswith(self.home):
            frame = frame.f_back
        return f"{frame.f_code.co_filename}:{frame.f_lineno}" if frame else self.home
