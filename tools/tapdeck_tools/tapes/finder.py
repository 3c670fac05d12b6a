"""Finds tapes in text as people pass it on: quoted, wrapped, retyped, in links or as QR pages.

Whatever looks like part of a tape comes back, as a tape or as the reason why it is none.
"""

import base64
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tapdeck.share import PAGE_BYTES, PAGE_PREFIX
from tapdeck.tape import END_MARK, PREFIX, Tape, TapeError, parse
from tapdeck_tools.tapes import pages
from tapdeck_tools.tapes.packing import LINK_MARK, Packed


def _in_base64(word: str) -> str:
    """A pattern for the word inside base64, whichever of the three alignments it has."""
    spellings = (base64.b64encode(bytes(shift) + word.encode()).decode() for shift in range(3))
    return "|".join(re.escape(spelling.rstrip("=")[3:-1]) for spelling in spellings)


_PAGE_HEAD = PAGE_PREFIX + r"([0-9a-f]{4})-(\d{1,3})-(\d{1,3})\."
# A page's part does not run on into another page, or past the end of a tape.
_PART = rf"(?:(?!{PAGE_PREFIX}[0-9a-f]{{4}}-\d|(?<={END_MARK}).)[-.0-9a-z]){{0,{PAGE_BYTES}}}?"
_PAGE = re.compile(f"{_PAGE_HEAD}(?P<part>{_PART})-EOP", re.IGNORECASE)
_TAPE = re.compile(rf"{PREFIX}(\d+(?:\.[-0-9a-z]*+){{8}}\.-?\d+){END_MARK}", re.IGNORECASE)

# What gives a tape away, in the order in which these stand in one.
_TRACES = {
    "base64": _in_base64(PREFIX + "1."),
    "page": rf"{PAGE_PREFIX}|(?i:{_PAGE_HEAD})",
    "start": rf"{PREFIX}(?=\d)|(?i:{PREFIX}(?=\d+\.[-0-9a-z]{{1,200}}\.r\d))",
    "build": r"(?i:\.r\d{1,9}\.[dhls]\d{1,10}[a-z]{0,8}\.m[0-9a-f]{1,32}\.s)",
    "checksum": r"(?i:\.c[0-9a-f]{8}(?=\.-?\d))",
    "score": rf"\.-?\d{{1,11}}{END_MARK}",
    "end": END_MARK,
    "page_end": rf"(?:(?<=[.0-9A-Za-z]{{8}})|(?<={END_MARK}))-EOP",  # four characters alone turn up by chance
}
_TRACE = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TRACES.items()))
_STRAY = re.compile(r"[^-.0-9A-Za-z]")
_MOST_STRAYS = 2  # with more such characters between them, two traces are not of one tape

# What lies between a link's words and its target, in Markdown, a chat's export or a mail's plain text.
_TO_TARGET = re.compile(rf"(?:&[-.=&\w]{{1,400}}?)?\]?[<(\[]?https?://.{{1,600}}{LINK_MARK}")
_SHORTENED = re.compile(r"([-.0-9A-Za-z]{1,300}?)\.\.\.")  # a link's words, as an app shows them
_IN_ADDRESS = re.compile(rf"(?<=/)[-./\w]{{1,100}}{LINK_MARK}TAP")

_RECASED = "the tape's letter case was changed, and a tape needs its capitals and small letters as they were"
_BAD_PAGE = "a page of a tape is cut off or damaged"
_PROBLEMS = {
    "base64": "a tape is packed in base64 here: save its mail as a file of its own, headers and all",
    "page": _BAD_PAGE,
    "page_end": _BAD_PAGE,
}


@dataclass(frozen=True)
class Found:
    """A tape, or the reason why what looked like one cannot be read."""

    where: str
    tape: Tape | None
    problem: str = ""
    mended: str = ""  # what had to be put right to read the tape


class _Page(NamedTuple):
    where: str
    id: int
    number: int
    of: int
    part: str


class _Stub(NamedTuple):
    """A link cut short for show. It counts as a broken tape unless its text has the whole one too."""

    name: str
    start: str
    found: Found


def _read(where: str, text: str) -> Found:
    whole = _TAPE.fullmatch(text)
    spelled = PREFIX + whole[1] + END_MARK if whole else text
    try:
        tape = parse(spelled)
    except TapeError as error:
        # A tape has capitals in its marks, and none where a field starts.
        letters = "".join(field[:1] for field in spelled.split(".")[2:9])
        recased = whole and (spelled != text or letters != letters.lower())
        return Found(where, None, _RECASED if recased else str(error))
    mended = f"the letter case of {PREFIX} or {END_MARK} was changed; the rest is whole"
    return Found(where, tape, mended="" if spelled == text else mended)


def _broken(where: str, kind: str, text: str) -> Found:
    """`kind` is the first trace in the text."""
    if kind == "start":
        return _read(where, PREFIX + text[len(PREFIX) :])
    return Found(where, None, _PROBLEMS.get(kind, f"the tape is cut off: its start {PREFIX} is missing"))


