"""Follows the integers that CircuitPython 9 keeps on the heap.

Those are the ones outside 31 bits, and all that is computed from them, however small the result.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tapdeck_tools.measure.meter.tally import Tally

SMALL = 1 << 30  # a board's integers allocate outside -SMALL..SMALL-1

_BINARY = ("add", "sub", "mul", "floordiv", "truediv", "mod", "pow", "lshift", "rshift", "and", "or", "xor")
_OTHERS = ("neg", "pos", "abs", "invert", "eq", "ne", "lt", "le", "gt", "ge")


def is_small(value: int) -> bool:
    return -SMALL <= value < SMALL


class HeapInt:
    """Acts as its value, and tells the tally of each use. Not an `int`, so that an index is a use too.

    `origin` is the game's line at which it first came within 31 bits, or "" if it never has.
    """

    __slots__ = ("_tally", "origin", "value")

    def __init__(self, value: int, tally: Tally, origin: str = "") -> None:
        self.value = value
        self.origin = origin
        self._tally = tally

    @property  # type: ignore[misc]  # read-only will do
    def __class__(self) -> type:
        """So that a game's `isinstance` sees an int."""
        return int

    def __index__(self) -> int:
        self._tally.use(self)
        return self.value

    def __bool__(self) -> bool:
        return bool(self.__index__())

    def __hash__(self) -> int:
        return hash(self.__index__())

    def __repr__(self) -> str:
        return repr(self.__index__())

    def __format__(self, spec: str) -> str:
        return format(self.__index__(), spec)

    def __round__(self, digits: int = 0) -> object:
        return self._apply(round, self, digits)

    def __divmod__(self, other: object) -> tuple[object, object]:
        return self._apply(operator.floordiv, self, other), self._apply(operator.mod, self, other)

    def __rdivmod__(self, other: object) -> tuple[object, object]:
        return self._apply(operator.floordiv, other, self), self._apply(operator.mod, other, self)

    def __getattr__(self, name: str) -> object:
        """`to_bytes` and its like."""
        return getattr(self.__index__(), name)

    def _apply(self, operation: Callable[..., object], *operands: object) -> object:
        result = operation(*[it.__index__() if isinstance(it, HeapInt) else it for it in operands])
        if type(result) is not int:
            return result
        origin = self.origin or (self._tally.place() if is_small(result) else "")
        return HeapInt(result, self._tally, origin)


def _method(name: str, reflected: bool = False) -> Callable[..., Any]:
    operation = pow if name == "pow" else getattr(operator, f"__{name}__")
    if reflected:
        return lambda self, other: self._apply(operation, other, self)
    return lambda self, *others: self._apply(operation, self, *others)


for _name in _BINARY:
    setattr(HeapInt, f"__r{_name}__", _method(_name, reflected=True))
for _name in _BINARY + _OTHERS:
    setattr(HeapInt, f"__{_name}__", _method(_name))
