"""Compares the whole state of two games, fast enough to do it after every step."""

from array import array
from collections.abc import Callable
from operator import itemgetter
from types import FunctionType, GeneratorType, MethodType
from typing import Any

Field = tuple[str, str]  # a class's name and one of its attributes

_VALUES = (int, float, str, bytes, bytearray, memoryview, array, range, list, tuple, dict, set, frozenset)
_OPAQUE = (FunctionType, GeneratorType, MethodType, type)


class Twins:
    """A slow walk of both games finds their objects; after it, each pair takes one comparison."""

    def __init__(self, first: object, second: object) -> None:
        self.ignored: set[Field] = set()
        self._roots = first, second
        self._pairs: list[tuple[Callable[[Any], object], dict[str, Any], dict[str, Any]]] = []
        self._seen: set[int] = set()
        self._differences: list[Field] = []

    def differences(self) -> list[Field]:
        """The fields that differ, of those that are not ignored."""
        try:
            for plain, first, second in self._pairs:
                if plain(first) != plain(second):
                    break
            else:
                if self._pairs:
                    return []
        except KeyError:
            pass  # an attribute was deleted
        return self.walk()

    def walk(self) -> list[Field]:
        """Like `differences`, but it also sees objects that have been replaced since the last walk."""
        self._pairs, self._seen, self._differences = [], set(), []
        self._compare(*self._roots, ("", ""))
        if self._differences:
            self._pairs = []
        return self._differences

    def _compare(self, first: Any, second: Any, field: Field) -> bool:
        """Note any differences. True if `==` is enough for these two from now on."""
        if first is second:
            return True
        if type(first) is not type(second):
            self._differences.append(field)
        elif isinstance(first, list | tuple) and len(first) == len(second):
            plain = [self._compare(*pair, field) for pair in zip(first, second, strict=True)]
            return all(plain)
        elif isinstance(first, dict) and first.keys() == second.keys():
            plain = [self._compare(first[key], second[key], field) for key in first]
            return all(plain)
        elif hasattr(first, "__dict__") and not isinstance(first, _OPAQUE):
            self._compare_objects(first, second)
        elif isinstance(first, _VALUES):
            if first == second:
                return True
            self._differences.append(field)
        return False

    def _compare_objects(self, first: object, second: object) -> None:
        if id(first) in self._seen:
            return
        self._seen.add(id(first))
        ours, theirs = vars(first), vars(second)
        plain = []
        for name in ours | theirs:
            field = (type(first).__name__, name)
            if field in self.ignored:
                continue
            if name not in ours or name not in theirs:
                self._differences.append(field)
            elif self._compare(ours[name], theirs[name], field):
                plain.append(name)
        if plain:
            self._pairs.append((itemgetter(*plain), ours, theirs))
