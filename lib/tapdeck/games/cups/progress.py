"""What Cup Jam saves: levels cleared (2 bytes), auto-scan, and each booster's charges."""

from tapdeck.games.cups.modes import BOOSTER_LEVELS, BOOSTER_NAMES, FIRST_CHARGES, LEVELS, MAX_CHARGES

_GIFT_LEVELS = 5
_KNOWN_BYTES = 7  # later versions only add to the end


class Progress:
    def __init__(self, saved: bytes) -> None:
        data = saved + bytes(_KNOWN_BYTES)
        self.cleared = min(data[0] << 8 | data[1], LEVELS)
        self.scanning = bool(data[2] & 1)
        self.charges = bytearray([min(count, MAX_CHARGES) for count in data[3:_KNOWN_BYTES]])
        self._rest = saved[_KNOWN_BYTES:]

    def as_bytes(self) -> bytes:
        return (
            bytes([self.cleared >> 8, self.cleared & 255, self.scanning]) + bytes(self.charges) + self._rest
        )

    def advance(self) -> str:
        """Note one more level cleared. Returns what it earned, in words."""
        self.cleared += 1
        news = ""
        for at, level in enumerate(BOOSTER_LEVELS):
            if self.cleared + 1 == level:
                self.charges[at] = FIRST_CHARGES
                return "New booster: " + BOOSTER_NAMES[at]
            due = self.cleared % (_GIFT_LEVELS * len(BOOSTER_LEVELS)) == _GIFT_LEVELS * at
            if due and self.cleared >= level and self.charges[at] < MAX_CHARGES:
                self.charges[at] += 1
                news = "+1 " + BOOSTER_NAMES[at]
        return "You have cleared them all!" if self.cleared == LEVELS else news
