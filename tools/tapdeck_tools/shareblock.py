"""Picks the share text and tape out of what a board prints."""

import re
from dataclasses import dataclass

from tapdeck.tape import PREFIX

_START, _END = "--- share ---", "--- end ---"
_LINK = re.compile(rf"[^#]*#({PREFIX}\S+)")


@dataclass(frozen=True)
class Share:
    """If the board has TAPDECK_URL, the text ends with a link that holds the tape."""

    text: str
    tape: str | None

    def __str__(self) -> str:
        return f"{self.text}\n{self.tape}" if self.tape and not self.text.endswith(self.tape) else self.text


class ShareReader:
    def __init__(self) -> None:
        self._lines: list[str] | None = None

    def feed(self, line: str) -> Share | None:
        """The share that this line completes, if any."""
        if line.endswith(_START):  # the echo of a half-typed command may come before it
            self._lines = []
        elif self._lines is not None and line != _END:
            self._lines.append(line)
        elif self._lines is not None:
            lines, self._lines = self._lines, None
            if lines and (link := _LINK.fullmatch(lines[-1])):
                return Share("\n".join(lines), link[1])
            tape = lines.pop() if lines and lines[-1].startswith(PREFIX) else None
            return Share("\n".join(lines), tape)
        return None
