"""A game's figures: the bot's runs are priced frame by frame, and the dearest are timed on a real VM."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from tapdeck import schedule
from tapdeck.build import DATE, Build
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench import timing
from tapdeck_tools.measure.bench.frames import TICK_MS, Frame, frames
from tapdeck_tools.measure.bench.profile import Share, profile
from tapdeck_tools.measure.bench.row import Row
from tapdeck_tools.measure.board import drives, tours
from tapdeck_tools.measure.board.player import Player
from tapdeck_tools.measure.board.pygamer import Kind
from tapdeck_tools.measure.meter import budgets, prices, runs
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.runs import Deal, Fault
from tapdeck_tools.measure.meter.sandbox import NO_BOT, Sandbox, Source

DEFAULT_BUILDS = 8
WHOLE_BANDS = 12  # a frame that sends this many of the 16 counts as the whole screen moving
_WORST = 5


@dataclass(frozen=True)
class Figures:
    """Times are estimates for a PyGamer; instructions and bytes are counted."""

    game: str
    frames: int
    step_ms: float  # the worst
    step_ms_mean: float
    step_instructions: int
    draw_ms: float  # the worst, full repaints apart
    draw_ms_mean: float
    repaint_ms: float  # the worst draw on a stale canvas
    frame_ms_p99: float
    frame_ms_worst: float  # with a collection
    frame_ms_worst_safe: float  # the same if the board is at the slow end of the calibration
    fps: float
    fps_partial: float | None  # while only some rows change
    fps_whole: float | None  # while the whole screen moves
    calibration: float  # callgrind's time over the operation count's, on the frames that were timed
    heap_bytes: int  # in a run on the console, frame included
    garbage_bytes: float
    stack_bytes: int
    misses: list[str] = field(default_factory=list)  # each budget that it is over, in words


def _gates(it: Figures, least_fps: Sequence[int | None]) -> Iterator[Row]:
    most_instructions = budgets.STEP_MS * prices.SAFE_INSTRUCTIONS_PER_MS
    yield Row("the worst step", it.step_instructions, "instructions", most_instructions)
    yield Row("a full repaint", it.repaint_ms, "ms", budgets.REPAINT_MS)
    yield Row("the 99th-percentile frame", it.frame_ms_p99, "ms", budgets.FRAME_P99_MS)
    yield Row("the worst frame on a slow board", it.frame_ms_worst_safe, "ms", budgets.FRAME_WORST_MS)
    yield Row("the heap", it.heap_bytes, "B", budgets.HEAP_BYTES)
    yield Row("garbage", it.garbage_bytes, "B a frame", budgets.GARBAGE_BYTES)
    yield Row("the Python stack", it.stack_bytes, "B", budgets.STACK_BYTES)
    names = ("a whole run", "while some rows change", "while the whole screen moves")
    for what, fps, least in zip(names, (it.fps, it.fps_partial, it.fps_whole), least_fps, strict=False):
        if fps and least:
            yield Row(what, round(fps), "frames/s", least, at_least=True)


class Bench:
    """The bot's runs of one game or, for a profile without one, the monkey's. Raises Fault if it fails."""

    def __init__(self, source: Source, builds: int = DEFAULT_BUILDS, hour: int | None = None) -> None:
        self._sandbox = runs.load(source)
        self._rig = Rig(source)
        self._runs = [runs.play(self._sandbox, deal) for deal in _deals(self._sandbox, builds, hour)]
        self._frames = [frame for run in self._runs for frame in frames(self._rig, run)]
        if not self._frames:
            raise Fault(f"{source.path}: the game is over before its first step")

    def figures(self) -> Figures:
        if not self._sandbox.has_bot:
            raise Fault(f"{self._sandbox.source.path}: {NO_BOT}. `tapdeck bench --profile` needs none")
        chosen = self._dearest()
        try:
            console = self._on_the_console()
            known = timing.timed(self._sandbox, chosen)
        except vm.ScriptError as error:
            raise Fault(_explain(str(error))) from error
        likely = timing.calibrated(self._frames, known)
        slower = prices.INSTRUCTIONS_PER_MS / prices.SAFE_INSTRUCTIONS_PER_MS
        slow = [frame for frame in timing.calibrated(self._frames, known, slower) if not frame.repaint]
        shown = [frame for frame in likely if not frame.repaint]
        steps_ms = [ms for frame in shown for ms in frame.steps_ms]
        priced, timed = (
            sum(sum(it.steps_ms) + it.python_ms for it in some) for some in (known, known.values())
        )
        figures = Figures(
            game=self._sandbox.source.id,
            frames=len(shown),
            step_ms=round(max(steps_ms), 2),
            step_ms_mean=round(fmean(steps_ms), 2),
            step_instructions=round(max(steps_ms) * prices.INSTRUCTIONS_PER_MS),
            draw_ms=round(max(frame.draw_ms for frame in shown), 2),
            draw_ms_mean=round(fmean(frame.draw_ms for frame in shown), 2),
            repaint_ms=round(max(frame.draw_ms for frame in likely if frame.repaint), 2),
            frame_ms_p99=round(sorted(frame.ms for frame in shown)[len(shown) * 99 // 100], 1),
            frame_ms_worst=round(max(frame.ms for frame in shown) + prices.COLLECTION_MS, 1),
            frame_ms_worst_safe=round(max(frame.ms for frame in slow) + prices.COLLECTION_MS, 1),
            fps=round(60 * len(shown) / len(steps_ms), 1),
            fps_partial=_rate([frame for frame in shown if frame.dirty.bit_count() < WHOLE_BANDS]),
            fps_whole=_rate([frame for frame in shown if frame.dirty.bit_count() >= WHOLE_BANDS]),
            calibration=round(timed / priced, 2) if priced else 1.0,
            heap_bytes=max(console.run_heap_bytes),
            garbage_bytes=round(max(console.run_garbage_bytes), 1),
            stack_bytes=console.stack_bytes,
        )
        gates = _gates(figures, budgets.FPS.get(drives.name_of(self._sandbox.source), ()))
        return replace(figures, misses=[str(row) for row in gates if not row.ok])

    def _on_the_console(self) -> Player:
        """A sitting, and then a run of the day's build and of each that brings in a mod."""
        name = drives.name_of(self._sandbox.source)
        with tours.seasoned(drives.holding(self._sandbox), Kind.EXACT) as player:
            tours.to_the_menu(player)
            tours.sitting(player, self._sandbox)
            seen: set[str] = set()
            for deal in (run.deal for run in self._runs):
                if not deal.build.ticker:
                    tours.whole_run(player, self._sandbox, Build(name, DATE, deal.build.value))
                elif not seen.issuperset(deal.mods):
                    tours.whole_run(player, self._sandbox, schedule.build_for(name, deal.build.value))
                seen.update(deal.mods)
        return player

    def profiles(self) -> dict[str, list[Share]]:
        """Where the time goes, by the operation count alone."""
        shown = [frame for frame in self._frames if not frame.repaint]
        step, draw, repaint = self._extremes()
        worst = max(shown, key=lambda frame: frame.ms)
        groups = {
            "a mean frame": shown[::11],
            f"the worst frame, {_place(worst)}": [worst],
            f"the frame with the worst step, {_place(step)}": [step],
            f"the frame with the worst draw, {_place(draw)}": [draw],
            f"the worst full repaint, {_place(repaint)}": [repaint],
        }
        return profile(self._sandbox.source, self._runs, groups)

    def _extremes(self) -> list[Frame]:
        shown = [frame for frame in self._frames if not frame.repaint]
        return [
            max(shown, key=lambda frame: max(frame.steps_ms)),
            max(shown, key=lambda frame: frame.draw_ms),
            max((frame for frame in self._frames if frame.repaint), key=lambda frame: frame.ms),
        ]

    def _dearest(self) -> list[Frame]:
        ranked = sorted((frame for frame in self._frames if not frame.repaint), key=lambda frame: -frame.ms)
        return list(dict.fromkeys(ranked[:_WORST] + self._extremes()))


