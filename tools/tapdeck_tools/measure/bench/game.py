"""A game's figures: the bot's runs are priced frame by frame, and the dearest are timed on a real VM."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from tapdeck import schedule
from tapdeck.build import DATE, Build
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench import replays
from tapdeck_tools.measure.bench.frames import TICK_MS, Frame, frames
from tapdeck_tools.measure.bench.profile import Share, profile
from tapdeck_tools.measure.bench.row import Row
from tapdeck_tools.measure.board import drives, tours
from tapdeck_tools.measure.board.player import Player
from tapdeck_tools.measure.board.pygamer import Kind
from tapdeck_tools.measure.meter import budgets, prices, runs
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.runs import Deal, Fault
from tapdeck_tools.measure.meter.sandbox import Sandbox, Source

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
    total_heap_bytes: int  # in a run on the console, frame included
    heap_bytes: int  # the game's own part
    code_bytes: int
    bot_bytes: int
    garbage_bytes: float
    stack_bytes: int

    def gates(self) -> list[Row]:
        most_instructions = budgets.STEP_MS * prices.SAFE_INSTRUCTIONS_PER_MS
        rows = [
            Row("the worst step", self.step_instructions, "instructions", most_instructions),
            Row("a full repaint", self.repaint_ms, "ms", budgets.REPAINT_MS),
            Row("the 99th-percentile frame", self.frame_ms_p99, "ms", budgets.FRAME_P99_MS),
            Row("the worst frame on a slow board", self.frame_ms_worst_safe, "ms", budgets.FRAME_WORST_MS),
            Row("the heap", self.total_heap_bytes, "B", budgets.HEAP_BYTES),
            Row("garbage", self.garbage_bytes, "B a frame", budgets.GARBAGE_BYTES),
            Row("the Python stack", self.stack_bytes, "B", budgets.STACK_BYTES),
        ]
        rates = {
            "a whole run": self.fps,
            "while some rows change": self.fps_partial,
            "while the whole screen moves": self.fps_whole,
        }
        for (what, fps), least in zip(rates.items(), budgets.FPS.get(self.game, ()), strict=False):
            if fps and least:
                rows.append(Row(what, round(fps), "frames/s", least, at_least=True))
        return rows

    def misses(self) -> list[str]:
        return [str(row) for row in self.gates() if not row.ok]


class Bench:
    """The bot's runs of one game. Raises Fault if the game fails."""

    def __init__(self, source: Source, builds: int = DEFAULT_BUILDS, hour: int | None = None) -> None:
        self._sandbox = runs.load(source)
        self._rig = Rig(source)
        self._runs = [runs.play(self._sandbox, deal) for deal in _deals(self._sandbox, builds, hour)]
        self._frames = [frame for run in self._runs for frame in frames(self._rig, run)]
        if not self._frames:
            raise Fault(f"{source.path}: the game is over before its first step")

    def figures(self) -> Figures:
        chosen = self._dearest()
        try:
            weight = replays.weigh(self._sandbox, self._runs, self._frames)
            console = self._on_the_console(weight)
            timings = dict(zip(chosen, replays.time(self._sandbox, chosen, self._frames), strict=True))
        except vm.ScriptError as error:
            raise Fault(_explain(str(error))) from error
        likely = _calibrated(self._frames, timings, 1)
        slower = prices.INSTRUCTIONS_PER_MS / prices.SAFE_INSTRUCTIONS_PER_MS
        slow = [frame for frame in _calibrated(self._frames, timings, slower) if not frame.repaint]
        shown = [frame for frame in likely if not frame.repaint]
        steps_ms = [ms for frame in shown for ms in frame.steps_ms]
        timed = sum(sum(it.steps_ms) + it.draw_ms for it in timings.values())
        priced = sum(sum(frame.steps_ms) + frame.python_ms for frame in chosen)
        return Figures(
            game=self._sandbox.source.id,
            frames=len(shown),
            step_ms=round(max(steps_ms), 2),
            step_ms_mean=round(fmean(steps_ms), 2),
            step_instructions=round(
                max(max(it.steps_ms) for it in timings.values()) * prices.INSTRUCTIONS_PER_MS
            ),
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
            total_heap_bytes=max(console.run_heap_bytes),
            heap_bytes=max(weight.heap_bytes),
            code_bytes=weight.code_bytes,
            bot_bytes=weight.bot_bytes,
            garbage_bytes=round(max(*weight.garbage_bytes, *console.run_garbage_bytes), 1),
            stack_bytes=console.stack_bytes,
        )

    def _on_the_console(self, weight: replays.Weight) -> Player:
        """A sitting in the hour of the heaviest build."""
        builds = zip(weight.heap_bytes, (run.deal.build for run in self._runs), strict=True)
        hourly = [(size, build.value) for size, build in builds if build.ticker]
        with tours.seasoned(drives.holding(self._sandbox), Kind.EXACT) as player:
            tours.to_the_menu(player)
            tours.sitting(player, self._sandbox, max(hourly, default=(0, tours.HOUR))[1])
        return player

    def profiles(self) -> dict[str, list[Share]]:
        """Where the time goes, by the operation count alone."""
        shown = [frame for frame in self._frames if not frame.repaint]
        step, draw, repaint = self._extremes()
        groups = {
            "a mean frame": shown[::11],
            f"the frame with the worst step, {_place(step)}": [step],
            f"the frame with the worst draw, {_place(draw)}": [draw],
            f"the worst full repaint, {_place(repaint)}": [repaint],
        }
        return {title: profile(self._rig, group) for title, group in groups.items()}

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


def _calibrated(priced: Sequence[Frame], timings: dict[Frame, replays.Timing], slower: float) -> list[Frame]:
    """Timed frames get their times, and the others are scaled to agree."""

    def scale(timed_ms: float, priced_ms: float) -> float:
        return slower * timed_ms / priced_ms if priced_ms else 1.0

    steps = scale(sum(sum(it.steps_ms) for it in timings.values()), sum(sum(it.steps_ms) for it in timings))
    draws = {}  # for ordinary frames and for full repaints, which may do quite other work
    for repaint in (False, True):
        alike = [frame for frame in timings if frame.repaint == repaint]
        draws[repaint] = scale(sum(timings[it].draw_ms for it in alike), sum(it.python_ms for it in alike))

    def calibrate(frame: Frame) -> Frame:
        if timed := timings.get(frame):
            return replace(
                frame, steps_ms=[slower * ms for ms in timed.steps_ms], python_ms=slower * timed.draw_ms
            )
        steps_ms = [ms * steps for ms in frame.steps_ms]
        return replace(frame, steps_ms=steps_ms, python_ms=frame.python_ms * draws[frame.repaint])

    return [calibrate(frame) for frame in priced]


def _rate(shown: Sequence[Frame]) -> float | None:
    """Frames a second, if such frames came one after another."""
    return round(1000 / fmean(max(frame.ms, TICK_MS) for frame in shown), 1) if shown else None


def _explain(traceback: str) -> str:
    lines = [line.strip() for line in traceback.splitlines()]
    places = [line for line in lines if line.startswith("File ") and "tapdeck/" in line]
    cause = lines[-1].removeprefix("RuntimeError: ")
    return f"on MicroPython, {places[-1] + ': ' if places else ''}{cause}"
