"""The `perf` check: every step and frame is inside the board's budget, by count."""

from collections import deque
from collections.abc import Container
from dataclasses import dataclass

from tapdeck_tools.check.trial import FEW, Trial, Unjudged
from tapdeck_tools.measure.bench.frames import TICK_MS, frames
from tapdeck_tools.measure.meter import budgets, prices
from tapdeck_tools.measure.meter.ledger import Ledger, dearest_lines
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.runs import Fault, Playthrough, guarded
from tapdeck_tools.measure.meter.sandbox import Source
from tapdeck_tools.measure.meter.tally import Event

_FRAME_MS = budgets.FRAME_WORST_MS - prices.COLLECTION_MS
_FRAME_STEPS = 2  # a frame at the budget holds this many
_REPAINT_STEPS = 300
_PATIENCE_MS = 300_000  # of the board's work, for which a game that has failed is still priced
_ENOUGH_FRAMES = 120_000  # half an hour of play, which takes about 20 s to price
_MOST_LINES = 3
_DRAW_LESS = "draw fewer things, or only what moved unless `canvas.stale`"


@dataclass(frozen=True)
class _Moment:
    """What some steps and a draw cost, up to the step `step` of a run."""

    run: Playthrough
    step: int
    ms: float = 0
    undrawn: Container[int] = ()  # the steps of the run after which there was no draw
    send_ms: float = 0  # its part of `ms`

    @property
    def where(self) -> str:
        return f"[{self.run.label}, step {self.step}]"


class _Survey:
    """The dearest moments of the runs so far, and what else is wrong with them."""

    def __init__(self, rig: Rig, first: Playthrough) -> None:
        self._rig = rig
        self.step = self.frame = self.repaint = _Moment(first, 0)
        self.frames = 0
        self.slow_run = ""
        self._failing_ms = 0.0
        self._big_integer = ""
        self._garbage = ""
        self._allocations: dict[str, str] = {}  # by place

    @property
    def waste(self) -> list[str]:
        """All that would fill a board's heap."""
        found = [self._big_integer, *list(self._allocations.values())[:_MOST_LINES], self._garbage]
        return [problem for problem in found if problem]

    @property
    def is_settled(self) -> bool:
        """Has the game failed, and kept its maker waiting long enough?"""
        return self._failing_ms > _PATIENCE_MS

    def _has_failed(self) -> bool:
        return bool(
            self.step.ms > budgets.STEP_MS
            or self.frame.ms > _FRAME_MS
            or self.repaint.ms > budgets.REPAINT_MS
            or self.slow_run
            or self._big_integer
            or self._allocations
            or self._garbage
        )

    def price(self, run: Playthrough, skips: bool) -> None:
        """With `skips`, a frame that is late is followed by two steps before a draw, as on the console."""
        rig, tally = self._rig, self._rig.tally
        steps_ms = deque([0.0], maxlen=_FRAME_STEPS)
        slow_frames = garbage = 0
        frame_ms = 0.0
        undrawn: set[int] = set()
        made = None
        with guarded(rig.sandbox.source, run.deal, run.player) as cursor:
            game = run.deal.create(rig.sandbox)
            game.ghost = run.trace
            rig.draw(game, stale=True)  # before the run starts, so it may take its time
            tally.overflow = None
            for cursor.step, keys in enumerate(run.inputs, 1):
                tally.allocation = None
                steps_ms.append(rig.step(game, keys))
                if steps_ms[-1] > self.step.ms:
                    self.step = _Moment(run, cursor.step, steps_ms[-1], undrawn)
                self._note_big_integer(run, cursor.step)
                if tally.allocation:
                    self._note_allocation(tally.allocation, _Moment(run, cursor.step))
                if skips and frame_ms > TICK_MS and cursor.step % _FRAME_STEPS == 0:
                    undrawn.add(cursor.step)
                    continue

                tally.allocation, tally.garbage = None, 0
                drawn = rig.draw(game)
                frame_ms = prices.frame_ms(sum(steps_ms), drawn.ms, drawn.dirty)
                if frame_ms > self.frame.ms:
                    self.frame = _Moment(run, cursor.step, frame_ms, undrawn, prices.send_ms(drawn.dirty))
                slow_frames += frame_ms > budgets.FRAME_P99_MS
                garbage += tally.garbage
                made = tally.allocation or made

                if _is_repainted(cursor.step) and (ms := rig.draw(game, stale=True).ms) > self.repaint.ms:
                    self.repaint = _Moment(run, cursor.step, ms, undrawn)
                self._note_big_integer(run, cursor.step)
                if self._has_failed():
                    self._failing_ms += steps_ms[-1] + drawn.ms
                    if self.is_settled:
                        break
        draws = cursor.step - len(undrawn)
        self.frames += draws
        if slow_frames > (len(run.inputs) - len(undrawn)) // 100 and not self.slow_run:
            self.slow_run = (
                f"{slow_frames} of {draws} frames take over {budgets.FRAME_P99_MS} ms on a "
                f"PyGamer, and only one in a hundred may; {_DRAW_LESS} [{run.label}]"
            )
        if made and (mean := garbage / draws) > budgets.GARBAGE_BYTES and not self._garbage:
            self._garbage = (
                f"{made.place}: `draw` makes {made.what}, and about {mean:.0f} bytes of garbage a frame in "
                f"all, over {budgets.GARBAGE_BYTES}; use canvas.number, and build things once [{run.label}]"
            )

    def _note_big_integer(self, run: Playthrough, step: int) -> None:
        if (event := self._rig.tally.overflow) and not self._big_integer:
            self._big_integer = f"{_big_integer(event)} {_Moment(run, step).where}"

    def _note_allocation(self, event: Event, when: _Moment) -> None:
        self._allocations.setdefault(
            event.place,
            f"{event.place}: `step` makes {event.what}, and must allocate nothing; "
            f"make it once, in __init__ {when.where}",
        )


