"""Reads a level's record from a pack. docs/levels.md has the layout."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Reader

MAGIC = b"CUPS\x01"  # the last byte is the format's version


def pack_size(read: "Reader") -> int:
    head = read(0, 7)
    if len(head) < 7 or head[:4] != MAGIC[:4]:
        raise ValueError("this is not a pack of Cup Jam levels")
    if head[4] != MAGIC[4]:
        raise ValueError("these levels need a newer version of Tapdeck")
    return head[5] << 8 | head[6]


def read_record(read: "Reader", number: int) -> bytes:
    count = pack_size(read)
    if not 1 <= number <= count:
        raise ValueError("there is no level %d: the levels are 1 to %d" % (number, count))
    index = read(4 + 3 * number, 6)
    start = int.from_bytes(index[:3], "big")
    return read(start, max(0, int.from_bytes(index[3:], "big") - start))