def _broken_end(text: str, trace: re.Match[str]) -> int:
    """Where the last trace ends that is of the same broken tape as this one."""
    order = list(_TRACES)
    while (later := _TRACE.search(text, trace.end())) and not _TAPE.match(text, later.start()):
        onward = order.index(str(later.lastgroup)) > order.index(str(trace.lastgroup)) > 0
        if not onward or len(_STRAY.findall(text, trace.end(), later.start())) > _MOST_STRAYS:
            break
        trace = later
    return trace.end()


def _scan(name: str, packed: Packed) -> Iterator[tuple[str, Found | _Page | _Stub]]:
    """Each tape, page or broken piece, after its own text."""
    text = packed.text
    at = 0
    last, last_end = "", 0  # the latest whole tape
    while trace := _TRACE.search(text, at):
        start, kind = trace.start(), str(trace.lastgroup)
        where = f"{name}:{packed.line_of(start)}"
        linked = text[start - 1 : start] == LINK_MARK
        if last and linked and text.startswith(last, start) and _TO_TARGET.fullmatch(text, last_end, start):
            at = start + len(last)
            last = ""
            continue
        if page := _PAGE.match(text, start):
            at = page.end()
            yield page[0], _Page(where, int(page[1], 16), int(page[2]), int(page[3]), page["part"])
        elif whole := _TAPE.match(text, start):
            at = last_end = whole.end()
            last = whole[0]
            yield whole[0], _read(where, whole[0])
        elif kind == "end" or _IN_ADDRESS.match(text, start):  # an end alone is as likely to be prose
            at = trace.end()
        else:
            at = _broken_end(text, trace)
            found = _broken(where, kind, text[start:at])
            shown = _SHORTENED.match(text, start) if linked else None
            yield text[start:at], _Stub(name, shown[1], found) if shown else found


def _joined(group: list[tuple[int, _Page]]) -> Iterator[tuple[int, Found]]:
    """The tapes in the pages of one id and length. Each comes with its place in the input."""
    first_at, first = group[0]
    seen: dict[tuple[int, str], tuple[int, str]] = {}
    for at, page in group:
        seen.setdefault((page.number, page.part), (at, page.where))
    numbers = range(1, first.of + 1)
    choices: dict[int, list[str]] = {number: [] for number in numbers}
    for number, part in seen:
        choices.get(number, []).append(part)
    missing = ", ".join(str(number) for number in numbers if not choices[number])
    spare = dict(seen)
    for parts in pages.join(first.id, list(choices.values())) if choices and not missing else ():
        keys = list(enumerate(parts, 1))
        # Tapes may have pages in common, but the first holds the name, and so says whose came first.
        at, where = seen[keys[0]]
        yield at, _read(where, "".join(parts))
        for key in keys:
            spare.pop(key, None)
    if missing:
        problem = f"the tape is cut off: page {missing} of {first.of} is missing"
        starts = [place for (number, _), place in spare.items() if number == 1]
        for at, where in starts or [(first_at, first.where)]:
            yield at, Found(where, None, problem)
        return
    for (number, _), (at, where) in spare.items():
        problem = f"page {number} of {first.of} fits no tape: it is damaged, or other pages are missing"
        yield at, Found(where, None, problem)


def _is_whole(item: Found | _Page | _Stub) -> bool:
    return isinstance(item, _Page) or isinstance(item, Found) and item.tape is not None


class Finder:
    """Collects from text after text, since a tape's pages may come in any order and in several texts."""

    def __init__(self) -> None:
        self._items: list[Found | _Page | _Stub] = []
        self._whole: dict[str, list[str]] = {}  # the tapes and pages of each name, sorted
        self._known: dict[str, set[str]] = {}

    def add(self, name: str, text: str) -> None:
        """Texts of one name are forms of one message, so what an earlier one held is not found again."""
        known = self._known.setdefault(name, set())
        new = [(piece, item) for piece, item in _scan(name, Packed(text)) if piece not in known]
        known.update(piece for piece, _ in new)
        self._items += [item for _, item in new]
        self._whole[name] = sorted(
            self._whole.get(name, []) + [piece for piece, item in new if _is_whole(item)]
        )

    def _completes(self, stub: _Stub) -> bool:
        whole = self._whole[stub.name]
        at = bisect_left(whole, stub.start)
        return at < len(whole) and whole[at].startswith(stub.start)

    def empty(self) -> list[str]:
        """The names whose texts held no trace of a tape."""
        return [name for name, known in self._known.items() if not known]

    def found(self) -> list[Found]:
        """In the order of the input."""
        placed = []
        groups: dict[tuple[int, int], list[tuple[int, _Page]]] = {}
        for at, item in enumerate(self._items):
            if isinstance(item, Found):
                placed.append((at, item))
            elif isinstance(item, _Stub):
                if not self._completes(item):
                    placed.append((at, item.found))
            else:
                groups.setdefault((item.id, item.of), []).append((at, item))
        for group in groups.values():
            placed += _joined(group)
        return [found for _, found in sorted(placed, key=lambda pair: pair[0])]


def find(texts: Iterable[tuple[str, str]]) -> list[Found]:
    """Every tape in some (name, text) pairs."""
    finder = Finder()
    for name, text in texts:
        finder.add(name, text)
    return finder.found()
