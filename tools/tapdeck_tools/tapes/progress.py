"""Says on standard error how far slow work has come."""

import sys
from time import monotonic
from typing import Self

_QUIET_S = 2.0  # quicker work says nothing, and a log gets a line this often
_TERMINAL_S = 0.1


class Progress:
    """`words` has a {} for the count. A terminal gets one line, which is rubbed out at the end."""

    def __init__(self, words: str) -> None:
        self._words = words
        self._count = 0
        self._due = monotonic() + _QUIET_S
        self._shown = ""

    def __enter__(self) -> Self:
        return self

    def advance(self) -> None:
        self._count += 1
        if monotonic() < self._due:
            return
        line = self._words.format(self._count)
        if sys.stderr.isatty():
            self._shown = line
            print("\r" + line, end="", file=sys.stderr, flush=True)
        else:
            print(line, file=sys.stderr, flush=True)
        self._due = monotonic() + (_TERMINAL_S if self._shown else _QUIET_S)

    def __exit__(self, *_: object) -> None:
        if self._shown:
            print("\r" + " " * len(self._shown), end="\r", file=sys.stderr, flush=True)
