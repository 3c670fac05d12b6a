"""Reads a level's record from a pack. docs/levels.md has the layout."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Reader

MAGIC = b"CUPS"
PLAIN = 1  # the format's versions
SQUEEZED = 2
_HEAD = const(7)
_PAIRS = const(512)  # the two codes that each code stands for, or else itself
_LONGEST = const(1024)  # of a squeezed record, once expanded


def pack_size(read: "Reader", start: int = 0) -> int:
    head = read(start, _HEAD)
    if len(head) < _HEAD or head[:4] != MAGIC:
        raise ValueError("this is not a pack of Cup Jam levels")
    if not PLAIN <= head[4] <= SQUEEZED:
        raise ValueError("these levels need a newer version of Tapdeck")
    return head[5] << 8 | head[6]


def pack_end(read: "Reader") -> int:
    """Where a file's first pack ends, and another may start."""
    return int.from_bytes(read(_HEAD + 3 * pack_size(read), 3), "big")


def read_record(read: "Reader", number: int, start: int = 0) -> bytes:
    count = pack_size(read, start)
    if not 1 <= number <= count:
        raise ValueError("there is no level %d: the levels are 1 to %d" % (number, count))
    index = read(start + _HEAD + 3 * (number - 1), 6)
    offset = int.from_bytes(index[:3], "big")
    record = read(start + offset, max(0, int.from_bytes(index[3:], "big") - offset))
    if read(start + 4, 1)[0] == PLAIN:
        return record
    return _expand(record, read(start + _HEAD + 3 * (count + 1), _PAIRS))


def _expand(codes: bytes, pairs: bytes) -> bytes:
    record = bytearray()
    for code in codes:
        todo = [code]
        while todo:
            if len(pairs) < _PAIRS or len(record) + len(todo) > _LONGEST:
                raise ValueError("the pack is damaged")
            code = todo.pop()
            if pairs[2 * code] == code:
                record.append(code)
            else:
                todo.append(pairs[2 * code + 1])
                todo.append(pairs[2 * code])
    return bytes(record)
