"""A virtual board on the desk: its serial port, its clock, and restarts when a file is saved."""

import sys
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from tapdeck_emulator.machine import Machine
from tapdeck_emulator.program import Hung
from tapdeck_tools import hostclock
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.play.asides import Asides
from tapdeck_tools.play.debugger import Debugger
from tapdeck_tools.play.sources import Sources
from tapdeck_tools.play.terminal import Keyboard, PseudoTerminal
from tapdeck_tools.shareblock import Share, ShareReader

PATIENCE_S = 10.0  # of real time, for a program that lets no virtual time pass
_OFFSET = "TAPDECK_UTC_OFFSET"
_CLOCK_CHECK_MS = 1000
_PAUSING_MS = 3000  # long enough for a tap that came just before to have started its run
_RUNNING_ON_MS = 100  # a game that stops at a breakpoint in every frame is not paused as well
_CLOCK_SLACK = timedelta(seconds=2)


@dataclass
class Setup:
    board: str
    data: Path | None
    settings: dict[str, str]
    start: str  # a shell line to run at boot
    now: datetime | None  # None follows this computer's clock
    watch: bool
    debugs_on_stderr: bool = False


class Emulation:
    """`now_ms` is virtual time since the last boot. `problem` says why a saved file was not loaded."""

    def __init__(
        self, setup: Setup, sources: Sources, show: Callable[[str], None], port: PseudoTerminal | None = None
    ) -> None:
        self.keyboard = Keyboard()
        self.shares: list[Share] = []
        self.problem = ""
        self.boots = 0
        self._setup, self._sources, self._show, self._port = setup, sources, show, port
        self._reader = ShareReader()
        self._partial = ""
        self._ported = 0  # how much of that half line the port has had
        self._typed: deque[str] = deque(maxlen=50)
        self.debugger = Debugger(
            self.keyboard, lambda: self.machine.hold(), sys.stderr if setup.debugs_on_stderr else sys.stdout
        )
        if setup.watch:
            sources.watch()
        try:
            sources.stage()
        except BadInput as error:
            if not setup.watch:
                raise
            self._complain(error)
        self._boot()

    def _boot(self) -> None:
        setup, now = self._setup, self._setup.now or hostclock.now()
        settings = dict(setup.settings)
        if not self._sources.drive_sets(_OFFSET):
            settings[_OFFSET] = hostclock.offset_text(now)
        if setup.start and not self.problem:
            settings["TAPDECK_START"] = setup.start
        self.machine = Machine(
            board=self._sources.model or setup.board,
            drive=self._sources.files,
            data=setup.data,
            now=now,
            settings=settings,
            games=self._sources.staged,
            patience_s=PATIENCE_S,
            debugger=self.debugger.stop,
        )
        self.expects_breakpoint = self._sources.has_breakpoint()
        if self._sources.file and self._sources.staged:
            self.debugger.call_it(self._sources.staged[0], self._sources.file)
        self.boots += 1
        self.now_ms = self._clock_checked_ms = self._pausing_until_ms = self._unpaused_until_ms = 0
        self._clock_zero: datetime | None = now  # what the board's clock would have read at boot
        self._asides = Asides(self.machine)
        self._pause_owed = False
        self._starting = "TAPDECK_START" in settings

    def _complain(self, error: Exception) -> None:
        self.problem = printable(str(error))
        print(f"{self.problem}\nWaiting for the next save.", file=sys.stderr, flush=True)

    def pause(self) -> None:
        """Pause the run that is on, or one that is just starting. In a menu this does nothing."""
        self._pause_owed = True
        self._pausing_until_ms = self.now_ms + _PAUSING_MS

    def stop_pausing(self) -> None:
        """The player is back, and may resume or start a run."""
        self._pausing_until_ms = 0

    def advance(self, ms: int) -> None:
        """At a breakpoint no time passes, and what is typed goes to the debugger."""
        if self.machine.held:
            self._unpaused_until_ms = self.now_ms + _RUNNING_ON_MS
        else:
            self._talk()
            self.now_ms += ms
        try:
            self.machine.run(max(0, self.now_ms - self.machine.now_ms))
        except Hung as error:
            if not self._setup.watch:
                raise BadInput(f"{self._sources.name or 'code.py'}: {error}") from error
            self._complain(error)
        self._listen()

    def _talk(self) -> None:
        piped_for_debugger = self.expects_breakpoint and not self.keyboard.echoes
        typed = "" if piped_for_debugger else self.keyboard.read()
        if self.keyboard.echoes:
            self._typed.extend(typed.splitlines())
        if text := typed + (self._port.read() if self._port else ""):
            self.machine.serial_write(text)
            self._clock_checked_ms = self.now_ms  # do not talk over someone else's line
            self.stop_pausing()
        pausing = self._pause_owed or self.now_ms < self._pausing_until_ms
        if pausing and self.now_ms >= self._unpaused_until_ms and self._asides.free:
            self._pause_owed = False
            self._asides.say("pause")

    def _listen(self) -> None:
        """The port gets half lines too, which echo typing, unless they may be an aside's."""
        *lines, self._partial = (self._partial + self.machine.serial_read()).split("\n")
        for line in lines:
            if not self._asides.takes(line.rstrip("\r")):
                self._to_port(line[self._ported :] + "\n")
                self._heard(line.rstrip("\r"))
            self._ported = 0
        if self._asides.free:
            self._to_port(self._partial[self._ported :])
            self._ported = len(self._partial)

    def _to_port(self, text: str) -> None:
        if self._port:
            self._port.write(text)

    def _heard(self, line: str) -> None:
        if self._starting and line == "ok":
            self._starting = False  # the answer to a line that nobody typed
        elif line in self._typed:
            self._typed.remove(line)  # the board's echo of a line that the terminal has shown
        else:
            self._starting &= not line.startswith("error:")
            self._show(printable(line.expandtabs()))
            if share := self._reader.feed(line):
                self.shares.append(share)

    def keep_up(self) -> None:
        """For play in real time: follow the computer's clock, and restart if a file was saved."""
        if self._setup.now is None and self.now_ms >= self._clock_checked_ms + _CLOCK_CHECK_MS:
            self._clock_checked_ms = self.now_ms
            self._mend_clock()
        if self._sources.saved():
            self._reload()

    def _mend_clock(self) -> None:
        """Virtual time stands still while a laptop sleeps. Set the clock as `tapdeck sync` would."""
        now = hostclock.now()
        zero, old = now - timedelta(milliseconds=self.now_ms), self._clock_zero
        if not self._asides.free or (
            old and abs(zero - old) < _CLOCK_SLACK and zero.utcoffset() == old.utcoffset()
        ):
            return
        self._clock_zero = zero
        self._asides.say(hostclock.set_time_line(now), if_busy=self._forget_clock)

    def _forget_clock(self) -> None:
        self._clock_zero = None

    def _reload(self) -> None:
        try:
            self._sources.stage()
        except BadInput as error:
            self._complain(error)
            return
        self.problem = ""
        self.close()
        self._boot()
        print(f"Reloaded at {time.strftime('%H:%M:%S')}.", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._partial:
            self._heard(self._partial)
            self._partial, self._ported = "", 0
        self.machine.close()