def perf(trial: Trial) -> str:
    played = [run for run in trial.sample() if run.inputs]
    if not played:
        raise Unjudged("the game is over before its first step")
    survey = _Survey(trial.metered, played[0])
    for number, run in sorted(enumerate(played), key=lambda it: trial.deals.index(it[1].deal)):
        survey.price(run, skips=number % 2 == 1)
        if survey.is_settled or survey.frames > _ENOUGH_FRAMES:
            break
    step, frame, repaint = survey.step, survey.frame, survey.repaint
    worst = [
        f"the worst frame of {survey.frames:,} has {frame.ms - frame.send_ms:.1f} ms of work and "
        f"{frame.send_ms:.1f} ms of sending {frame.where}. Its dearest lines:",
        *_dearest(trial.source, frame, _FRAME_STEPS, draw=True),
    ]
    problems = survey.waste
    if step.ms > budgets.STEP_MS:
        problems.append(
            _over("a step", step, budgets.STEP_MS, "do less, or spread the work over several steps")
        )
        problems += _dearest(trial.source, step, 1)
    if repaint.ms > budgets.REPAINT_MS:
        advice = "bake sprites in the first draw only, and paint less"
        problems.append(_over("a full repaint", repaint, budgets.REPAINT_MS, advice))
        problems += _dearest(trial.source, repaint, repaint=True)
    if frame.ms > _FRAME_MS:
        problems.append(
            f"a frame takes about {frame.ms:.1f} ms on a PyGamer, over {_FRAME_MS:g}; {_DRAW_LESS}"
        )
    elif survey.slow_run:
        problems.append(survey.slow_run)
    if problems:
        raise Fault("\n".join(problems + worst))
    found = (
        f"an estimated {_rate(trial.metered, played[:FEW]):.0f} frames/s on a PyGamer; at worst "
        f"{step.ms:.1f} ms a step, {frame.ms:.1f} ms a frame, {repaint.ms:.1f} ms a full repaint"
    )
    return "\n".join([found, *worst, "`tapdeck bench` measures the heap"])


def _is_repainted(step: int) -> bool:
    return step % _REPAINT_STEPS == 1


def _over(what: str, moment: _Moment, most_ms: float, advice: str) -> str:
    return f"{what} takes about {moment.ms:.2f} ms on a PyGamer, over {most_ms:g}; {advice} {moment.where}"


def _dearest(
    source: Source, moment: _Moment, steps: int = 0, draw: bool = False, repaint: bool = False
) -> list[str]:
    """Play up to the moment again, and watch its last `steps` steps and the draw or repaint after them."""
    rig, run = Rig(source, by_line=True), moment.run
    ledger = Ledger(rig.tally)
    with guarded(source, run.deal, run.player) as cursor:
        game = run.deal.create(rig.sandbox)
        game.ghost = run.trace
        rig.draw(game, stale=True)
        for cursor.step, keys in enumerate(run.inputs[: moment.step], 1):
            left = moment.step - cursor.step
            with ledger.watching(left < steps):
                rig.step(game, keys)
            if cursor.step in moment.undrawn:
                continue
            with ledger.watching(draw and not left):
                rig.draw(game)
            if _is_repainted(cursor.step):
                with ledger.watching(repaint and not left):
                    rig.draw(game, stale=True)
    return dearest_lines(ledger.shares(), _MOST_LINES)


def _rate(rig: Rig, played: list[Playthrough]) -> float:
    """Frames a second, when a slow frame skips draws as it does on the console."""
    shown = sum(not frame.repaint for run in played for frame in frames(rig, run))
    return 60 * shown / sum(len(run.inputs) for run in played)


def _big_integer(event: Event) -> str:
    if event.origin:
        return (
            f"{event.origin}: this number comes from an integer of over 31 bits, such as the seed, so "
            f"CircuitPython 9 keeps it on the heap, and {event.place} uses it in a step or a draw; "
            "pass it through tapdeck.rng.small() where it is made, or draw it from Rng(seed)"
        )
    return (
        f"{event.place}: this gives {event.what}, and a board works in integers of 31 bits; "
        "stay within 2**30 by shifting before you multiply, and give the seed only to Rng"
    )
