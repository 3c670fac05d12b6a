"""Runs a board's program on a thread that takes turns with its caller, so that it can be paused."""

import ctypes
import threading

from tapdeck_emulator.hardware.clock import NEVER, PowerOff
from tapdeck_emulator.runtime.standard import Runtime


class Hung(RuntimeError):
    """The program has gone on for a long time without waiting for anything, so no virtual time passes."""


class Program:
    def __init__(self, runtime: Runtime, patience_s: float) -> None:
        self._patience_s = patience_s
        self.ended = False
        self.held = False
        self.error: BaseException | None = None
        self._runtime = runtime
        self._clock = runtime.board.clock
        self._clock.at_deadline = self._pause
        self._go, self._paused = threading.Semaphore(0), threading.Semaphore(0)
        self._thread = threading.Thread(target=self._main, name="virtual board", daemon=True)

    def _main(self) -> None:
        try:
            self._go.acquire()
            try:
                self._runtime.run()
            except SystemExit:
                pass
            except (Exception, KeyboardInterrupt) as error:
                self.error = error
                self._runtime.print_exception(error)
            if self._clock.powered:
                self._runtime.finish()
        except PowerOff:
            pass
        finally:
            self.ended = True
            self._paused.release()

    def _pause(self) -> None:
        self._paused.release()
        self._go.acquire()

    def hold(self) -> None:
        """For the program's own thread: give the caller its turn back, with no virtual time gone."""
        self.held = True
        self._pause()
        self.held = False
        if not self._clock.powered:
            raise PowerOff

    def run_until(self, deadline_us: int) -> None:
        clock = self._clock
        if not self.ended and clock.powered and (self.held or deadline_us > clock.now_us):
            if self._thread.ident is None:
                self._thread.start()
            clock.deadline_us = deadline_us
            self._go.release()
            seen_us = clock.now_us
            while not self._paused.acquire(timeout=self._patience_s):
                if seen_us == clock.now_us:
                    self.stop()
                    raise Hung("the board's program is stuck in a loop")
                seen_us = clock.now_us
            clock.deadline_us = NEVER  # the caller may now use the board's objects itself
        if not self.held:
            clock.now_us = max(clock.now_us, deadline_us)

    def stop(self) -> None:
        self._clock.powered = False
        self._go.release()
        while self._thread.is_alive():
            self._thread.join(0.5)
            if self._thread.is_alive():  # it is in a loop that touches no hardware
                ident = ctypes.c_ulong(self._thread.ident or 0)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(PowerOff))
        self._clock.deadline_us = NEVER
        self.ended = True
