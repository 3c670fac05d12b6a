"""The save's bytes. docs/saves.md describes the format."""

import struct
from binascii import crc32

MAGIC = b"TDSV"
VERSION = 1
MAX_BYTES = 2000
_HEADER = ">4sBHI"  # magic, version, length of the sections, counter; the same in every version
_HEADER_BYTES = 11

# Tag: (bytes in an entry, most entries). Other tags are kept as they are.
_SHAPES = {
    "f": (1, 1),
    "c": (12, 1),
    "s": (4, 1),
    "o": (4, 8),
    "r": (2, 8),
    "v": (2, 1),
    "b": (8, 24),
    "p": (4, 1),
    "k": (8, 2),
    "l": (8, 3),
    "w": (10, 72),
}


class Newer(ValueError):
    """A sound record that a later version wrote."""


def encode(sections: "dict[str, bytes]", counter: int) -> "list[bytes]":
    """The record in parts, since a heap may have no hole for a second copy of it."""
    parts = []
    for tag in sorted(sections):
        if sections[tag]:
            parts += [struct.pack(">BH", ord(tag), len(sections[tag])), sections[tag]]
    parts.insert(0, struct.pack(_HEADER, MAGIC, VERSION, sum([len(part) for part in parts]), counter))
    check = 0
    for part in parts:
        check = crc32(part, check)
    return parts + [struct.pack(">I", check)]


def decode(data: "bytes | bytearray") -> "tuple[int, dict[str, bytes]]":
    """The counter and sections of a record; bytes after it are ignored. Raises ValueError or Newer."""
    if len(data) < _HEADER_BYTES or bytes(data[:4]) != MAGIC:
        raise ValueError("that is not a Tapdeck save")
    _, version, size, counter = struct.unpack_from(_HEADER, data)
    end = _HEADER_BYTES + size
    if len(data) < end + 4:
        raise ValueError("the save is cut off")
    if struct.unpack_from(">I", data, end)[0] != crc32(memoryview(data)[:end]):
        raise ValueError("the save is damaged: its checksum does not match")
    if version > VERSION:
        raise Newer("the save is from a newer version of Tapdeck")
    sections = {}
    at = _HEADER_BYTES
    while at < end:
        tag, size = struct.unpack_from(">BH", data, at)
        at += 3 + size
        entry, most = _SHAPES.get(chr(tag & 127), (1, MAX_BYTES))
        if at > end or end + 4 > MAX_BYTES or tag > 127 or size % entry or size > entry * most:
            raise ValueError("the save is damaged: a section has the wrong size")
        if size:
            sections[chr(tag)] = bytes(data[at - size : at])
    return counter, sections
