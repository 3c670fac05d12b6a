"""What the page hands the driver. For type checkers only: `web/page/machine.js` in the tools makes it."""

from typing import Protocol

class Page(Protocol):
    def ticks_ms(self) -> int: ...
    def next_event(self) -> int:
        """As a device's."""
    def event_ms(self) -> int:
        """The time stamp of the last event from `next_event`."""
    def tune(self, rate_hz: int) -> None:
        """Set the rate for what is next written to /dev/speaker."""
    def hush(self) -> None: ...
    def lights(self, value: int) -> None: ...
    def read_serial(self) -> str: ...
    def setting(self, name: str) -> str: ...
    def read_clock(self) -> str:
        """Seconds since 1970 UTC. As text, since numbers cross as 32 signed bits, which end in 2038."""
    def prefers_reduced_motion(self) -> bool: ...
    def load(self, key: str) -> str:
        """What the browser has stored under a key, which all its tabs share, or ""."""
    def store(self, key: str, text: str) -> bool:
        """False if the browser would not."""
    def guard(self, official: bool) -> None:
        """Whether to ask before the page is reloaded or closed during a run."""
    def running(self, in_run: bool) -> None:
        """A run has begun, or ended."""
    def caught_up(self) -> None:
        """The console has started again, since another tab changed the save."""
