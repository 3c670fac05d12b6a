"""Stops code that loops for ever."""

import ctypes
import faulthandler
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE_S = 2.0  # of desktop CPU time, which is minutes on a board
LAST_RESORT_S = 20.0  # by the wall clock
_POLL_S = 0.1

_may_exit = threading.Event()


class EndlessLoop(BaseException):
    """Not an Exception, so that a game's own `except Exception` does not swallow it."""

    def __str__(self) -> str:
        return "it was stopped here because it never returned; give every loop an end"


def allow_exit() -> None:
    """Let the watchdog print every stack and end the process when an exception is not enough:
    the code may catch it, or be stuck inside one long operation."""
    _may_exit.set()


def _rewind() -> None:
    if _may_exit.is_set():
        faulthandler.dump_traceback_later(LAST_RESORT_S, exit=True)


@contextmanager
def watchdog(progress: Callable[[], object]) -> Iterator[None]:
    """Raise EndlessLoop in this thread if `progress()` stays the same while the CPU is kept busy."""
    watched = ctypes.c_ulong(threading.get_ident())
    done = threading.Event()

    def watch() -> None:
        seen, clock_s, busy_s = progress(), time.process_time(), 0.0
        while not done.wait(_POLL_S):
            before_s, clock_s = clock_s, time.process_time()
            busy_s += min(clock_s - before_s, _POLL_S)  # a garbage collection holds this thread up too
            if (now := progress()) != seen:
                seen, busy_s = now, 0.0
                _rewind()
            elif busy_s > PATIENCE_S:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(watched, ctypes.py_object(EndlessLoop))
                return

    _rewind()
    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
        if _may_exit.is_set():
            faulthandler.cancel_dump_traceback_later()