def _place(frame: Frame) -> str:
    return f"{frame.run.label}, step {frame.end}"


def _deals(sandbox: Sandbox, builds: int, hour: int | None) -> list[Deal]:
    """The hour's build, or else one day's and hourly ones that bring in as many mods as they can."""
    left = runs.hourly(sandbox)
    with runs.guarded(sandbox.source):
        if hour is not None:
            return [runs.deal(sandbox, schedule.build_for(sandbox.source.id, hour))]
        chosen = [runs.deal(sandbox, Build(sandbox.source.id, DATE, runs.FIRST_DAY))]
    for _ in range(builds - 1):
        seen = {mod for deal in chosen for mod in deal.mods}
        chosen.append(max(left, key=lambda deal: len(set(deal.mods) - seen)))
        left.remove(chosen[-1])
    return chosen


def _rate(shown: Sequence[Frame]) -> float | None:
    """Frames a second, if such frames came one after another."""
    return round(1000 / fmean(max(frame.ms, TICK_MS) for frame in shown), 1) if shown else None


def _explain(traceback: str) -> str:
    lines = [line.strip() for line in traceback.splitlines()]
    places = [line for line in lines if line.startswith("File ") and "tapdeck/" in line]
    cause = lines[-1].removeprefix("RuntimeError: ")
    return f"on MicroPython, {places[-1] + ': ' if places else ''}{cause}"
