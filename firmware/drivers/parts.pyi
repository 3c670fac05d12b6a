"""Shapes that the drivers share. For type checkers only."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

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
    """The part of `keypad.EventQueue` that a deck uses."""

    @property
    def overflowed(self) -> bool: ...
    def get_into(self, event: Any) -> bool: ...
    def clear(self) -> None: ...
