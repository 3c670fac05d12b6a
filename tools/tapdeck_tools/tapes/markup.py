"""The text of a web page, an HTML mail or a word processor's XML."""

import html
import re
from contextlib import suppress
from html.parser import HTMLParser

from tapdeck_tools.tapes.packing import unquoted

_TAG = re.compile(r"</[A-Za-z][\w:]*>|<w?br\b[^<>]{0,80}>", re.IGNORECASE)
_WORD = re.compile(r"TAP(?:DECK|PAGE)-[-.0-9A-Za-z]+")
_ENTITY = re.compile(r"&#?\w{1,32};")


class _Shown(HTMLParser):
    """Keeps the text between tags on the lines where it stood, so that a report can name the line."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._line = 1

    def handle_data(self, data: str) -> None:
        skipped = max(0, self.getpos()[0] - self._line)
        self.pieces.append("\n" * skipped + data)
        self._line += skipped + data.count("\n")


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _whole_tapes(line: str) -> str:
    line = unquoted(_unescaped(line))
    return " ".join(dict.fromkeys(word for word in _WORD.findall(line) if "-END" in word or "-EOP" in word))


def readings(text: str) -> list[str]:
    """What a browser would show, and then the whole tapes that it would not, as in a link or a comment."""
    if not _TAG.search(text):
        return [_unescaped(text)]  # as in chat exports
    parser = _Shown()
    with suppress(AssertionError):  # how the parser gives up on "<![" that opens nothing it knows
        parser.feed(text)
    hidden = "\n".join(_whole_tapes(line) for line in text.split("\n"))
    return ["".join(parser.pieces) + parser.rawdata, hidden]  # rawdata is what it could not parse
