"""Puts what a metered game spends down to its own functions and lines."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from tapdeck_tools import text
from tapdeck_tools.measure.meter.prices import TICKS_PER_MS
from tapdeck_tools.measure.meter.tally import Tally, engine_name

_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


@dataclass(frozen=True)
class Line:
    """A line of the game, with all that it has Tapdeck do; or a public method that the game did not call."""

    place: str
    ms: float
    source: str


@dataclass(frozen=True)
class Share:
    """A function's part of a mean frame."""

    function: str
    calls: float
    own_ms: float  # with its calls to Tapdeck
    total_ms: float  # with the other listed functions that it calls
    lines: list[Line]  # own_ms, shared out


@dataclass
class _Account:
    calls: int = 0
    total_ticks: float = 0
    line_ticks: dict[int, float] = field(default_factory=lambda: defaultdict(float))


@dataclass
class _Call:
    frame: FrameType
    line: int  # 0 in Tapdeck's own code
    start_ticks: float


class Ledger:
    """Counts while it is `watching`. Lines are exact if the tally is `by_line`."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self._accounts: dict[CodeType, _Account] = defaultdict(_Account)
        self._open: list[_Call] = []
        self._ticks = 0.0  # the tally when it was last shared out

    @contextmanager
    def watching(self, wanted: bool = True) -> Iterator[None]:
        tracer = sys.gettrace()
        sys.settrace(self._enter if wanted else tracer)
        try:
            yield
        finally:
            sys.settrace(tracer)

    def add(self, other: Ledger) -> None:
        for code, theirs in other._accounts.items():
            account = self._accounts[code]
            account.calls += theirs.calls
            account.total_ticks += theirs.total_ticks
            for line, ticks in theirs.line_ticks.items():
                account.line_ticks[line] += ticks

    def _is_the_games(self, code: CodeType) -> bool:
        return code.co_filename.startswith(self._tally.home)

    def _is_listed(self, frame: FrameType) -> bool:
        """Tapdeck's work counts as the calling line's. Only what no line asked for gets a name of its own:
        a `step` or `draw` that the game inherits, and the `draw` of the stage that this one calls."""
        code = frame.f_code
        if self._is_the_games(code):
            return code.co_name not in _COMPREHENSIONS
        if code.co_name not in ("step", "draw") or not self._tally.runs(frame):
            return False
        if not self._open:
            return True
        outermost = self._open[0]
        return code.co_name == "draw" and not outermost.line and frame.f_back is outermost.frame

    def _settle(self) -> None:
        ticks = self._tally.python + self._tally.native
        if self._open:  # between calls, the tally is reset
            call = self._open[-1]
            self._accounts[call.frame.f_code].line_ticks[call.line] += ticks - self._ticks
        self._ticks = ticks

    def _enter(self, frame: FrameType, _event: str, _: object) -> Any:
        if not self._is_listed(frame):
            return None
        self._settle()
        frame.f_trace_lines = self._is_the_games(frame.f_code)
        self._open.append(_Call(frame, frame.f_lineno if frame.f_trace_lines else 0, self._ticks))
        self._accounts[frame.f_code].calls += 1
        return self._follow

    def _follow(self, frame: FrameType, event: str, _: object) -> Any:
        self._settle()
        if event == "line":
            self._open[-1].line = frame.f_lineno
        elif event == "return":
            call = self._open.pop()
            if all(outer.frame.f_code is not frame.f_code for outer in self._open):  # recursion counts once
                self._accounts[frame.f_code].total_ticks += self._ticks - call.start_ticks
        return self._follow

    def shares(self, frames: int = 1) -> list[Share]:
        """The mean over so many frames. The dearest function comes first."""
        scale = TICKS_PER_MS * frames
        files = {code.co_filename for code in self._accounts if self._is_the_games(code)}
        sources = {file: text.read(Path(file)).split("\n") for file in files}
        shares = []
        for code, account in self._accounts.items():
            own_ms = sum(account.line_ticks.values()) / scale
            if source := sources.get(code.co_filename):
                name = f"{Path(code.co_filename).name}:{code.co_firstlineno} {code.co_qualname}"
                lines = [
                    Line(f"{code.co_filename}:{number}", ticks / scale, source[number - 1].strip())
                    for number, ticks in sorted(account.line_ticks.items())
                    if ticks
                ]
            else:
                name = engine_name(code)
                lines = [Line(name, own_ms, "")]
            shares.append(Share(name, account.calls / frames, own_ms, account.total_ticks / scale, lines))
        return sorted(shares, key=lambda share: -share.total_ms)


def dearest_lines(shares: Iterable[Share], most: int) -> list[str]:
    """Rows of text, the dearest first."""
    lines = sorted((line for share in shares for line in share.lines), key=lambda line: -line.ms)
    return [f"{line.ms:6.2f} ms  {line.place}  {_cut(line.source)}".rstrip() for line in lines[:most]]


def _cut(source: str, letters: int = 60) -> str:
    return source if len(source) <= letters else source[: letters - 3] + "..."
