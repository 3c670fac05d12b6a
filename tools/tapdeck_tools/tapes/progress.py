"""Says on standard error how far slow work has come."""

import sys
import threading
from typing import Self

QUIET_S = 2.0  # quicker work says nothing, and a log gets a line this often
_TERMINAL_S = 0.1


class Progress:
    """`words` has a {} for `count`. A terminal gets one line, which is rubbed out at the end."""

    def __init__(self, words: str) -> None:
        self.count = 0
        self._words = words
        self._done = threading.Event()
        self._teller = threading.Thread(target=self._tell)  # so that one long piece of work is shown too

    def __enter__(self) -> Self:
        self._teller.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._teller.join()

    def _tell(self) -> None:
        terminal = sys.stderr.isatty()
        line = ""
        while not self._done.wait(_TERMINAL_S if terminal and line else QUIET_S):
            line = self._words.format(self.count)
            print(line, end="\r" if terminal else "\n", file=sys.stderr, flush=True)
        if terminal and line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
