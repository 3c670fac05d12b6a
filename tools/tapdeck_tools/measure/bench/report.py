"""Prints the benchmark's figures as tables."""

from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from tapdeck_tools.errors import printable
from tapdeck_tools.measure.bench.game import Figures
from tapdeck_tools.measure.bench.profile import Share
from tapdeck_tools.measure.bench.row import Row
from tapdeck_tools.measure.bench.scenes import SceneFigures
from tapdeck_tools.measure.meter import budgets
from tapdeck_tools.measure.meter.ledger import dearest_lines

_FUNCTIONS = 14
_LINES = 5
_BASELINES = "displayio 15 frames/s, _stage 14 to 29, the wire's limit 73"
_ROWS = (
    ("Frames/s, whole run", "fps", None),
    ("  while some rows change", "fps_partial", None),
    ("  while the whole screen moves", "fps_whole", None),
    ("Step, mean ms", "step_ms_mean", None),
    ("Step, worst ms", "step_ms", budgets.STEP_MS),
    ("Draw, mean ms", "draw_ms_mean", None),
    ("Draw, worst ms", "draw_ms", None),
    ("Full repaint, worst ms", "repaint_ms", budgets.REPAINT_MS),
    ("Frame, 99th percentile ms", "frame_ms_p99", budgets.FRAME_P99_MS),
    ("Frame, worst with a collection ms", "frame_ms_worst", budgets.FRAME_WORST_MS),
    ("Heap, frame and console included, B", "heap_bytes", budgets.HEAP_BYTES),
    ("Garbage B a frame", "garbage_bytes", budgets.GARBAGE_BYTES),
    ("Python stack B", "stack_bytes", budgets.STACK_BYTES),
    ("Callgrind over operation count", "calibration", None),
)


def table(title: str, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a table whose first column is words and whose others are figures."""
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for number, head in enumerate(heads):
        grid.add_column(printable(head), justify="right" if number else "left")
    for row in rows:
        grid.add_row(*map(printable, row))
    print(printable(title))
    Console(markup=False, emoji=False, highlight=False, width=200).print(grid)
    print()


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:,}"


def figures(games: Sequence[Figures]) -> None:
    rows = [
        [label, *(_number(getattr(game, key)) for game in games), _number(budget) if budget else ""]
        for label, key, budget in _ROWS
    ]
    title = "On a PyGamer. Times are estimates (allow 30%); bytes are counted on 31-bit MicroPython."
    table(title, ["", *(game.game for game in games), "budget"], rows)
    print(f"Baselines for a whole screen, with no game running: {_BASELINES}.")
    for game in games:
        for miss in game.misses:
            print(f"Over budget: {printable(game.game)}: {miss}")


def whole(rows: Sequence[Row]) -> None:
    lines = [
        [f"{row.what}, {row.unit}", f"{row.value:,g}", f"{row.target:,g}", "ok" if row.ok else "MISSED"]
        for row in rows
    ]
    table("The whole console", ["", "figure", "target", ""], lines)


def scenes(rows: Sequence[SceneFigures]) -> None:
    lines = [[it.scene, *map(_number, (it.fps, it.least_fps, it.draw_ms, it.frame_ms_worst))] for it in rows]
    heads = ["scene", "frames/s", "target", "draw, mean ms", "frame, worst ms"]
    table("The stage on a PyGamer. Times are estimates (allow 30%).", heads, lines)
    print(f"A five-digit score, changed: {rows[0].score_ms_changed} ms; the target is {budgets.SCORE_MS:g}.")
    print(f"Unchanged, it draws and sends nothing; finding that out takes {rows[0].score_ms_unchanged} ms.")


def profiles(game: str, tables: Mapping[str, Sequence[Share]]) -> None:
    for title, shares in tables.items():
        rows = [[it.function, f"{it.calls:.1f}", f"{it.own_ms:.2f}", f"{it.total_ms:.2f}"] for it in shares]
        table(f"{game}: {title}", ["function", "calls", "own ms", "total ms"], rows[:_FUNCTIONS])
        print("\n".join(map(printable, dearest_lines(shares, _LINES))), end="\n\n")
