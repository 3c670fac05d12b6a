"""mulberry32 and the text hash, bit-exact with JavaScript.

Both work in 16-bit limbs, so no value passes 2^27 and a draw allocates nothing on a board.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    T = TypeVar("T")


def small(value: int) -> int:
    """The same number, as one that costs no heap if it is within 31 bits. This allocates.

    CircuitPython 9 keeps on the heap whatever was computed from a larger integer, such as
    `seed & 0xFFFF`, and all that is computed from that. A number read from digits has no such past.
    """
    return int(str(value))


class Rng:
    """A stream of draws from a 32-bit seed."""

    def __init__(self, seed: int) -> None:
        self._hi = small(seed >> 16 & 0xFFFF)
        self._lo = small(seed & 0xFFFF)
        self.low = 0  # the low limb of the last draw or product

    def _times(self, ah: int, al: int, bh: int, bl: int) -> int:
        # A 16 x 16-bit product would overflow a small int, so one factor goes in by bytes.
        b0 = bl & 255
        b1 = bl >> 8
        mid = al * b1
        low = al * b0 + ((mid & 255) << 8)
        self.low = low & 0xFFFF
        top = (ah * b1 + al * (bh >> 8) & 255) << 8
        return (low >> 16) + (mid >> 8) + ah * b0 + al * (bh & 255) + top & 0xFFFF

    def next16(self) -> int:
        """Draw once and return the high 16 bits. The other 16 are in `low`."""
        lo = self._lo + 0x79F5
        self._hi = hi = self._hi + 0x6D2B + (lo >> 16) & 0xFFFF
        self._lo = lo = lo & 0xFFFF
        hi = self._times(hi ^ hi >> 15, lo ^ (hi << 1 | lo >> 15) & 0xFFFF, hi, lo | 1)
        lo = self.low
        top = self._times(hi ^ hi >> 7, lo ^ (hi << 9 | lo >> 7) & 0xFFFF, hi, lo | 61)
        carry = lo + self.low
        hi ^= hi + top + (carry >> 16) & 0xFFFF
        lo ^= carry & 0xFFFF
        self.low = lo ^ (hi << 2 | lo >> 14) & 0xFFFF
        return hi ^ hi >> 14

    def next32(self) -> int:
        """Draw once, as an unsigned 32-bit integer. This allocates: keep it out of `step`."""
        return self.next16() << 16 | self.low

    def below(self, n: int) -> int:
        """Draw once: floor(draw * n / 2^32), so 0..n-1, for n in 1..16383."""
        if not 0 < n < 16384:
            raise ValueError("below(n) needs n in 1..16383")
        return self.next16() * n + (self.low * n >> 16) >> 16

    def between(self, low: int, high: int) -> int:
        """Draw once: low..high, both included."""
        return low + self.below(high - low + 1)

    def shuffle(self, items: "list[T] | bytearray") -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]  # type: ignore[assignment]  # one container, one type


def hash_text(text: str) -> int:
    """32-bit FNV-1a over UTF-16 code units, then the murmur3 finalizer."""
    limbs = Rng(0)
    hi = 0x811C
    limbs.low = 0x9DC5
    for char in text:
        unit = ord(char)
        if unit > 0xFFFF:
            hi = limbs._times(hi, limbs.low ^ 0xD7C0 + (unit >> 10), 0x0100, 0x0193)
            unit = 0xDC00 | unit & 1023
        hi = limbs._times(hi, limbs.low ^ unit, 0x0100, 0x0193)
    hi = limbs._times(hi, limbs.low ^ hi, 0x85EB, 0xCA6B)
    lo = limbs.low
    hi = limbs._times(hi ^ hi >> 13, lo ^ (hi << 3 | lo >> 13) & 0xFFFF, 0xC2B2, 0xAE35)
    return hi << 16 | limbs.low ^ hi
