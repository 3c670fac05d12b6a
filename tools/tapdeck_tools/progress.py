"""Tells standard error how long work is going."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from tapdeck_tools.errors import printable

_LOG_EVERY_S = 2

Tell = Callable[[str], None]


@contextmanager
def progress(first: str = "") -> Iterator[Tell]:
    """Gives a function to call often. A terminal shows its last text; a log gets a line now and then.

    Only a terminal shows `first`.
    """
    if sys.stderr.isatty():
        spinner = Spinner("dots", Text(printable(first)))
        # Output for the same terminal is printed above the spinner. Other output goes where it was sent.
        console = Console(stderr=True, soft_wrap=True)
        with Live(spinner, console=console, transient=True, redirect_stdout=sys.stdout.isatty()):
            yield lambda text: spinner.update(text=Text(printable(text)))
        return
    due = time.monotonic() + _LOG_EVERY_S

    def log(text: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _LOG_EVERY_S
            print(printable(text), file=sys.stderr, flush=True)

    yield log
