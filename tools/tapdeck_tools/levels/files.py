"""One level as JSON: reading it leniently, naming real mistakes, and writing it."""

import json
import re
from difflib import get_close_matches
from itertools import zip_longest
from pathlib import Path

from tapdeck.games.cups.level import PALETTE
from tapdeck_tools.errors import BadInput
from tapdeck_tools.levels.design import Cell, Design, Tray
from tapdeck_tools.text import read as read_text

FORMAT = 1
MAX_SIDE = 32
MAX_SLOTS = 8
MAX_COUNT = 255
# The whole-number fields: the Design attribute that each sets, and its range.
NUMBERS = {
    "defaultStackDepth": ("depth", 1, MAX_COUNT),
    "trayDimpleRows": ("dimple_rows", 1, MAX_COUNT),
    "trayDimpleColumns": ("dimple_columns", 1, MAX_COUNT),
    "bufferSlotCount": ("pegs", 0, MAX_COUNT),
    "pegCapacity": ("peg_cups", 0, MAX_COUNT),
    "accessMode": ("rim_only", 0, 1),
    "shuffleCount": ("shuffles", 0, MAX_COUNT),
    "extraSlotCount": ("extra_pegs", 0, MAX_COUNT),
}
_OPTIONAL = (
    *NUMBERS,
    *("levelNumber", "levelName", "boardStacks", "boardMystery"),
    *("trayRows", "trayColumns", "trayCapacities", "trayLocks"),
)
_BLANK = ". -_"
_NAME = re.compile(r"level_([0-9]{1,9})\.json", re.IGNORECASE)


