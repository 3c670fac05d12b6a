"""What the island is estimated to cost on a PyGamer, measured on the console's own screen."""

import itertools
import re
import subprocess
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from statistics import fmean

from tapdeck.island.world import COLUMNS
from tapdeck_emulator.drive import shipped
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench.callgrind import find_valgrind
from tapdeck_tools.measure.meter import budgets, prices
from tapdeck_tools.measure.meter.surface import PricedSurface
from tapdeck_tools.measure.meter.tally import Tally

APPEARS_MS = 5000
FRAME_MS = 100
# Of the 365 dates from 2026-12-25, ranked by counts on CPython: the slowest ravine and volcano to make,
# the busiest frame and the fullest close-up. The hour has a whole day to catch up with, lamps, a crowd at
# the fire, and a tick about to turn. In the last moment all twelve set out on their long walk home.
MOMENTS = (
    *(datetime(2027, month, day, 20, 54, 30) for month, day in ((2, 23), (8, 21), (10, 13), (6, 19))),
    datetime(2027, 6, 19, 20, 25),
)

_LINE_MS = 0.62  # to compile: the least that a module is charged
_POLL_MS = 0.3  # an allowance for the driver, at each look at the keys and the serial port
_CLOCK = ("firmware.drivers.circuitpython.system", "firmware.drivers.circuitpython.clock_chips")
_VISIT_MS = 36_000  # the whole island, a close-up, and into the next tick
_FRAME_STEP_MS = 300  # everyone who walks still moves in every frame
_NATIVE_HEAP = "400k"
_FILES = {"probe.py": Path(__file__).with_name("probe.py")}

_BOOT = """
import gc, probe
from firmware.console import Console
from tapdeck.canvas import Canvas
board = probe.{board}
console = Console(board, Canvas(board))
console.shift_s = console.offset_min = 0
console.wake = "menu"
"""
VISIT = _BOOT + "board.mark()\nfrom firmware.screens.island import run\nrun(console)\n"
# The island is always reached through these screens, whose names stay in the heap.
_CONSOLE = """
import firmware.screens.boot, firmware.screens.today, firmware.screens.title, firmware.screens.menu
console.sweep()
screen = pieces = before = None
now = [{ms}]
def work(count):
    for _ in range(count):
        if next(pieces) > 0:
            return
def watch(ms):
    for _ in range(ms // 100):
        now[0] += 100
        while next(pieces) < 0:
            pass
"""
_START = """
import firmware.screens.island as screen, tapdeck.island.visit
pieces = tapdeck.island.visit.pieces(console.canvas, {day}, now, screen.release)
"""
_GARBAGE = "before = gc.mem_alloc()\nwatch({ms})\nprint(gc.mem_alloc() - before)"


@dataclass(frozen=True)
class Figures:
    """Times are estimates, and each figure but the mean is the worst over the moments."""

    appears_ms: float  # from being asked for to the first finished frame
    frame_ms_mean: float
    frame_ms_p99: float
    frame_ms_worst: float  # the longest time between two looks at the keys, with a collection
    heap_bytes: int
    garbage_bytes: float  # a frame, within a view
    stack_bytes: int

    def misses(self) -> list[str]:
        """Each budget that the island is over, in words."""
        rows = [
            ("appearing", self.appears_ms, APPEARS_MS, "ms"),
            ("the worst frame", self.frame_ms_worst, FRAME_MS, "ms"),
            ("the heap", self.heap_bytes, budgets.HEAP_BYTES, "B"),
            ("garbage", self.garbage_bytes, budgets.GARBAGE_BYTES, "B a frame"),
            ("the Python stack", self.stack_bytes, budgets.STACK_BYTES, "B"),
        ]
        return [f"{what} takes {it:,g} {unit}, over {most:,g}" for what, it, most, unit in rows if it > most]


@dataclass(frozen=True)
class Piece:
    """The work between two looks at the keys."""

    ms: float
    loaded: tuple[str, ...]  # the modules that it compiled
    finished: bool  # it ended a frame, and the screen then slept


def _seconds(moment: datetime) -> int:
    return round((moment - datetime(1970, 1, 1)).total_seconds())


def _instructions(board: str) -> list[int]:
    native = vm.Native.find()
    script = VISIT.format(board="Board" + board)
    options = [
        "--tool=callgrind",
        "--dump-before=getcwd",
        "--combine-dumps=yes",
        "--callgrind-out-file=counts",
    ]
    with vm.staged(_FILES) as folder:
        command = [find_valgrind(), "-q", *options, *native.command(script, _NATIVE_HEAP)]
        done = subprocess.run(command, cwd=folder, env=native.environment(), capture_output=True, text=True)
        if done.returncode:
            raise vm.ScriptError(done.stderr.strip())
        return [int(it) for it in re.findall(r"^summary: (\d+)", (folder / "counts").read_text(), re.M)][:-1]


