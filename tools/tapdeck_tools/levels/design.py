"""A level as its designer sees it, and the record that the board reads."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from tapdeck.games.cups.level import INK, LIMITS, LOCK, PALETTE, SIZE, Level

NAME_BYTES = 40
MAX_LEVELS = 9999
_TOO_LARGE = (
    "boardColors: the screen holds {} rows",
    "boardColors: the screen holds a pile {} half cells wide",
    "trayColumns: the screen holds {} slots",
    "trayRows: the game takes {} trays a queue",
    "bufferSlotCount: the screen holds {} pegs",
    "trayCapacities, trayLocks or pegCapacity: the screen counts to {}",
)


@dataclass(frozen=True)
class Cell:
    """A stack, or with no colour a cut-out."""

    colour: str = ""
    cups: int = 0
    mystery: bool = False


@dataclass(frozen=True)
class Tray:
    colour: str
    capacity: int
    lock: int = 0


@dataclass
class Design:
    """The defaults here are those of a level file."""

    rows: list[list[Cell]]
    queues: list[list[Tray]]
    number: int = 1
    name: str = ""
    depth: int = 1
    dimple_rows: int = 2
    dimple_columns: int = 3
    pegs: int = 3
    peg_cups: int = 6
    rim_only: int = 0
    shuffles: int = 1
    extra_pegs: int = 1
    unknown: dict[str, object] = field(default_factory=dict)  # other tools' fields, kept when saving

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row]

    @property
    def trays(self) -> list[Tray]:
        return [tray for queue in self.queues for tray in queue]

    def fill(self, cells: list[Cell]) -> None:
        """Replace the pile's cells, given in reading order."""
        rest = iter(cells)
        self.rows = [[next(rest) for _ in row] for row in self.rows]

    def balance(self) -> dict[str, tuple[int, int]]:
        """For each colour in use: its cups, and the capacity of its trays."""
        cups: Counter[str] = Counter()
        room: Counter[str] = Counter()
        for cell in self.cells:
            cups[cell.colour] += cell.cups
        for tray in self.trays:
            room[tray.colour] += tray.capacity
        return {colour: (cups[colour], room[colour]) for colour in PALETTE if cups[colour] or room[colour]}

    def imbalance(self) -> str:
        """The colours that do not balance, in words; empty if all do."""
        return "; ".join(
            f"{colour} has {cups} cups for a capacity of {room}"
            for colour, (cups, room) in self.balance().items()
            if cups != room
        )

    def obstacle(self) -> str:
        """Why the game cannot play this level; empty if it can."""
        if unbalanced := self.imbalance():
            return f"the level is unbalanced: {unbalanced}"
        if not any(cell.cups for cell in self.cells):
            return "the pile has no cups"
        over = self.level().misfit()
        return "; ".join(text.format(LIMITS[at]) for at, text in enumerate(_TOO_LARGE) if over >> at & 1)

    def record(self, solution: Sequence[int] = (), mirrored: Sequence[int] = ()) -> bytes:
        head = [self.pegs, self.peg_cups, self.rim_only, self.shuffles, self.extra_pegs]
        head += [self.dimple_rows, self.dimple_columns, self.depth, len(self.rows), len(self.queues)]
        out = bytearray([*head, *map(len, self.rows), *map(len, self.queues)])
        for cell in self.cells:
            out += bytes([ord(cell.colour.lower() if cell.mystery else cell.colour or "."), cell.cups])
        for tray in self.trays:
            out += bytes([ord(tray.colour), tray.capacity, tray.lock])
        name = self.name.encode(errors="replace")[:NAME_BYTES].decode(errors="ignore").encode()
        for part in (name, solution, mirrored):
            out += bytes([len(part), *part])
        return bytes(out)

    def level(self, mirror: bool = False) -> Level:
        return Level(self.record(), mirror)


def letter(ink: int) -> str:
    return chr(ink & INK | 64) if ink else ""


def from_record(record: bytes, number: int) -> Design:
    level = Level(record)
    cells = map(Cell, map(letter, level.inks), level.cups, map(bool, level.mystery))
    trays = (Tray(letter(tray), tray >> SIZE & 255, tray >> LOCK) for tray in level.trays)
    return Design(
        rows=[[next(cells) for _ in range(length)] for length in level.lengths],
        queues=[[next(trays) for _ in range(length)] for length in level.queues],
        number=number,
        name=level.name,
        depth=level.depth,
        dimple_rows=level.dimple_rows,
        dimple_columns=level.dimple_columns,
        pegs=level.pegs,
        peg_cups=level.peg_cups,
        rim_only=level.rim_only,
        shuffles=level.shuffles,
        extra_pegs=level.extra_pegs,
    )
