"""What Cup Jam saves: levels cleared (2 bytes), a zero, each booster's charges, and each level's stars."""

from tapdeck.games.cups.modes import BOOSTER_LEVELS, BOOSTER_NAMES, FIRST_CHARGES, LEVELS, MAX_CHARGES

_GIFT_LEVELS = 5
_STARS_AT = 7
_KNOWN_BYTES = _STARS_AT + LEVELS // 4  # later versions only add to the end


class Progress:
    def __init__(self, saved: bytes) -> None:
        data = saved + bytes(_KNOWN_BYTES)
        self.cleared = min(data[0] << 8 | data[1], LEVELS)
        self.charges = bytearray([min(count, MAX_CHARGES) for count in data[3:_STARS_AT]])
        self._stars = bytearray(data[_STARS_AT:_KNOWN_BYTES])  # two bits a level
        self._rest = saved[_KNOWN_BYTES:]

    def as_bytes(self) -> bytes:
        head = bytes([self.cleared >> 8, self.cleared & 255, 0]) + bytes(self.charges)
        return head + (bytes(self._stars) + self._rest if self._rest else bytes(self._stars).rstrip(b"\0"))

    def stars(self, first: int, last: int) -> int:
        """Those won on these levels, together."""
        total = 0
        for at in range(first - 1, last):
            total += self._stars[at >> 2] >> 2 * (at & 3) & 3
        return total

    def rate(self, level: int, stars: int) -> bool:
        """Keep a level's stars if they are its best, and say whether they were."""
        gain = stars - self.stars(level, level)
        if gain > 0:
            self._stars[(level - 1) >> 2] += gain << 2 * ((level - 1) & 3)
        return gain > 0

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
