"""Tells standard error how long work is going."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from tapdeck_tools.errors import printable

_LOG_EVERY_S = 2


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function to call often. A terminal shows its last text; a log gets a line now and then."""
    if sys.stderr.isatty():
        with Console(stderr=True).status("") as status:
            yield lambda text: status.update(Text(printable(text)))
        return
    due = time.monotonic() + _LOG_EVERY_S

    def log(text: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _LOG_EVERY_S
            print(printable(text), file=sys.stderr, flush=True)

    yield log
