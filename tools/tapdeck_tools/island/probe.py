"""A stand-in for the board, under the island's screen on a real MicroPython.

This file is copied to the VM, so it is written as device code. Time passes only while the screen sleeps.
"""

import os
import sys


class Board:
    """The device, its system and a surface that draws nothing. A key goes down after `lasts_ms`."""

    def __init__(self, seconds: int, lasts_ms: int, frame_ms: int) -> None:
        self.seconds = seconds
        self.lasts_ms = lasts_ms
        self.frame_ms = frame_ms
        self.now_ms = self.event_ms = 0

    def fill(self, colour: int) -> None:
        pass

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        pass

    def span(self, x: int, y: int, pixels: object, count: int) -> None:
        pass

    def show(self, dirty: int) -> None:
        pass

    def mark(self) -> None:
        """A piece of work has ended. Callgrind writes its total at this call."""
        os.getcwd()

    def ticks_ms(self) -> int:
        return self.now_ms

    def sleep_ms(self, ms: int) -> None:
        self.now_ms += self.frame_ms

    def next_event(self) -> int:
        self.mark()
        return 1 if self.now_ms >= self.lasts_ms else -1

    def stick(self) -> int:
        return 0

    def read_serial(self) -> str:
        return ""

    def system(self) -> "Board":
        return self

    def read_clock(self) -> int:
        return self.seconds


class Recorder(Board):
    """Prints what is drawn and sent, and at each mark the time and the modules in memory."""

    def fill(self, colour: int) -> None:
        print("fill")

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        print("rect", x1, y1, x2, y2)

    def span(self, x: int, y: int, pixels: object, count: int) -> None:
        print("span", count)

    def show(self, dirty: int) -> None:
        print("show", dirty)

    def mark(self) -> None:
        print("mark", self.now_ms, *sys.modules)
