"""Virtual time. It passes only when the board waits for something, so a run repeats exactly."""

from collections.abc import Callable
from dataclasses import dataclass

NEVER = 1 << 62
_LONGEST_DEBT_US = 250_000


class PowerOff(BaseException):
    """Unwinds the board's program. Whatever hardware it touches on the way out raises this again."""


@dataclass
class _Timer:
    due_us: int
    period_us: int
    action: Callable[[], object]


class Clock:
    """Time on the display bus is owed, and paid when the program next looks at the world.

    The program cannot tell the difference, and it is never paused with half a frame on the panel.
    """

    def __init__(self, frame_cost_us: int = 0) -> None:
        self.now_us = 0
        self.frame_cost_us = frame_cost_us
        self.frames = 0
        self.powered = False
        self.deadline_us = NEVER
        self.at_deadline: Callable[[], None] = lambda: None  # returns once the deadline has been moved
        self._owed_us = 0
        self._drew = False
        self._timers: dict[object, _Timer] = {}
        self._interrupted = False

    def power_on(self) -> None:
        self.powered = True
        self._owed_us = 0
        self._drew = False
        self._timers.clear()

    def every(self, owner: object, period_us: int, action: Callable[[], object]) -> None:
        self._timers[owner] = _Timer(self.now_us + period_us, max(period_us, 1), action)

    def cancel(self, owner: object) -> None:
        self._timers.pop(owner, None)

    def owe(self, duration_us: int, drew: bool = False) -> None:
        self._owed_us += duration_us
        self._drew = self._drew or drew
        if self._owed_us > _LONGEST_DEBT_US or not self.powered:
            self.spend(0)

    def spend(self, duration_us: int) -> None:
        if not self.powered:
            raise PowerOff
        if self._interrupted:
            return
        left_us = duration_us + self._owed_us
        self._owed_us = 0
        if self._drew:
            self._drew = False
            self.frames += 1
            left_us += self.frame_cost_us
        while True:
            stop_us = min(self.now_us + left_us, self.deadline_us)
            for timer in self._timers.values():
                stop_us = min(stop_us, timer.due_us)
            left_us -= stop_us - self.now_us
            self.now_us = stop_us
            if self._timers:
                self._fire()
            if stop_us >= self.deadline_us:
                self.at_deadline()
                if not self.powered:
                    raise PowerOff
            if left_us <= 0:
                return

    def _fire(self) -> None:
        self._interrupted = True
        try:
            for timer in list(self._timers.values()):
                if timer.due_us <= self.now_us:
                    timer.due_us = self.now_us + timer.period_us
                    timer.action()
        finally:
            self._interrupted = False
