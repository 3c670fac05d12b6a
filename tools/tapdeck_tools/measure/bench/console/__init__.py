"""The whole console on real MicroPython: the unmodified code.py and PyGamer driver, over stand-ins."""

from collections.abc import Iterator

from tapdeck_tools import games
from tapdeck_tools.measure.bench.console import memory, rig, timing
from tapdeck_tools.measure.bench.row import Row
from tapdeck_tools.measure.meter import budgets

RESIDENT_BYTES = (44 + 26) * 1024  # the frame, and the core and firmware
IN_RUN_BYTES = RESIDENT_BYTES + budgets.HEAP_BYTES
SPLASH_MS = 500
USABLE_MS = 2000
ROUNDS = 100
LEVEL_BYTES = 512  # rounds differ by this much; one lost block a round would be five times more


def rows() -> list[Row]:
    return [*_on_31_bits(), *_in_the_native_limit(), *_times()]


def _on_31_bits() -> Iterator[Row]:
    alone = memory.beside(budgets.HEAP_BYTES)
    runs = [memory.with_game(name) for name in games.shipped()]
    stacks = [memory.stack_bytes("screens"), memory.stack_bytes("island"), *(it.stack_bytes for it in runs)]
    yield Row("Frame, core and firmware beside a 56 KB game", alone.heap_bytes, "B", RESIDENT_BYTES)
    yield Row("  beside an empty game, borrowing its room", memory.beside(0).heap_bytes, "B", IN_RUN_BYTES)
    for name, run in zip(games.shipped(), runs, strict=True):
        yield Row(f"  with {name} (restarts: {run.restarts})", run.heap_bytes, "B", IN_RUN_BYTES)
    yield Row("Garbage a frame, the console's own", round(alone.garbage_bytes), "B", 0)
    yield Row("  with the worst game", max(it.garbage_bytes for it in runs), "B", budgets.GARBAGE_BYTES)
    yield Row("Python stack, deepest chain", max(stacks), "B", budgets.STACK_BYTES)


def _in_the_native_limit() -> Iterator[Row]:
    for name in memory.tours():
        try:
            yield Row(f"In 180 KB: {name} (restarts: {memory.restarts(name)})", 0, "crashes", 0)
        except rig.Stopped:
            yield Row(f"In 180 KB: {name}", 1, "crashes", 0)
    yield Row(f"Heap lost in {ROUNDS} rounds through all games", memory.leak_bytes(ROUNDS), "B", LEVEL_BYTES)


def _times() -> Iterator[Row]:
    splash_ms, date_ms = timing.start_ms(clock_known=False)
    yield Row("To the splash, estimated", splash_ms, "ms", SPLASH_MS, timed=True)
    yield Row("To the date screen, estimated", date_ms, "ms", USABLE_MS, timed=True)
    yield Row(
        "To the title card with a clock, estimated", timing.start_ms(True)[1], "ms", USABLE_MS, timed=True
    )
    yield Row(
        "The console's part of a frame, estimated", timing.frame_ms(), "ms", budgets.LOOP_MS, timed=True
    )
