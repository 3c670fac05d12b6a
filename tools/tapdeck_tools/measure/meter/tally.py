"""The running totals that instrumented code adds to."""

import sys
from collections.abc import Sized
from dataclasses import dataclass
from types import CodeType, FrameType, MethodType
from typing import Any, TypeVar

from tapdeck_tools.measure.meter import prices
from tapdeck_tools.measure.meter.expressions import TALLY
from tapdeck_tools.measure.meter.heap_int import HeapInt, is_small

T = TypeVar("T")

_SEQUENCES: dict[type, str] = {str: "a string", bytes: "bytes", tuple: "a tuple", list: "a list"}


def engine_name(code: CodeType) -> str:
    return f"Tapdeck's {code.co_qualname}"


@dataclass(frozen=True)
class Event:
    """Something that a board cannot afford, and the game's line that did it."""

    what: str
    place: str
    origin: str = ""  # for a small integer that is on the heap: the line that made it from a big one


class Tally:
    __slots__ = ("allocation", "by_line", "garbage", "home", "native", "overflow", "python")

    def __init__(self, home: str, by_line: bool = False) -> None:
        self.home = home  # the start of the names of the game's own files
        self.by_line = by_line  # each of the game's statements pays for itself, which is slower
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

    def allocate(self, what: str, size: int, by_caller: bool = False) -> None:
        """With `by_caller`, calling the running function is what allocates, so that line is blamed."""
        self.garbage += size
        self.python += prices.ALLOCATION
        if not self.allocation:
            self.allocation = Event(what, self.place(sys._getframe(2 if by_caller else 1)))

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

    def place(self, inside: FrameType | None = None) -> str:
        """The game's own line that is running or, if none is, the method that the console called."""
        frame: FrameType | None = inside or sys._getframe(1)
        place = self.home
        while frame:
            code = frame.f_code
            if code.co_filename.startswith(self.home):
                return f"{code.co_filename}:{frame.f_lineno}"
            if self.runs(frame):
                place = f"{self.home}, in {engine_name(code)}"
            frame = frame.f_back
        return place

    def runs(self, frame: FrameType) -> bool:
        """Is this code that adds to this tally: the game's, or that of its copy of the core?"""
        return frame.f_globals.get(TALLY) is self
