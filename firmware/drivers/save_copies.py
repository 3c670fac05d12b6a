"""Stored copies of the save, and reading the files that take turns to hold one.

A copy is "TD", format 1, a spare byte, the record's length (16 bits), a serial number (32 bits),
the record, and a CRC-32 of all that. The serial number says which copy must not be written over.
"""

from binascii import crc32
from struct import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Copy = tuple[int, int, bytes]  # serial number, place, record

MARK = b"TD\x01\x00"
EXTRA = 14
LARGEST = 2034
NOTHING = (0, -1, b"")


def wrap(serial: int, record: bytes) -> bytes:
    if not 0 < len(record) <= LARGEST:
        raise ValueError("a save holds 1 to %d bytes" % LARGEST)
    head = pack("<4sHI", MARK, len(record), serial)
    return b"".join([head, record, pack("<I", crc32(record, crc32(head)))])


def unwrap(read: "Callable[[int, int], bytes | bytearray]", place: int) -> "Copy":
    """The copy that `read(start, end)` gives, if it is whole. Only what it claims to hold is read."""
    head = read(0, 10)
    if len(head) == 10 and bytes(head[:4]) == MARK:
        size, serial = unpack("<HI", head[4:])
        if size <= LARGEST and serial < 1 << 29:
            record = bytes(read(10, 10 + size))
            if bytes(read(10 + size, EXTRA + size)) == pack("<I", crc32(record, crc32(head))):
                return serial, place, record
    return NOTHING


def read_file(paths: str, place: int) -> "Copy":
    try:
        with open(paths % place, "rb") as file:
            return unwrap(lambda start, end: file.read(end - start), place)
    except OSError:
        return NOTHING


def _claimed_serial(path: str) -> int:
    try:
        with open(path, "rb") as file:
            return int.from_bytes(file.read(10)[6:], "little")
    except OSError:
        return -1


def newest_file(paths: str, places: int = 2) -> "Copy":
    """`paths` names all the files: its %d is the place, from 0. Only one record is in memory at a time."""
    claims = [(_claimed_serial(paths % place), place) for place in range(places)]
    for _, place in sorted(claims, reverse=True):
        copy = read_file(paths, place)
        if copy[2]:
            return copy
    return NOTHING
