"""The part of the `meta` check that is about a game's sounds."""

from tapdeck import synth
from tapdeck_tools.check.trial import Trial
from tapdeck_tools.measure.meter import budgets
from tapdeck_tools.measure.meter.runs import Playthrough, guarded


def audit(trial: Trial, played: list[Playthrough]) -> tuple[list[str], int]:
    """What is wrong with the sounds that the game lists or that these runs ask for, and their bytes."""
    names = trial.plain.sandbox.rules.SOUNDS
    if not isinstance(names, tuple | list) or not all(isinstance(name, str) and name for name in names):
        return ['SOUNDS must be a tuple of names, such as ("one",) or ("one", "two")'], 0
    problems = []
    with guarded(trial.source):
        size = sum(len(synth.build(name)[0]) for name in names)
        if size > budgets.SOUND_BYTES:
            problems.append(f"SOUNDS take {size} bytes, over {budgets.SOUND_BYTES}; drop a long one")
        for run in played:
            unlisted = sorted(run.sounds - {"", *names})
            problems += [f"the game plays {name!r}; add it to SOUNDS" for name in unlisted]
    return problems, size
