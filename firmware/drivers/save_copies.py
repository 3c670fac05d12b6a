"""Stored copies of the save, and reading the files that take turns to hold one.

A copy is "TD", format 1, a spare byte, the record's length (16 bits), a serial number (32 bits),
the record, and a CRC-32 of all that. The serial number says which copy must not be written over.
A heap may have only one hole of a record's size, so copies are checked in pieces and joined only once.
"""

from binascii import crc32
from struct import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    Copy = tuple[int, int, int]  # serial number, place, the record's length

MARK = b"TD\x01\x00"
HEAD = 10
EXTRA = 14
LARGEST = 2034
NOTHING = (0, -1, 0)
_PIECE_BYTES = 512


def wrap(serial: int, parts: "Sequence[bytes]") -> bytes:
    size = sum(map(len, parts))
    if not 0 < size <= LARGEST:
        raise ValueError("a save holds 1 to %d bytes" % LARGEST)
    pieces = [pack("<4sHI", MARK, size, serial)] + list(parts)
    crc = 0
    for piece in pieces:
        crc = crc32(piece, crc)
    return b"".join(pieces + [pack("<I", crc)])


def check(read: "Callable[[int, int], bytes | bytearray]", place: int) -> "Copy":
    """The copy that `read(start, end)` gives, if it is whole. Only what it claims to hold is read."""
    head = read(0, HEAD)
    if len(head) == HEAD and bytes(head[:4]) == MARK:
        size, serial = unpack("<HI", head[4:])
        if size <= LARGEST and serial < 1 << 29:
            crc = crc32(head)
            for at in range(HEAD, HEAD + size, _PIECE_BYTES):
                crc = crc32(read(at, min(at + _PIECE_BYTES, HEAD + size)), crc)
            if bytes(read(HEAD + size, EXTRA + size)) == pack("<I", crc):
                return serial, place, size
    return NOTHING


def check_file(paths: str, place: int) -> "Copy":
    """`paths` names all the files: its %d is the place, from 0."""
    try:
        with open(paths % place, "rb") as file:
            return check(lambda start, end: file.read(end - start), place)
    except OSError:
        return NOTHING


def newest_file(paths: str, places: int = 2) -> "Copy":
    return max([check_file(paths, place) for place in range(places)])


def file_record(paths: str, copy: "Copy") -> "list[bytes]":
    """The copy's record, if there is one."""
    if copy == NOTHING:
        return []
    with open(paths % copy[1], "rb") as file:
        file.seek(HEAD)
        return [file.read(copy[2])]
