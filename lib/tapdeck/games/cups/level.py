"""Reads a level from its record. docs/levels.md has the layout."""

PALETTE = "RGBYOPCWMKNLT"
INK = 31  # an ink is a colour's letter & INK, so A is 1; 0 is no colour
# A tray is one integer: ink | room << ROOM | capacity << SIZE | lock << LOCK, each up to 255.
ROOM = 5
SIZE = 13
LOCK = 21

# What the screen has room for. The rules and the solver take larger levels.
# Rows; the pile's width in half cells; slots; trays in a queue; pegs; any capacity or lock.
MAX_PEGS = 6
LIMITS = (7, 15, 2, 40, MAX_PEGS, 99)


def row_starts(lengths: "bytes | list[int]") -> "list[int]":
    """Each row's left edge in half cells. The shorter of two rows is further right; else the odd one."""
    starts = [0]
    for row in range(1, len(lengths)):
        change = lengths[row] - lengths[row - 1]
        starts.append(starts[-1] + (1 if change < 0 or (change == 0 and row & 1) else -1))
    least = min(starts)
    return [start - least for start in starts]


class Level:
    """A level as it starts. Cells count in reading order, cut-outs included.

    `swap` gives, for each colour of PALETTE in turn, the letter to use instead.
    """

    def __init__(self, record: bytes, mirror: bool = False, swap: bytes = b"") -> None:
        self._record = record
        self._at = 0
        self._swap = swap
        head = self._take(10)
        self.pegs, self.peg_cups, self.rim_only, self.shuffles, self.extra_pegs = head[:5]
        self.dimple_rows, self.dimple_columns, self.depth = head[5:8]
        self.lengths = self._take(head[8])
        self.queues = self._take(head[9])
        if not self.lengths or not min(self.lengths) or not self.queues:
            raise ValueError("the level is damaged: it is empty")
        self._read_pile(mirror)
        self.trays: "list[int]" = []
        for _ in range(sum(self.queues)):
            letter, size, lock = self._take(3)
            self.trays.append(self._ink(letter) | size << ROOM | size << SIZE | lock << LOCK)
        self.name = self._take(self._take(1)[0]).decode()
        # For each turn of a winning game, which legal group to play, counted from 0.
        self.solution = self._take(self._take(1)[0])
        mirrored = self._take(self._take(1)[0])
        if mirror:
            self.solution = mirrored
        self._record = b""

    def _take(self, size: int) -> bytes:
        self._at += size
        if self._at > len(self._record):
            raise ValueError("the level is damaged: it is cut off")
        return self._record[self._at - size : self._at]

    def _ink(self, letter: int) -> int:
        place = PALETTE.find(chr(letter & INK | 64))
        if place < 0:
            raise ValueError("the level has a colour that this version lacks")
        return (self._swap[place] if place < len(self._swap) else letter) & INK

    def _read_pile(self, mirror: bool) -> None:
        starts = row_starts(self.lengths)
        self.halves = 0
        for row, length in enumerate(self.lengths):
            self.halves = max(self.halves, starts[row] + 2 * length)
        self.inks = bytearray()
        self.cups = bytearray()
        self.mystery = bytearray()
        self.xs = bytearray()  # in half cells
        self.ys = bytearray()
        for row, length in enumerate(self.lengths):
            cells = self._take(2 * length)
            start = self.halves - starts[row] - 2 * length if mirror else starts[row]
            for column in range(length):
                at = 2 * (length - 1 - column if mirror else column)
                self.inks.append(self._ink(cells[at]) if cells[at + 1] else 0)
                self.cups.append(cells[at + 1])
                self.mystery.append(cells[at] >> 5 & 1 if cells[at + 1] else 0)  # lower case
                self.xs.append(start + 2 * column)
                self.ys.append(row)

    def neighbours(self) -> "list[tuple[int, ...]]":
        """For each cell, the stacks that touch it at the start."""
        stacks = {}
        for cell, cups in enumerate(self.cups):
            if cups:
                stacks[self.ys[cell] << 9 | self.xs[cell]] = cell
        near = []
        for cell in range(len(self.cups)):
            here = self.ys[cell] << 9 | self.xs[cell]
            near.append(
                tuple([stacks[here + d] for d in (-513, -511, -2, 2, 511, 513) if here + d in stacks])
            )
        return near

    def misfit(self) -> int:
        """0 if the screen can show this level; else a bit for each of the six limits that it is over."""
        most = self.peg_cups
        for tray in self.trays:
            most = max(most, tray >> SIZE & 255 or 255, tray >> LOCK)
        sizes = len(self.lengths), self.halves, len(self.queues), max(self.queues), self.pegs, most
        return sum([(sizes[at] > LIMITS[at]) << at for at in range(6)])
