"""Stored copies of the save, and files that take turns to hold one.

A copy is "TD", format 1, a spare byte, the record's length (16 bits), a serial number (32 bits),
the record, and a CRC-32 of all that. The serial number says which copy must not be written over.
"""

import os
from binascii import crc32
from struct import pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Copy = tuple[int, int, bytes]  # serial number, place, record

MARK = b"TD\x01\x00"
EXTRA = 14
LARGEST = 2034
FILE_BYTES = 6144  # a copy, then enough to keep what follows out of the same 4 KB of flash
BESIDE_CODE = "tapdeck-%d.sav"
NOTHING = (0, -1, b"")


def wrap(serial: int, record: bytes) -> bytes:
    if not 0 < len(record) <= LARGEST:
        raise ValueError("a save holds 1 to %d bytes" % LARGEST)
    data = pack("<4sHI", MARK, len(record), serial) + record
    return data + pack("<I", crc32(data))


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


def _read_file(paths: str, place: int) -> "Copy":
    try:
        with open(paths % place, "rb") as file:
            return unwrap(lambda start, end: file.read(end - start), place)
    except OSError:
        return NOTHING


def newest_file(paths: str) -> "Copy":
    """`paths` names both files: its %d is the place, 0 or 1."""
    return max(_read_file(paths, 0), _read_file(paths, 1))


def overwrite(path: str, data: bytes, size: int) -> None:
    """Start a file with `data`, in place, so that it needs no new room once it is `size` bytes long."""
    try:
        file = open(path, "r+b")
    except OSError:
        file = open(path, "w+b")
    with file:
        file.write(data)
        for at in range(file.seek(0, 2), size, 256):
            file.write(b"\xff" * min(256, size - at))


def write_file(paths: str, newest: "Copy", serial: int, record: bytes) -> bool:
    """Write over the file that does not hold the `newest` copy."""
    place = 0 if newest[1] else 1
    data = wrap(serial, record)
    try:
        overwrite(paths % place, data, FILE_BYTES)
        if hasattr(os, "sync"):
            os.sync()
    except OSError:
        pass  # read-only, or full: what is there now decides
    return _read_file(paths, place) == (serial, place, record)
