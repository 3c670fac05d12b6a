"""`tapdeck levels validate`: balance first, then the solver."""

import json
import sys
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tapdeck.games.cups.cursor import BUNCH, MAX_TAPS
from tapdeck.games.cups.level import Level
from tapdeck_tools.errors import printable
from tapdeck_tools.levels import files, folders, solver
from tapdeck_tools.levels.design import Design
from tapdeck_tools.progress import progress

DEFAULT_SECONDS = 20  # for one level
_TELL_EVERY = 100  # positions
VERDICTS = {True: "winnable", False: "provably not winnable", None: "gave up"}


def _some(count: int | None, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


@dataclass
class Findings:
    """The figures are those of the solution found, which need not be the shortest."""

    level: int
    name: str
    balanced: bool
    balance: dict[str, dict[str, int]]
    playable: bool  # it balances and fits the screen
    winnable: bool | None = False
    verdict: str = "unbalanced"
    positions: int = 0
    moves: int | None = None
    taps: int | None = None
    peak_pegs: int | None = None
    choices: int | None = None
    solution: list[tuple[int, int]] = field(default_factory=list)  # row and column, from 0
    warnings: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return self.playable and bool(self.winnable)

    def sentence(self) -> str:
        too_large = self.balanced and not self.playable
        return f"{'cannot be played; by the rules alone, ' * too_large}{self._outcome()}"

    def _outcome(self) -> str:
        if self.winnable:
            return (
                f"winnable in {_some(self.moves, 'move')} ({_some(self.taps, 'tap')}), "
                f"peak peg use {self.peak_pegs}, a real choice in {_some(self.choices, 'turn')}"
            )
        if self.balanced:
            return self.verdict + (f" after {_some(self.positions, 'position')}" if self.positions else "")
        wrong = {colour: it for colour, it in self.balance.items() if it["cups"] != it["capacity"]}
        return "unbalanced: " + "; ".join(
            f"{colour} has {it['cups']} cups for a capacity of {it['capacity']}"
            for colour, it in wrong.items()
        )


def examine(
    design: Design, limit: int, seconds: float, tell: Callable[[int], None] | None = None
) -> Findings:
    """The search gives up after `limit` positions or `seconds`. `tell` hears how many it has tried."""
    deadline = time.monotonic() + seconds

    def patience(positions: int) -> bool:
        if tell:
            tell(positions)
        return time.monotonic() < deadline

    balance = {colour: {"cups": cups, "capacity": room} for colour, (cups, room) in design.balance().items()}
    found = Findings(design.number, design.name, not design.imbalance(), balance, not design.obstacle())
    level = design.level()
    places = [(row, column) for row, cells in enumerate(design.rows) for column in range(len(cells))]
    for row, column in (places[cell] for cell in _never_revealed(level)):
        found.warnings.append(f"nothing can reveal the mystery stack in row {row + 1}, cell {column + 1}")
    idle_locks, dead_locks = _odd_locks(design)
    found.warnings += dead_locks
    hopeless = bool(found.warnings)  # proof enough, where a search of a large pile would give up
    found.warnings += idle_locks + files.misspelt(design)
    if not found.balanced:
        return found
    if cause := design.obstacle():
        found.warnings.append(f"the game cannot play it: {cause}")
    answer = solver.Answer(False, [], 0) if hopeless else solver.solve(level, limit, patience)
    found.winnable = answer.winnable
    found.verdict = VERDICTS[answer.winnable]
    found.positions = answer.positions
    if answer.winnable:
        walk = solver.walk(level, answer.cells)
        found.moves, found.peak_pegs, found.choices = len(answer.cells), walk.peak_pegs, walk.choices
        found.taps = sum(map(_presses, walk.places, walk.counts))
        found.solution = [places[cell] for cell in answer.cells]
    if answer.needs_stick:
        found.warnings.append(
            "it can be won only with the stick: one button always chooses a group's first cell"
        )
    return found


def _presses(place: int, count: int) -> int:
    """What it takes to play one of `count` legal groups with one button, holds included."""
    return place + 1 if count <= MAX_TAPS + 1 else place // BUNCH + place % BUNCH + 2


def _never_revealed(level: Level) -> list[int]:
    near = level.neighbours()
    dark = {cell for cell, hidden in enumerate(level.mystery) if hidden}
    while lit := {cell for cell in dark if not dark.issuperset(near[cell])}:
        dark -= lit
    return sorted(dark)


def _odd_locks(design: Design) -> tuple[list[str], list[str]]:
    """Notes on the locks that open before they matter, and on those that never open."""
    idle, dead = [], []
    for slot, queue in enumerate(design.queues):
        sealed = 0  # at least this many have sealed when the tray reaches the front
        for row, tray in enumerate(queue):
            where = f"the lock on tray {row + 1} of slot {slot + 1}"
            if 0 < tray.lock <= sealed:
                idle.append(
                    f"{where} opens before it matters: {sealed} have sealed by the time it is in front"
                )
            elif tray.lock > (most := len(design.trays) - len(queue) + row):
                dead.append(f"{where} never opens: at most {most} can seal before it")
            sealed = max(sealed, tray.lock) + 1
    return idle, dead


def _gather(given: list[Path]) -> tuple[list[Path], list[str], bool]:
    """The files meant, the gaps in their numbering, and whether a whole folder has one."""
    paths, gaps = [], []
    numbers: dict[Path, list[int]] = {}
    for path in given:
        if path.is_dir():
            paths += folders.level_files(path)
            gaps += [folders.stray(path), folders.gap(path)]
        else:
            paths.append(path)
            if path.exists() and (number := files.number_of(path)):
                numbers.setdefault(path.parent, []).append(number)
    broken = any(gaps)
    gaps += [folders.gap(folder, min(some), max(some)) for folder, some in numbers.items() if len(some) > 1]
    return paths, [gap for gap in gaps if gap], broken


def _print(path: Path, found: Findings, limit: int) -> None:
    advice = ""
    if found.playable and found.winnable is None:
        advice = f"; a higher {'--limit' if found.positions >= limit else '--seconds'} may settle it"
    print(printable(f"{path}: level {found.level}: {found.sentence()}{advice}"))
    print("  cups/capacity:", *(f"{c} {it['cups']}/{it['capacity']}" for c, it in found.balance.items()))
    for warning in found.warnings:
        print(printable(f"  warning: {warning}"))


def validate(given: list[Path], limit: int, seconds: float, as_json: bool) -> bool:
    """Report on files and folders of levels. True if all are sound."""
    paths, gaps, broken = _gather(given)
    designs = [files.load(path) for path in paths]
    findings: list[Findings] = []
    with progress() as tell:

        def searching(positions: int) -> None:
            if positions % _TELL_EVERY == 0:
                done = len(findings)
                tell(f"{paths[done]} ({done + 1} of {len(paths)}): {_some(positions, 'position')} tried")

        for path, design in zip(paths, designs, strict=True):
            found = examine(design, limit, seconds, searching)
            if files.number_of(path) not in (None, design.number):
                found.warnings.append(f"levelNumber is {design.number}, but the file's name sets its place")
            findings.append(found)
    if as_json:
        print(
            json.dumps([{"file": str(path), **asdict(it)} for path, it in zip(paths, findings, strict=True)])
        )
    else:
        for path, found in zip(paths, findings, strict=True):
            _print(path, found, limit)
        if len(paths) > 1:
            print(f"{sum(it.passed for it in findings)} of {len(paths)} levels can be played and won.")
    for gap in gaps:
        print(printable(gap), file=sys.stderr)
    return not broken and all(it.passed for it in findings)