def _lines(module: str) -> int:
    """Its lines of code, without comments and docstrings."""
    files, stem = shipped(), module.replace(".", "/")
    names = [f"{root}{stem}{end}" for root in ("", "lib/") for end in (".py", "/__init__.py")]
    text = "".join(files[name].read_text(encoding="utf-8") for name in names if name in files)
    return len(re.findall(r"^ *[^\s#]", re.sub(r'""".*?"""', "", text, flags=re.S), re.M))


def _recorded(board: str) -> Iterator[tuple[float, int, set[str]]]:
    """For each mark: the price of the drawing and sending before it, the time, and the modules."""
    script = VISIT.format(board="Recorder" + board)
    tally = Tally("")
    surface = PricedSurface(tally)
    row = array("H", bytes(2 * COLUMNS))
    for line in vm.Native.find().run(script, _FILES).splitlines():
        match line.split():
            case ["fill"]:
                surface.fill(0)
            case ["rect", x1, y1, x2, y2]:
                surface.rect(int(x1), int(y1), int(x2), int(y2), 0)
            case ["span", count]:
                surface.span(0, 0, row, int(count))
            case ["show", dirty]:
                tally.native += budgets.send_ms(int(dirty)) * prices.TICKS_PER_MS
            case ["mark", now_ms, *modules]:
                yield tally.native / prices.TICKS_PER_MS, int(now_ms), set(modules)
                tally.native = 0


def pieces(moment: datetime) -> list[Piece]:
    """One visit, from a local time: callgrind counts its Python, and its drawing is priced."""
    board = f"({_seconds(moment)}, {_VISIT_MS}, {_FRAME_STEP_MS})"
    marks = list(_recorded(board))
    counts = _instructions(board)[1 - len(marks) :]
    found = []
    for at, ((_, then_ms, had), (drawing_ms, now_ms, has)) in enumerate(itertools.pairwise(marks)):
        if now_ms == then_ms:
            loaded = tuple(sorted(has - had))
            python_ms = max(counts[at] / budgets.INSTRUCTIONS_PER_MS, _LINE_MS * sum(map(_lines, loaded)))
            if at == 2:  # the real driver compiles its clock here
                python_ms += _LINE_MS * sum(map(_lines, _CLOCK))
            slept = at + 2 < len(marks) and marks[at + 2][1] > now_ms
            found.append(Piece(python_ms + drawing_ms + _POLL_MS, loaded, slept))
    return found


def memory(moment: datetime) -> tuple[int, float, int]:
    """The most heap, the garbage in a frame and the deepest stack, on the 31-bit VM."""
    day, second = divmod(_seconds(moment), 86400)
    start = [
        (_BOOT + _CONSOLE).format(board="Board(0, 0, 0)", ms=second * 1000),
        _START.format(day=day),
        *["work(10)"] * 70,
    ]
    views = [_GARBAGE.format(ms=8000), "watch(2000)", _GARBAGE.format(ms=18000), "watch(2500)"]
    ticks = ["now[0] += 600000", *["work(5)"] * 10]
    console, *stages = vm.Wasm.find().run(*start, *views, *ticks, files=_FILES)
    heap = max(stage.heap_bytes for stage in stages) - console.heap_bytes
    garbage = sum(int(stage.output or 0) for stage in stages) / 260
    stack = max(stage.stack_bytes for stage in stages) + budgets.CONSOLE_STACK_BYTES
    return heap, garbage, stack


def figures(moments: Sequence[datetime] = MOMENTS) -> Figures:
    """Needs valgrind and both MicroPython builds, and raises vm.Missing without them."""
    visits = [pieces(moment) for moment in moments]
    heaps, garbage, stacks = zip(*map(memory, moments), strict=True)
    frames = sorted(piece.ms for visit in visits for piece in visit if piece.finished)
    firsts = [visit[: [piece.finished for piece in visit].index(True) + 1] for visit in visits]
    return Figures(
        appears_ms=round(max(sum(piece.ms for piece in first) for first in firsts)),
        frame_ms_mean=round(fmean(frames), 1),
        frame_ms_p99=round(frames[len(frames) * 99 // 100], 1),
        frame_ms_worst=round(max(it.ms for visit in visits for it in visit) + budgets.COLLECTION_MS, 1),
        heap_bytes=max(heaps),
        garbage_bytes=round(max(garbage), 1),
        stack_bytes=max(stacks),
    )
