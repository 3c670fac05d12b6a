"""The levels being edited, and every change that can be made to them. It knows no window."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from tapdeck.games.cups.level import LIMITS, MAX_PEGS
from tapdeck_emulator import atomic
from tapdeck_tools.errors import BadInput
from tapdeck_tools.levels import files, folders
from tapdeck_tools.levels.design import MAX_LEVELS, Cell, Design, Tray

MAX_ROWS = MAX_CELLS = LIMITS[0]
MAX_QUEUE = LIMITS[3]
MAX_NUMBER = LIMITS[5]
# What the editor calls each property, and its range.
PROPERTIES = {
    "pegs": ("Pegs", 0, MAX_PEGS),
    "peg_cups": ("Cups a peg", 1, MAX_NUMBER),
    "rim_only": ("Outside in", 0, 1),
    "depth": ("New stack", 1, 9),
    "dimple_rows": ("Tray rows", 1, 9),
    "dimple_columns": ("Tray columns", 1, 9),
    "shuffles": ("Shuffles", 0, 9),
    "extra_pegs": ("Extra pegs", 0, MAX_PEGS),
}


def starter() -> Design:
    rows = [
        [Cell(c, 2) if c != "." else Cell() for c in line] for line in ("...", ".RR.", ".BBB.", ".R..", "...")
    ]
    return Design(rows, [[Tray("R", 6)], [Tray("B", 6)]], name="New level", depth=2)


def _copy(design: Design) -> Design:
    return replace(design, rows=[[*row] for row in design.rows], queues=[[*queue] for queue in design.queues])


class Document:
    """A folder of levels, or one file. A Design here is never changed, so undo can share them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.single = path.is_file() or (path.suffix.lower() == ".json" and not path.is_dir())
        self.note = ""
        # Each file's bytes and level, as last read or written here.
        self._known = {file: (file.read_bytes(), files.load(file)) for file in self._on_disk().values()}
        if path.is_dir():
            self.note = folders.stray(path)
            if gap := folders.gap(path):
                self.note = f"There is {gap.removeprefix(f'{path}: ')}. Saving renumbers the levels."
        self.designs = [design for _, design in self._known.values()] or [starter()]
        self._saved = self.designs
        self.at = 0
        self._undo: list[tuple[list[Design], int]] = []
        self._redo: list[tuple[list[Design], int]] = []

    @property
    def design(self) -> Design:
        return self.designs[self.at]

    @property
    def unsaved(self) -> bool:
        return self.designs != self._saved

    def _on_disk(self) -> dict[int, Path]:
        """The files, by their place in the list from 1."""
        if not self.path.exists():
            return {}
        return {1: self.path} if self.single else folders.numbered(self.path)

    def number(self, at: int) -> int:
        return self.design.number if self.single else at + 1

    def _become(self, designs: list[Design], at: int) -> None:
        if designs != self.designs:
            self._undo.append((self.designs, self.at))
            self._redo.clear()
            self.designs = designs
        self.at = at

    @contextmanager
    def change(self) -> Iterator[Design]:
        """A copy of the level to alter, which then takes its place as one step of undo."""
        design = _copy(self.design)
        yield design
        self._become([*self.designs[: self.at], design, *self.designs[self.at + 1 :]], self.at)

    @contextmanager
    def continuing(self, start: list[Design]) -> Iterator[None]:
        """Let a change join the last step of undo, if that began from the levels `start`."""
        steps = len(self._undo)
        yield
        if steps and self._undo[steps - 1][0] is start:
            del self._undo[steps:]

    def undo(self) -> None:
        if self._undo:
            self._redo.append((self.designs, self.at))
            self.designs, self.at = self._undo.pop()

    def redo(self) -> None:
        if self._redo:
            self._undo.append((self.designs, self.at))
            self.designs, self.at = self._redo.pop()

    def add(self, duplicate: bool = False) -> None:
        if self.single or len(self.designs) >= MAX_LEVELS:
            raise BadInput("There is no room for another level: open a folder to edit several.")
        after = self.at + 1
        self._become(
            [*self.designs[:after], self.design if duplicate else starter(), *self.designs[after:]], after
        )

    def delete(self) -> None:
        if len(self.designs) == 1:
            raise BadInput("The last level cannot be deleted.")
        self._become(
            self.designs[: self.at] + self.designs[self.at + 1 :], min(self.at, len(self.designs) - 2)
        )

    def move(self, by: int) -> None:
        if 0 <= (to := self.at + by) < len(self.designs):
            designs = [*self.designs]
            designs.insert(to, designs.pop(self.at))
            self._become(designs, to)

    def paint(self, row: int, column: int, tool: str, value: str = "") -> None:
        """The tools are "colour" and "count", which take a value, "cut-out" and "mystery"."""
        with self.change() as design:
            cell = design.rows[row][column]
            if tool == "colour":
                cell = Cell(value, cell.cups or design.depth, cell.mystery)
            elif tool == "cut-out":
                cell = Cell()
            elif cell.cups:
                cell = (
                    replace(cell, cups=int(value))
                    if tool == "count"
                    else replace(cell, mystery=not cell.mystery)
                )
            design.rows[row][column] = cell

    def resize_row(self, row: int, by: int) -> None:
        with self.change() as design:
            if by > 0 and len(design.rows[row]) < MAX_CELLS:
                design.rows[row].append(Cell())
            elif by < 0 and len(design.rows[row]) > 1:
                design.rows[row].pop()

    def resize_pile(self, by: int) -> None:
        with self.change() as design:
            if by > 0 and len(design.rows) < MAX_ROWS:
                design.rows.append([Cell()] * len(design.rows[-2 if len(design.rows) > 1 else -1]))
            elif by < 0 and len(design.rows) > 1:
                design.rows.pop()

    def add_tray(self, slot: int, colour: str) -> None:
        with self.change() as design:
            design.queues += [[] for _ in range(len(design.queues), slot + 1)]
            if len(design.queues[slot]) < MAX_QUEUE:
                design.queues[slot].append(Tray(colour, design.dimple_rows * design.dimple_columns))

    def alter_tray(self, slot: int, row: int, colour: str = "", capacity: int = 0, lock: int = 0) -> None:
        """Recolour a tray, or add to its capacity or its lock."""
        with self.change() as design:
            tray = design.queues[slot][row]
            design.queues[slot][row] = Tray(
                colour or tray.colour,
                _nudged(tray.capacity, capacity, 1, MAX_NUMBER),
                _nudged(tray.lock, lock, 0, MAX_NUMBER),
            )

    def move_tray(self, slot: int, row: int, forward: bool) -> None:
        """Bring a tray one place forward, or else remove it."""
        with self.change() as design:
            tray = design.queues[slot].pop(row)
            if forward:
                design.queues[slot].insert(max(0, row - 1), tray)

    def adjust(self, name: str, by: int) -> None:
        with self.change() as design:
            setattr(design, name, _nudged(getattr(design, name), by, *PROPERTIES[name][1:]))

    def rename(self, name: str) -> None:
        with self.change() as design:
            design.name = name

    def save(self) -> None:
        """Raises BadInput, and writes nothing, if a level could not be read again or other work be lost."""
        for at, design in enumerate(self.designs):
            if not design.trays or not any(cell.cups for cell in design.cells):
                raise BadInput(f"Not saved: level {self.number(at)} needs a stack and a tray.")
            if any(cell.cups > 9 and cell.cups != design.depth for cell in design.cells):
                raise BadInput(f"Not saved: level {self.number(at)} has a stack of more than 9 cups.")
            if design.dimple_rows * design.dimple_columns > files.MAX_COUNT:
                raise BadInput(f"Not saved: level {self.number(at)} has too many tray rows and columns.")
        wanted = {at + 1: replace(design, number=self.number(at)) for at, design in enumerate(self.designs)}
        spared = self._untouched(wanted)
        if not self.single:
            folders.save_folder(self.path, self.designs, spared)
        elif not spared:
            atomic.write(self.path, files.dumps(self.design).encode())
        self._saved = self.designs
        self._known = {
            file: self._known[file] if file in spared else (file.read_bytes(), wanted[place])
            for place, file in self._on_disk().items()
            if place in wanted
        }

    def _untouched(self, wanted: dict[int, Design]) -> set[Path]:
        """The files that saving can leave alone. Raises BadInput if another was changed elsewhere."""
        spared = set()
        for place, file in self._on_disk().items():
            content, design = self._known.get(file, (None, None))
            if design and design == wanted.get(place):
                spared.add(file)
            elif file.read_bytes() != content:
                raise BadInput(f"Not saved: {file.name} was written by something else. Move it out first.")
        return spared


def _nudged(value: int, by: int, low: int, high: int) -> int:
    return max(low, min(value + by, max(high, value)))
