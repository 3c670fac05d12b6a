"""The frame meter's estimate for a game on a PyGamer. Another process works it out, so play goes on."""

import subprocess
import sys

from tapdeck_tools import games
from tapdeck_tools.play.sources import Sources

_WORKING = "PyGamer: estimating..."


class Estimate:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._child: subprocess.Popen[str] | None = None
        self._text = ""

    def text(self) -> str:
        """Empty if `play` was given no game. The first call starts the work."""
        if not self._child and (game := self._game()):
            self._text = _WORKING
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-X", "utf8", "-m", "tapdeck_tools.play.pricing", game],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
            )
        if self._text == _WORKING and self._child and (code := self._child.poll()) is not None:
            self._take(self._child.communicate()[0].strip(), code)
        return self._text

    def _game(self) -> str | None:
        sources = self._sources
        if sources.file:
            return str(sources.staged[0]) if sources.staged else None
        return sources.name if sources.drive is None and sources.name in games.shipped() else None

    def _take(self, line: str, code: int) -> None:
        if code == 0:
            self._text = line
            return
        self._text = "PyGamer: no estimate; see the terminal"
        if self._sources.file:
            line = line.replace(str(self._sources.staged[0]), str(self._sources.file))
        print(f"No estimate of the frame rate: {line or 'the game never returned'}", file=sys.stderr)

    def forget(self) -> None:
        """The game has changed."""
        if self._child and self._text == _WORKING:
            self._child.kill()
            self._child.communicate()
        self._child, self._text = None, ""

    close = forget
