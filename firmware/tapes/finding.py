"""Gets a tape's text out of what was typed: a tape, a link, its pages, or the path of a file with those."""

import os

from tapdeck.share import PAGE_PREFIX
from tapdeck.tape import END_MARK, MAX_CHARS, PREFIX

_FIELDS = 10  # of a tape, with dots between them
_MOST_BYTES = 4 * MAX_CHARS  # a tape with its links, percent signs or UTF-16
_LONG_LINE = 4100  # the serial port drops what follows
_MOST_ENCODINGS = 3  # each redirector adds one
_FOLDER = 0x4000  # in a file's mode


def _visible(data: bytes) -> str:
    """Without spaces, line breaks and all that is not ASCII, so that a wrapped tape is whole again."""
    parts = [
        bytes([code for code in data[at : at + 64] if 32 < code < 127]) for at in range(0, len(data), 64)
    ]
    return b"".join(parts).decode()


def _read(path: str) -> "bytes | None":
    """None if there is no such file."""
    try:
        facts = os.stat(path)
        if facts[0] & _FOLDER:
            return None
        if facts[6] > _MOST_BYTES:
            raise ValueError("the file is too long for a tape: the limit is %d bytes" % _MOST_BYTES)
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return None


def _unquoted(text: str) -> str:
    parts = text.split("%")
    for at in range(1, len(parts)):
        part = parts[at]
        is_code = len(part) > 1 and part[0] in "234567" and part[1] in "0123456789abcdefABCDEF"
        parts[at] = chr(int(part[:2], 16)) + part[2:] if is_code else "%" + part
    return "".join(parts)


def _joined(text: str) -> str:
    """The tape whose pages these are, in any order."""
    parts = {}
    count = 0
    for page in text.split(PAGE_PREFIX)[1:]:
        head, _, rest = page.partition(".")
        numbers = head.split("-")[1:]
        if len(head) > 12 or [word.isdigit() for word in numbers] != [True, True] or "-EOP" not in rest:
            raise ValueError("a page of the tape is cut off or damaged")
        parts[int(numbers[0])] = rest[: rest.index("-EOP")]
        count = int(numbers[1])
    for number in range(1, count + 1):
        if number not in parts:
            raise ValueError(
                "page %d of %d is missing: give all of a tape's pages together" % (number, count)
            )
    return "".join([parts[number] for number in range(1, count + 1)])


def find(path: str, typed: str) -> str:
    """The first tape, whole or not. Raises ValueError if there is no trace of one."""
    if len(typed) > _MOST_BYTES:
        raise ValueError("the tape is too long: the limit is %d characters" % MAX_CHARS)
    data = _read(path) if path else None
    text = _visible(typed.encode() if data is None else data)
    for _ in range(_MOST_ENCODINGS):
        text = _unquoted(text)
    if PAGE_PREFIX in text:
        text = _joined(text)
    start = text.find(PREFIX)
    if start < 0:
        if data is None and "#" not in text and "://" not in text and END_MARK not in text:
            raise ValueError("this is not a tape, a link or a file on the drive")
        raise ValueError("there is no tape in it: a tape starts with " + PREFIX)
    end = text.find(END_MARK, start)
    if end < 0:
        if data is None and _LONG_LINE < len(typed) <= MAX_CHARS:
            raise ValueError("the tape is cut off, or too long for a line: put it in a file")
        return text[start:]
    # The address, or words before the tape, may hold its first word too. So count back from its end.
    fields = text[start : end + len(END_MARK)].split(".")
    if len(fields) >= _FIELDS and PREFIX in fields[-_FIELDS]:
        fields = fields[-_FIELDS:]
        fields[0] = fields[0][fields[0].rindex(PREFIX) :]
    return ".".join(fields)
