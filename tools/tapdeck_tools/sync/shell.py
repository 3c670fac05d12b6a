"""Talks to the console's serial shell."""

import errno
import re
import sys
import time
from collections.abc import Callable
from typing import Self

import serial

from tapdeck_tools.errors import BadInput

_PIECE_BYTES = 64  # a board's input buffer is small, so each piece waits a moment for its echo
_RETRY_S = 0.5
_GREETINGS = 4
_NO_ROOM = "error: there was no room for that"  # the board restarts, which frees its heap
_LONGEST_REPLY = 1 << 18
_ESCAPES = re.compile(r"\x1b\].*?(?:\x1b\\|\x07)|\x1b\[[0-9;?]*[A-Za-z]")  # CircuitPython's status bar


class Refused(BadInput):
    """The shell answered with an error."""


class Silent(BadInput):
    """The shell did not answer."""


class Shell:
    def __init__(self, port: str, timeout_s: float, wait_s: float) -> None:
        """`timeout_s` is how long a board may be silent, and `wait_s` how long it may be busy."""
        self.port = port
        self._timeout_s, self._wait_s = timeout_s, wait_s
        self._greeted = False
        try:
            self._link = serial.Serial(port, 115200, timeout=0.05, write_timeout=timeout_s, exclusive=True)
        except (serial.SerialException, ValueError) as error:
            hint = "check its name, and close any program that uses it"
            if getattr(error, "errno", None) == errno.EACCES:
                hint = "join the group that owns it (often dialout), then log in again"
            raise BadInput(f"{port}: cannot open the port; {hint}") from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._link.close()

    def ask(self, command: str | Callable[[], str]) -> list[str]:
        """The lines of the reply. Waits for a run to end; a function gives the command afresh each time."""
        give_up = time.monotonic() + self._wait_s
        told = resent = False
        while True:
            line = command if isinstance(command, str) else command()
            try:
                *reply, status = self._exchange(line)
            except OSError as error:
                raise BadInput(f"{self.port}: lost the board: {error}") from error
            if status == "ok":
                return reply
            if status.startswith(_NO_ROOM) and not resent:
                resent, self._greeted = True, False
                continue
            if not status.startswith("error: busy"):
                raise Refused(f"{self.port}: the board refused `{line.split()[0]}`: {status[7:]}")
            if time.monotonic() >= give_up:
                raise BadInput(f"{self.port}: the board is in the middle of a run; finish it and sync again")
            if not told:
                print("Waiting for the run to end...", file=sys.stderr)
                told = True
            time.sleep(_RETRY_S)

    def _exchange(self, line: str) -> list[str]:
        if not self._greeted:
            self._greet()
        return self._converse(line, self._timeout_s).split("\n")

    def _greet(self) -> None:
        """End whatever was left half typed, whose error must not pass for our reply.

        A board that is starting or restarting loses what it is sent, so ask more than once.
        """
        for left in reversed(range(_GREETINGS)):
            self._link.write(b"\r")
            try:
                self._converse("time", self._timeout_s / _GREETINGS)
            except Silent:
                if not left:
                    raise
            else:
                self._greeted = True
                return

    def _converse(self, line: str, patience_s: float) -> str:
        """Send a line, and return what follows its echo, up to and with the status line."""
        answer = rf"^{re.escape(line)}\n((?:.*\n)*?(?:ok|error: .*))\n"
        self._link.reset_input_buffer()
        data, heard = line.encode() + b"\r", b""
        for at in range(0, len(data), _PIECE_BYTES):
            if at:
                heard += self._link.read(_PIECE_BYTES)
            self._link.write(data[at : at + _PIECE_BYTES])
        give_up = time.monotonic() + patience_s
        while time.monotonic() < give_up and len(heard) < _LONGEST_REPLY:
            heard += self._link.read(self._link.in_waiting or 1)
            text = _ESCAPES.sub("", heard.decode(errors="replace")).replace("\r", "")
            if match := re.search(answer, text, re.MULTILINE):
                return match[1]
        raise Silent(f"{self.port}: Tapdeck does not answer; press the board's reset button and try again")
