"""Lines that the emulator itself sends to the board's shell, unseen by the person at the terminal."""

from collections.abc import Callable

from tapdeck_emulator.machine import Machine

_PATIENCE_MS = 3000  # a restart of the board can lose a line


class Asides:
    """One line at a time. Its echo and its reply are kept out of the board's output."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._line = ""
        self._echoed = False
        self._sent_ms = 0
        self._refused: Callable[[], None] | None = None

    @property
    def free(self) -> bool:
        return not self._line or self._machine.now_ms > self._sent_ms + _PATIENCE_MS

    def say(self, line: str, if_busy: Callable[[], None] | None = None) -> None:
        """`if_busy` is called if the board turns the line down because a run is on."""
        self._line, self._echoed, self._refused = line, False, if_busy
        self._sent_ms = self._machine.now_ms
        self._machine.serial_write(line + "\n")

    def takes(self, heard: str) -> bool:
        """Whether a line of the board's output belongs to the aside."""
        if not self._line:
            return False
        if not self._echoed:
            self._echoed = heard.endswith(self._line)  # someone may have left half a line before it
            return self._echoed
        if heard == "ok" or heard.startswith("error:"):
            self._line = ""
            if self._refused and heard.startswith("error: busy"):
                self._refused()
            return True
        return heard.split()[:1] == self._line.split()[:1]  # `time` answers with a line of its own kind
