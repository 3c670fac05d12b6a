"""The `perf` check: every step and draw is inside the board's budget, by count."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

from tapdeck_tools.check.trial import Trial
from tapdeck_tools.meter import budgets
from tapdeck_tools.meter.rig import Rig
from tapdeck_tools.meter.runs import Fault, Run, guarded
from tapdeck_tools.meter.tally import Tally

_OTHER_BUILDS = 10  # on which the idle and monkey runs are priced too
_REPAINT_STEPS = 300
_PROFILE = "`tapdeck bench GAME --profile --hour H` shows where the time goes"


@dataclass
class _Worst:
    step_ms: float = 0
    draw_ms: float = 0
    repaint_ms: float = 0


def perf(trial: Trial) -> str:
    worst = _Worst()
    frames = 0
    for run in _runs(trial):
        _price(trial.metered, run, worst)
        frames += len(run.inputs)
    return (
        f"at worst {worst.step_ms:.1f} ms a step, {worst.draw_ms:.1f} ms a draw and "
        f"{worst.repaint_ms:.1f} ms a full repaint (estimates), in {frames:,} frames"
    )


def _runs(trial: Trial) -> Iterator[Run]:
    yield from trial.runs("bot")
    for player in ("idle", "monkey"):
        with contextlib.suppress(Fault):  # for those two checks to report
            yield from trial.runs(player)[:_OTHER_BUILDS]


def _price(rig: Rig, run: Run, worst: _Worst) -> None:
    tally = rig.tally
    with guarded(rig.sandbox.source, run.deal, run.player) as cursor:
        game = run.deal.create(rig.sandbox)
        game.ghost = run.trace
        rig.draw(game, stale=True)  # before the run starts, so it may take its time
        tally.overflow, tally.garbage = None, 0
        maker = None
        for cursor.step, keys in enumerate(run.inputs, 1):
            tally.allocation = None
            step_ms = rig.step(game, keys)
            if step_ms > worst.step_ms or tally.allocation or tally.overflow:
                worst.step_ms = max(worst.step_ms, step_ms)
                _judge_step(tally, step_ms)
            draw_ms = rig.draw(game).ms
            maker = tally.allocation or maker
            if draw_ms > worst.draw_ms or tally.overflow:
                worst.draw_ms = max(worst.draw_ms, draw_ms)
                _judge_draw(tally, draw_ms)
            if cursor.step % _REPAINT_STEPS == 1:
                garbage = tally.garbage
                repaint_ms = rig.draw(game, stale=True).ms
                worst.repaint_ms = max(worst.repaint_ms, repaint_ms)
                _judge_repaint(tally, repaint_ms)
                tally.garbage = garbage
        if maker and tally.garbage > budgets.GARBAGE_BYTES * len(run.inputs):
            raise Fault(
                f"{maker.place}: `draw` makes {maker.what}, and about {tally.garbage // len(run.inputs)} "
                f"bytes of garbage a frame in all, over {budgets.GARBAGE_BYTES}; "
                "use canvas.number, and build things once"
            )


def _judge_integers(tally: Tally) -> None:
    if event := tally.overflow:
        raise Fault(
            f"{event.place}: this gives {event.what}, and a board has only integers of 31 bits to work with; "
            "stay within 2**30 by masking or shifting before you multiply, and give the seed only to Rng"
        )


def _judge_step(tally: Tally, ms: float) -> None:
    _judge_integers(tally)
    if ms > budgets.STEP_MS:
        raise Fault(
            f"a step takes about {ms:.2f} ms on a PyGamer, over {budgets.STEP_MS:g}; "
            f"do less, or spread the work over several steps ({_PROFILE})"
        )
    if event := tally.allocation:
        raise Fault(
            f"{event.place}: `step` makes {event.what}, and must allocate nothing; make it once, in __init__"
        )


def _judge_draw(tally: Tally, ms: float) -> None:
    _judge_integers(tally)
    if ms > budgets.DRAW_MS:
        raise Fault(
            f"a draw takes about {ms:.2f} ms on a PyGamer, over {budgets.DRAW_MS:g}; "
            f"draw fewer things, or only what moved unless `canvas.stale` ({_PROFILE})"
        )


def _judge_repaint(tally: Tally, ms: float) -> None:
    _judge_integers(tally)
    if ms > budgets.REPAINT_MS:
        raise Fault(
            f"a full repaint takes about {ms:.0f} ms on a PyGamer, over {budgets.REPAINT_MS:g}; "
            f"bake sprites in the first draw only, and paint less ({_PROFILE})"
        )
