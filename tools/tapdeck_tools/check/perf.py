"""The `perf` check: every step and draw is inside the board's budget, by count."""

import contextlib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from tapdeck_tools.check.trial import Trial
from tapdeck_tools.measure.meter import budgets, prices
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.runs import Fault, Playthrough, guarded
from tapdeck_tools.measure.meter.tally import Tally

_OTHER_BUILDS = 10  # on which the idle and monkey runs are priced too
_REPAINT_STEPS = 300
_DRAW_LESS = "draw fewer things, or only what moved unless `canvas.stale`"


@dataclass
class _Budget:
    """One kind of call: the most that it may cost, and the most that it has."""

    what: str
    most_ms: float
    advice: str
    worst_ms: float = 0

    def judge(self, ms: float, tally: Tally) -> None:
        _refuse_big_integer(tally)
        if ms > self.worst_ms:
            self.worst_ms = ms
            if ms > self.most_ms:
                raise Fault(
                    f"{self.what} takes about {ms:.2f} ms on a PyGamer, over {self.most_ms:g}; {self.advice} "
                    "(`tapdeck bench GAME --profile --hour H` shows where the time goes)"
                )


def perf(trial: Trial) -> str:
    calls = (
        _Budget("a step", budgets.STEP_MS, "do less, or spread the work over several steps"),
        _Budget("a frame", budgets.FRAME_WORST_MS - prices.COLLECTION_MS, _DRAW_LESS),
        _Budget("a full repaint", budgets.REPAINT_MS, "bake sprites in the first draw only, and paint less"),
    )
    frames = 0
    for run in _runs(trial):
        _price(trial.metered, run, *calls)
        frames += len(run.inputs)
    worst = ", ".join(f"{call.worst_ms:.1f} ms {call.what}" for call in calls)
    return f"at worst an estimated {worst}, in {frames:,} frames; `tapdeck bench` measures the heap"


def _runs(trial: Trial) -> Iterator[Playthrough]:
    yield from trial.runs("bot")
    for player in ("idle", "monkey"):
        with contextlib.suppress(Fault):  # for those two checks to report
            yield from trial.runs(player)[:_OTHER_BUILDS]


def _price(rig: Rig, run: Playthrough, step: _Budget, frame: _Budget, repaint: _Budget) -> None:
    tally = rig.tally
    with guarded(rig.sandbox.source, run.deal, run.player) as cursor:
        game = run.deal.create(rig.sandbox)
        game.ghost = run.trace
        rig.draw(game, stale=True)  # before the run starts, so it may take its time
        tally.overflow, tally.garbage = None, 0
        made = None
        steps_ms = deque([0.0], maxlen=2)  # a frame at the budget holds two
        slow_frames = 0
        for cursor.step, keys in enumerate(run.inputs, 1):
            tally.allocation = None
            steps_ms.append(rig.step(game, keys))
            step.judge(steps_ms[-1], tally)
            _refuse_allocation(tally)
            drawn = rig.draw(game)
            frame_ms = prices.frame_ms(sum(steps_ms), drawn.ms, drawn.dirty)
            frame.judge(frame_ms, tally)
            slow_frames += frame_ms > budgets.FRAME_P99_MS
            made = tally.allocation or made
            if cursor.step % _REPAINT_STEPS == 1:
                garbage = tally.garbage
                repaint.judge(rig.draw(game, stale=True).ms, tally)
                tally.garbage = garbage
        if slow_frames > len(run.inputs) // 100:
            raise Fault(
                f"{slow_frames} of {len(run.inputs)} frames take over {budgets.FRAME_P99_MS} ms on a "
                f"PyGamer, and only one in a hundred may; {_DRAW_LESS}"
            )
        if made and (mean := tally.garbage / len(run.inputs)) > budgets.GARBAGE_BYTES:
            raise Fault(
                f"{made.place}: `draw` makes {made.what}, and about {mean:.0f} bytes of garbage a frame "
                f"in all, over {budgets.GARBAGE_BYTES}; use canvas.number, and build things once"
            )


def _refuse_big_integer(tally: Tally) -> None:
    if not (event := tally.overflow):
        return
    if event.origin:
        raise Fault(
            f"{event.origin}: this number comes from an integer of over 31 bits, such as the seed, so "
            f"CircuitPython 9 keeps it on the heap, and {event.place} uses it in a step or a draw; "
            "pass it through tapdeck.rng.small() where it is made, or draw it from Rng(seed)"
        )
    raise Fault(
        f"{event.place}: this gives {event.what}, and a board works in integers of 31 bits; "
        "stay within 2**30 by shifting before you multiply, and give the seed only to Rng"
    )


def _refuse_allocation(tally: Tally) -> None:
    if event := tally.allocation:
        raise Fault(
            f"{event.place}: `step` makes {event.what}, and must allocate nothing; make it once, in __init__"
        )
