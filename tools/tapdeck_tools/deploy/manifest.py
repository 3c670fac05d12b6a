"""The list, kept on the board, of what deploys have put there."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tapdeck_tools.deploy.volume import digest
from tapdeck_tools.errors import BadInput

PATH = "tapdeck-files.txt"
FORMAT = 1
_HEAD = f"# Tapdeck files, format {FORMAT}. `tapdeck deploy` keeps this list; the console does not read it.\n"
_MARK_CHARS = 16
# No part of a path starts with a dot, so no line can name a file outside the drive.
_LINE = re.compile(r"^(ours|own) ([0-9a-f]{16}) ((?:\w[\w.-]*/)*\w[\w.-]*)\r?$", re.MULTILINE)


class Entry(NamedTuple):
    path: str
    mark: str  # the start of the file's SHA-256
    owner: str  # "ours", or "own" for the user's content


def mark(full_digest: str) -> str:
    return full_digest[:_MARK_CHARS]


def entries(files: Mapping[str, bytes], owner: str) -> set[Entry]:
    return {Entry(path, mark(digest(data)), owner) for path, data in files.items()}


def parse(data: bytes) -> set[Entry]:
    """Lines that cannot be read are left out, so their files count as the user's."""
    text = data.decode("utf-8-sig", "replace")
    version = re.match(r"# Tapdeck files, format ([0-9]{1,9})", text)
    if version and int(version[1]) > FORMAT:
        raise BadInput(f"{PATH}: a newer Tapdeck deployed to this board; update Tapdeck, or delete that file")
    return {Entry(path, start, owner) for owner, start, path in _LINE.findall(text)}


@cache
def released() -> frozenset[Entry]:
    return frozenset(parse(Path(__file__).with_name("released.txt").read_bytes()))


def encode(listed: Iterable[Entry]) -> bytes:
    return (
        _HEAD + "".join(f"{entry.owner} {entry.mark} {entry.path}\n" for entry in sorted(listed))
    ).encode()
