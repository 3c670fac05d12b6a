"""Records a run's inputs as runs of repeats, in a fixed buffer and without allocating."""

# A number is any count of the 21 middle characters and then one of the first 40. "z" announces a
# change of input other than the one button; docs/tapes.md has the grammar.
DIGITS = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
MAX_STEPS = 216000  # one hour


class Recorder:
    """Writes `size` bytes at most: into `spare`, which is used like a bytearray, if that is long enough."""

    def __init__(self, size: int = 2048, spare: "bytearray | None" = None) -> None:
        self._buffer = spare if spare and len(spare) >= size else bytearray(size)
        self._size = size
        self._used = 0
        self._keys = 0
        self._since = 0
        self.steps = 0
        self.full = False

    def add(self, keys: int) -> None:
        if keys != self._keys:
            if self._used + 20 > self._size:  # room for this change and the last run
                self.full = True
            else:
                self._used = self._put(self._used, self.steps - self._since)
                if keys ^ self._keys != 1:
                    self._buffer[self._used] = 122
                    self._used = self._put(self._used + 1, keys ^ self._keys)
            self._keys = keys
            self._since = self.steps
        if self.steps < MAX_STEPS:
            self.steps += 1
        else:
            self.full = True

    def _put(self, at: int, number: int) -> int:
        while number >= 40:
            number -= 40
            self._buffer[at] = DIGITS[40 + number % 21]
            number //= 21
            at += 1
        self._buffer[at] = DIGITS[number]
        return at + 1

    def inputs(self) -> "str | None":
        """The inputs so far as a tape holds them, or None if they did not fit."""
        if self.full:
            return None
        return str(self._buffer[: self._put(self._used, self.steps - self._since)], "utf-8")
