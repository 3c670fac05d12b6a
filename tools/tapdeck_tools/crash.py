"""What a game raised, told by the game's own lines."""

from dataclasses import dataclass
from pathlib import Path
from traceback import StackSummary, TracebackException

from tapdeck_tools.games import Cartridge

_MOST_FRAMES = 30  # functions that call each other for ever leave a thousand


@dataclass(frozen=True)
class Crash:
    error: str  # as in "ZeroDivisionError: division by zero"
    file: str
    line: int | None  # the last of the game's that ran, if any did
    traceback: str

    @classmethod
    def of(cls, error: BaseException, cartridge: Cartridge) -> "Crash":
        home = cartridge.path.parent if cartridge.is_package else cartridge.path
        report = TracebackException.from_exception(error)
        link: TracebackException | None = report
        while link:
            own = [frame for frame in link.stack if Path(frame.filename).is_relative_to(home)]
            link.stack = StackSummary.from_list(own[-_MOST_FRAMES:])
            link = link.__cause__ or link.__context__
        last = report.stack[-1] if report.stack else None
        return cls(
            "".join(report.format_exception_only()).strip(),
            last.filename if last else str(cartridge.path),
            last.lineno if last else None,
            "".join(report.format()),
        )

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}: {self.error}"
