"""A backup is the line that the shell's `save` prints, so pasting it into the shell restores it too."""

import re
from pathlib import Path

from tapdeck_emulator import atomic
from tapdeck_tools import outputs
from tapdeck_tools.errors import BadInput
from tapdeck_tools.text import decode

_LARGEST_FILE = 1 << 16
_LONGEST_HEX = 4192


def parse(text: str) -> bytes | None:
    """The record in `save <hex>`, however the line was wrapped or quoted. The board checks the rest."""
    match = re.fullmatch(r"(?:save)*((?:[0-9a-f]{2})+)(?:ok)?", re.sub(r"[\s\ufeff`'\"]", "", text).lower())
    return bytes.fromhex(match[1]) if match and len(match[1]) <= _LONGEST_HEX else None


KIND = outputs.Kind("a backup of a save", lambda head: parse(head.decode("ascii", "replace")) is not None)


def line(record: bytes) -> str:
    return f"save {record.hex()}"


def read(path: Path) -> bytes:
    with path.open("rb") as file:
        record = parse(decode(file.read(_LARGEST_FILE), str(path)))
    if record is None:
        raise BadInput(f"{path}: not a backup of a save: expected one line, `save` and pairs of hex digits")
    return record


def write(path: Path, record: bytes, overwrite: bool) -> None:
    data = (line(record) + "\n").encode()
    if path.exists() and not overwrite and path.read_bytes() != data:
        raise BadInput(f"{path}: the file exists; choose another name, or add --force to replace it")
    try:
        atomic.write(path, data)
    except OSError as error:
        raise BadInput(f"{path}: cannot write the backup: {error.strerror}") from error
