"""`breakpoint()` on the virtual board: pdb in the terminal, while the board's time stands still."""

import ast
import io
import os
import pdb
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType, TracebackType
from typing import TextIO

from tapdeck_tools.errors import printable
from tapdeck_tools.play.terminal import Keyboard


def calls_breakpoint(source: bytes) -> bool:
    return any(isinstance(node, ast.Name) and node.id == "breakpoint" for node in ast.walk(ast.parse(source)))


@contextmanager
def breakpoints_ignored() -> Iterator[None]:
    hook, sys.breakpointhook = sys.breakpointhook, lambda *_, **__: None
    try:
        yield
    finally:
        sys.breakpointhook = hook


class _Typing(io.StringIO):
    """The keyboard as a file. Until a line has come, the window and the watcher get their turns."""

    def __init__(self, keyboard: Keyboard, wait: Callable[[], None]) -> None:
        super().__init__()
        self._keyboard, self._wait = keyboard, wait
        self._typed = ""

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        while "\n" not in self._typed and not self._keyboard.ended:
            self._wait()
            self._typed += self._keyboard.read()
        line, end, self._typed = self._typed.partition("\n")
        return line + end


class Debugger(pdb.Pdb):
    """It runs on the board's thread. `wait` gives the emulator a turn from there."""

    def __init__(self, keyboard: Keyboard, wait: Callable[[], None], out: TextIO) -> None:
        super().__init__(stdin=_Typing(keyboard, wait), stdout=out, nosigint=True)
        self.has_quit = False
        self._wait = wait
        self._ignoring = os.environ.get("PYTHONBREAKPOINT") == "0"
        self._board_builtins: object = None
        self._copy = self._original = ""

    def call_it(self, copy: Path, original: Path) -> None:
        """The board runs a copy of the user's file, which the user knows by its own name."""
        self._copy, self._original = self.canonic(str(copy)), str(original)

    def stop(self) -> None:
        """The board's `breakpoint`."""
        if not self._ignoring:
            frame = sys._getframe(1)
            self._board_builtins = frame.f_builtins
            self.set_trace(frame)

    def stop_here(self, frame: FrameType) -> bool:
        """Never in the emulator's own code."""
        return frame.f_builtins is self._board_builtins and super().stop_here(frame)

    def get_stack(
        self, f: FrameType | None, t: TracebackType | None
    ) -> tuple[list[tuple[FrameType, int]], int]:
        stack = [entry for entry in super().get_stack(f, t)[0] if entry[0].f_builtins is self._board_builtins]
        return stack, len(stack) - 1

    def setup(self, f: FrameType | None, tb: TracebackType | None) -> None:
        self._wait()  # so that what the game printed comes first, and the window shows the stop
        super().setup(f, tb)

    def format_stack_entry(self, frame_lineno: tuple[FrameType, int], lprefix: str = ": ") -> str:
        entry = super().format_stack_entry(frame_lineno, lprefix)
        return entry.replace(self._copy, self._original) if self._copy else entry

    def lookupmodule(self, filename: str) -> str | None:
        if self._copy and Path(filename).stem == Path(self._copy).stem:
            return self._copy
        return super().lookupmodule(filename)

    def message(self, msg: str, end: str = "\n") -> None:
        lines = [printable(line.expandtabs()) for line in str(msg).split("\n")]
        print("\n".join(lines), end=end, file=self.stdout, flush=True)

    def _run_on(self) -> bool:
        self._ignoring = True
        self.clear_all_breaks()
        self.set_continue()
        return True

    def do_quit(self, arg: str) -> bool:
        """q(uit) | exit
        Close the emulator.
        """
        self.has_quit = True
        return self._run_on()

    do_q = do_exit = do_quit

    def do_EOF(self, arg: str) -> bool:
        """EOF
        Play on, and stop at no more breakpoints.
        """
        self.message("\nThe input has ended, so the game plays on past every breakpoint.")
        return self._run_on()
