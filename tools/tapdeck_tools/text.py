"""Turns the bytes of a file that a user saved into text."""

from pathlib import Path

from charset_normalizer import from_bytes

from tapdeck_tools.errors import BadInput

_MOST_TYPED_BYTES = 1 << 20
_UNREADABLE = "not text that can be read; save it as UTF-8"


def decode(data: bytes, name: object, ascii_is_enough: bool = False) -> str:
    """UTF-8, UTF-16 or UTF-32 by the byte-order mark, which is dropped; else UTF-8; else Windows-1252.

    Line ends stay as they are. `name` says in the error where the bytes came from. With
    `ascii_is_enough`, bytes that fit none of these are read as Latin-1, which garbles only what is not ASCII.
    """
    # Statistics mislead on short files and on code: they read "Zoë" as Urdu, and some UTF-8 as
    # Windows-1252. With no sample to judge by, the first encoding that fits every byte wins.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252", *["latin_1"] * ascii_is_enough],
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise BadInput(f"{name}: {_UNREADABLE}")
    return str(match)


def read(path: Path) -> str:
    """A file that a person typed, such as a game or a level, with every line end as \\n."""
    with path.open("rb") as file:
        data = file.read(_MOST_TYPED_BYTES + 1)
    if len(data) > _MOST_TYPED_BYTES:
        raise BadInput(f"{path}: the file may be 1 MB at most")
    text = decode(data, path)
    if "\0" in text:
        raise BadInput(f"{path}: {_UNREADABLE}")
    return text.replace("\r\n", "\n").replace("\r", "\n")
