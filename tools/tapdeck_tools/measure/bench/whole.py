"""The figures that belong to no one game."""

from tapdeck_emulator.speed import frames_per_second
from tapdeck_tools.island import cost
from tapdeck_tools.measure.bench import console
from tapdeck_tools.measure.bench.row import Row
from tapdeck_tools.measure.meter import budgets

_EMULATOR_FPS = 600


def emulator_rows() -> list[Row]:
    what = "Emulator on this computer, whole screen moving"
    return [Row(what, round(frames_per_second()), "frames/s", _EMULATOR_FPS, at_least=True, timed=True)]


def island_rows() -> list[Row]:
    island = cost.figures()
    return [
        Row("Island appears (estimate)", island.appears_ms, "ms", cost.APPEARS_MS),
        Row("Island's worst frame (estimate)", island.frame_ms_worst, "ms", cost.FRAME_MS),
        Row("Island's heap", island.heap_bytes, "B", budgets.HEAP_BYTES),
        Row("Island's garbage", island.garbage_bytes, "B a frame", budgets.GARBAGE_BYTES),
        Row("Island's Python stack", island.stack_bytes, "B", budgets.STACK_BYTES),
    ]


def rows() -> list[Row]:
    return [*console.rows(), *island_rows(), *emulator_rows()]
