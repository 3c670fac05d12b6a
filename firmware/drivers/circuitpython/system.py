"""The part of the CircuitPython driver that is needed only between runs."""

import gc
import os
import sys
import time

import board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.circuitpython.handheld import Handheld


def _fits(seconds: int) -> bool:
    """`time.localtime` takes only 2000 to January 2038."""
    return seconds >= 946684800 and not seconds >> 31


class HandheldSystem:
    def __init__(self, deck: "Handheld") -> None:
        self.deck = deck

    def setting(self, name: str) -> str:
        try:
            value = os.getenv(name)
        except ValueError:  # before 10.2, for a value that is neither a string nor an integer
            return ""
        return "" if value is None else str(value)

    def read_clock(self) -> int:
        deck = self.deck
        if not 0 <= time.time() - deck.clock_read < 600:  # the running clock drifts, but slowly
            from firmware.drivers.circuitpython.chips import read_chip

            self._set(read_chip())
        return int(time.time())

    def set_clock(self, seconds: int) -> None:
        from firmware.drivers.circuitpython.chips import set_chip

        if _fits(seconds):
            set_chip(seconds)
        self._set(seconds)

    def _set(self, seconds: int) -> None:
        if _fits(seconds):
            import rtc

            rtc.RTC().datetime = time.localtime(seconds)
        self.deck.clock_read = int(time.time())

    def read_saves(self) -> "list[bytes]":
        from firmware.drivers.circuitpython.saves import read_saves

        return read_saves()

    def write_save(self, record: bytes) -> bool:
        from firmware.drivers.circuitpython.saves import write_save

        return write_save(record, self.deck.facts[0])

    def keeps_seconds(self) -> bool:
        from firmware.drivers.circuitpython.chips import read_chip

        return self.deck.facts[3] or read_chip() > 0

    def use_tilt(self, wanted: bool) -> bool:
        deck = self.deck
        if wanted:
            from firmware.drivers.circuitpython.chips import find_tilt

            deck.tilt = find_tilt(deck.facts[1])
            return deck.tilt is not None
        deck.tilt = None
        return True

    def use_displayio(self, wanted: bool) -> bool:
        deck = self.deck
        if not deck.facts[2]:
            return False
        if not wanted:
            deck.plain = None
            board.DISPLAY.root_group = None  # type: ignore[assignment]  # allowed, but not by the stub
        elif not deck.plain:
            from firmware.drivers.circuitpython.plain import through_displayio

            deck.plain = through_displayio(deck.surface.frame)
        return True

    def free_heap(self) -> int:
        gc.collect()
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def describe(self) -> str:
        return "%s, CircuitPython %d.%d.%d" % ((board.board_id,) + sys.implementation.version[:3])

    def print_error(self, error: BaseException) -> None:
        import traceback

        traceback.print_exception(error)
