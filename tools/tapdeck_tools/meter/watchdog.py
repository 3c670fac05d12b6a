"""Stops code that loops for ever."""

import ctypes
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE_S = 2.0  # of desktop CPU time, which is minutes on a board
_POLL_S = 0.1


class EndlessLoop(BaseException):
    """Not an Exception, so that a game's own `except Exception` does not swallow it."""

    def __str__(self) -> str:
        return "it was stopped here because it never returned; give every loop an end that it must reach"


@contextmanager
def watchdog(progress: Callable[[], object]) -> Iterator[None]:
    """Raise EndlessLoop in this thread if `progress()` stays the same while the CPU is kept busy."""
    watched = threading.get_ident()
    done = threading.Event()

    def watch() -> None:
        seen, since = progress(), time.process_time()
        while not done.wait(_POLL_S):
            if (now := progress()) != seen:
                seen, since = now, time.process_time()
            elif time.process_time() - since > PATIENCE_S:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(watched), ctypes.py_object(EndlessLoop)
                )
                return

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