class _Fields:
    """One file's JSON object. A field is removed as it is read, which leaves the unknown ones."""

    def __init__(self, path: Path, values: dict[str, object]) -> None:
        self.path = path
        self.rest = values

    def mistake(self, field: str, cause: str) -> BadInput:
        return BadInput(f"{self.path}: {field}: {cause}")

    def take(self, field: str) -> object:
        spellings = [key for key in self.rest if key.strip().lower() == field.lower()]
        if len(spellings) > 1:
            raise self.mistake(field, "it is given twice")
        return self.rest.pop(spellings[0]) if spellings else None

    def whole(self, field: str, value: object, low: int, high: int) -> int:
        if isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", value):
            value = int(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
            raise self.mistake(field, f"{json.dumps(value)[:30]} is not a whole number from {low} to {high}")
        return value

    def number(self, field: str, default: int, low: int, high: int) -> int:
        value = self.take(field)
        return default if value is None else self.whole(field, value, low, high)

    def lines(self, field: str, most: int, required: bool = False) -> list[str]:
        value = self.take(field)
        if isinstance(value, str):
            value = value.splitlines()
        if value is None or value == []:
            if required:
                raise self.mistake(field, "it is missing; give a string for each row")
            return []
        if not isinstance(value, list):
            raise self.mistake(field, "it must be a list with a string for each row")
        for row, line in enumerate(value, 1):
            if line is not None and not isinstance(line, str):
                raise self.mistake(field, f"row {row} must be a string, in quotes")
        lines = [(line or "").rstrip() for line in value]
        while lines and not lines[-1]:
            lines.pop()
        if len(lines) > most:
            raise self.mistake(field, f"it has {len(lines)} rows, and at most {most} fit")
        return lines

    def colour(self, field: str, row: int, char: str) -> str:
        if not char.isascii() or char.upper() not in PALETTE:
            raise self.mistake(field, f"row {row}: '{char}' is not a colour; use {' '.join(PALETTE)} or '.'")
        return char.upper()


def _pile(fields: _Fields, depth: int) -> list[list[Cell]]:
    colours = fields.lines("boardColors", MAX_SIDE, required=True)
    counts = fields.lines("boardStacks", len(colours))
    secrets = fields.lines("boardMystery", len(colours))
    rows = []
    for row, (line, digits, marks) in enumerate(zip_longest(colours, counts, secrets, fillvalue=""), 1):
        if " " in line:  # laid out with spaces to look like a honeycomb
            if " " in line.strip() and any(len(word) > 1 for word in line.split()):
                raise fields.mistake("boardColors", f"row {row} is spaced unevenly; a cut-out is '.'")
            line, digits, marks = (text.replace(" ", "") for text in (line, digits, marks))
        if not 1 <= len(line) <= MAX_SIDE:
            raise fields.mistake("boardColors", f"row {row} has {len(line)} cells; 1 to {MAX_SIDE} fit")
        for field, text in (("boardStacks", digits), ("boardMystery", marks)):
            if len(text) > len(line):
                raise fields.mistake(field, f"row {row} has {len(text)} cells, boardColors {len(line)}")
        cells = []
        for char, digit, mark in zip_longest(line, digits, marks, fillvalue="."):
            if digit not in _BLANK + "0123456789":
                raise fields.mistake("boardStacks", f"row {row}: '{digit}' is not a digit or '.'")
            if mark not in _BLANK + "0?1":
                raise fields.mistake("boardMystery", f"row {row}: '{mark}' is not '?' or '.'")
            colour = "" if char == "." else fields.colour("boardColors", row, char)
            cups = depth if digit in _BLANK else int(digit)
            cells.append(Cell(colour, cups, mark in "?1") if colour and cups else Cell())
        rows.append(cells)
    if not any(cell.cups for cells in rows for cell in cells):
        raise fields.mistake("boardColors", "the pile has no cups")
    return rows


def _by_slot(fields: _Fields, field: str, rows: int, slots: int, low: int) -> dict[tuple[int, int], int]:
    values = {}
    for row, line in enumerate(fields.lines(field, rows)):
        for slot, text in enumerate(line.split(",")):
            if text.strip(_BLANK):
                if slot >= slots:
                    raise fields.mistake(field, f"row {row + 1} has more values than the {slots} slots")
                values[row, slot] = fields.whole(f"{field}: row {row + 1}", text, low, MAX_COUNT)
    return values


def _queues(fields: _Fields, capacity: int) -> list[list[Tray]]:
    boxes = fields.lines("trayBoxes", MAX_COUNT, required=True)
    depth = fields.number("trayRows", len(boxes), 1, MAX_COUNT)
    if depth != len(boxes):
        raise fields.mistake("trayRows", f"it is {depth}, but trayBoxes has {len(boxes)} rows")
    slots = fields.number("trayColumns", min(max([2, *map(len, boxes)]), MAX_SLOTS), 1, MAX_SLOTS)
    sizes = _by_slot(fields, "trayCapacities", depth, slots, 0)
    locks = _by_slot(fields, "trayLocks", depth, slots, 0)
    queues: list[list[Tray]] = [[] for _ in range(slots)]
    for row, line in enumerate(boxes):
        if len(line) > slots:
            raise fields.mistake("trayBoxes", f"row {row + 1} has {len(line)} trays for {slots} slots")
        for slot, char in enumerate(line):
            if char not in _BLANK:
                size = sizes.get((row, slot), capacity)
                if not size:
                    raise fields.mistake("trayCapacities", f"row {row + 1}: a tray must hold at least 1 cup")
                colour = fields.colour("trayBoxes", row + 1, char)
                queues[slot].append(Tray(colour, size, locks.get((row, slot), 0)))
    return queues


def _object(path: Path) -> dict[str, object]:
    def once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
        values: dict[str, object] = {}
        for key, value in pairs:
            if key in values and values[key] != value:
                raise BadInput(f"{path}: {key}: it is given twice")
            values[key] = value
        return values

    try:
        values = json.loads(read_text(path), object_pairs_hook=once_each)
    except json.JSONDecodeError as error:
        raise BadInput(f"{path}: line {error.lineno}, column {error.colno}: not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise BadInput(f"{path}: not a level: a number is too long or the nesting too deep") from None
    if not isinstance(values, dict):
        raise BadInput(f"{path}: not a level: the file must hold one JSON object")
    return values


def number_of(path: Path) -> int | None:
    match = _NAME.fullmatch(path.name)
    return int(match[1]) if match else None


def load(path: Path) -> Design:
    """Read one level file. Raises BadInput with the file, the field and the cause."""
    fields = _Fields(path, _object(path))
    if fields.number("formatVersion", FORMAT, 1, 1 << 30) > FORMAT:
        raise fields.mistake("formatVersion", "the level is from a newer version: update Tapdeck")
    design = Design([], [], fields.number("levelNumber", number_of(path) or 1, 1, 1 << 30))
    name = fields.take("levelName")
    if isinstance(name, list | dict):
        raise fields.mistake("levelName", "it must be a string")
    design.name = "" if name is None else str(name).encode(errors="replace").decode()
    for field, (attribute, low, high) in NUMBERS.items():
        setattr(design, attribute, fields.number(field, getattr(design, attribute), low, high))
    if design.pegs and not design.peg_cups:
        raise fields.mistake("pegCapacity", "a peg must hold at least 1 cup")
    design.peg_cups = design.peg_cups or 1
    capacity = design.dimple_rows * design.dimple_columns
    if capacity > MAX_COUNT:
        raise fields.mistake("trayDimpleRows", f"a tray would hold {capacity} cups; the most is {MAX_COUNT}")
    design.rows = _pile(fields, design.depth)
    design.queues = _queues(fields, capacity)
    design.unknown = fields.rest
    return design


def misspelt(design: Design) -> list[str]:
    """A note for each unknown field that is nearly a known one, whose default would then be in force."""
    known = {field.lower(): field for field in _OPTIONAL}
    return [
        f"the field {key} is ignored: is it meant to be {known[near]}?"
        for key in design.unknown
        for near in get_close_matches(key.lower(), known, 1, 0.85)
    ]


def dumps(design: Design) -> str:
    usual = design.dimple_rows * design.dimple_columns
    trays = list(zip_longest(*design.queues)) or [(None,) * len(design.queues)]
    values: dict[str, object] = {
        "formatVersion": FORMAT,
        "levelNumber": design.number,
        "levelName": design.name,
        "boardColors": ["".join(cell.colour or "." for cell in row) for row in design.rows],
        # More than nine cups can only have come from the default depth.
        "boardStacks": ["".join(str(c.cups) if 0 < c.cups < 10 else "." for c in row) for row in design.rows],
    }
    if any(cell.mystery for cell in design.cells):
        values["boardMystery"] = ["".join("?" if cell.mystery else "." for cell in r) for r in design.rows]
    values["trayRows"] = len(trays)
    values["trayColumns"] = len(design.queues)
    values["trayBoxes"] = ["".join(tray.colour if tray else "." for tray in row) for row in trays]
    if any(tray.capacity != usual for tray in design.trays):
        values["trayCapacities"] = [
            ",".join(str(tray.capacity) if tray and tray.capacity != usual else "" for tray in row)
            for row in trays
        ]
    if any(tray.lock for tray in design.trays):
        values["trayLocks"] = [",".join(str(t.lock) if t and t.lock else "" for t in row) for row in trays]
    values |= {field: getattr(design, attribute) for field, (attribute, _, _) in NUMBERS.items()}
    return json.dumps(values | design.unknown, indent=2) + "\n"


def load_playable(path: Path) -> Design:
    design = load(path)
    if cause := design.obstacle():
        raise BadInput(f"{path}: {cause}")
    return design
