"""Finds tapes in text as people pass it on: quoted, wrapped, in any encoding, or as QR pages."""

import bisect
import codecs
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tapdeck.share import PAGE_PREFIX
from tapdeck.tape import END_MARK, MAX_CHARS, PREFIX, Tape, TapeError, parse
from tapdeck_tools.errors import BadInput

MAX_FILE_BYTES = 32 << 20

# None of these can be part of a tape, and all get added to one on its way through chat and mail.
_PACKING = re.compile(
    r"""\\[nr]|&gt;|<w?br ?/?>|=$|[\s`'"‘’“”«»>|*_~#\\\x00\u00ad\u200b-\u200f\u2060\ufeff]"""
)
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_START = re.compile(f"{PREFIX}(?![A-Z]{{2}})|{PAGE_PREFIX}")
_PAGE = re.compile(PAGE_PREFIX + r"([0-9a-f]{4})-([0-9]{1,3})-([0-9]{1,3})\.([-.0-9A-Za-z]{0,230}?)-EOP")


@dataclass(frozen=True)
class Found:
    """A tape, or the reason why what looked like one cannot be read."""

    where: str
    tape: Tape | None
    problem: str = ""


def decode(data: bytes) -> str:
    for mark, encoding in (
        (codecs.BOM_UTF32_LE, "utf-32"),
        (codecs.BOM_UTF32_BE, "utf-32"),
        (codecs.BOM_UTF16_LE, "utf-16"),
        (codecs.BOM_UTF16_BE, "utf-16"),
    ):
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # A tape is ASCII, so this also reads UTF-16 that has no mark, once the zeros are dropped.
        return data.decode("utf-8", "ignore")


def read(path: str) -> str:
    """The text of a file, or of standard input for `-`."""
    if path == "-":
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    else:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"{path}: the file is over the limit of {MAX_FILE_BYTES >> 20} MB")
    return decode(data)


def _parsed(where: str, text: str) -> Found:
    try:
        return Found(where, parse(text))
    except TapeError as error:
        return Found(where, None, str(error))


def _scan(name: str, text: str) -> Iterator[Found | tuple[str, re.Match[str]]]:
    lines = [_PACKING.sub("", line) for line in unicodedata.normalize("NFKC", text).splitlines()]
    starts = [0]
    for line in lines:
        starts.append(starts[-1] + len(line))
    packed = "".join(lines).translate(_DASHES)
    at = reported = 0
    while start := _START.search(packed, at):
        where = f"{name}:{bisect.bisect_right(starts, start.start())}"
        following = _START.search(packed, start.end())
        at = following.start() if following else len(packed)
        if page := _PAGE.match(packed, start.start()):
            at = page.end()
            yield where, page
        elif start.group() == PAGE_PREFIX:
            yield Found(where, None, "a page of a tape is cut off or damaged")
            reported = start.start() + 22  # page 1 holds the head of its tape
        else:
            end = packed.find(END_MARK, start.end(), start.start() + MAX_CHARS)
            found = _parsed(where, packed[start.start() : end + len(END_MARK) if end >= 0 else at])
            if found.tape:
                at = end  # a player's name may hold the prefix
            elif end > at:
                found = _parsed(where, packed[start.start() : at])
            if found.tape or start.start() >= reported:
                yield found


def find(texts: Iterable[tuple[str, str]]) -> list[Found]:
    """Every tape in some (name, text) pairs. Pages are joined in any order and across texts."""
    found = []
    paged: dict[tuple[str, int], tuple[str, dict[int, str]]] = {}
    for name, text in texts:
        for item in _scan(name, text):
            if isinstance(item, Found):
                found.append(item)
            else:
                where, page = item
                paged.setdefault((page[1], int(page[3])), (where, {}))[1][int(page[2])] = page[4]
    for (_, count), (where, parts) in paged.items():
        numbers = range(1, count + 1)
        if missing := ", ".join(str(number) for number in numbers if number not in parts):
            found.append(Found(where, None, f"the tape is cut off: page {missing} of {count} is missing"))
        else:
            found.append(_parsed(where, "".join(parts[number] for number in numbers)))
    return found
