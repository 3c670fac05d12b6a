"""The process in which a game is checked: `python -m tapdeck_tools.check ID FILE CHECK...`."""

import faulthandler
import os
from collections.abc import Callable
from pathlib import Path

from tapdeck_tools.check import cards, files, perf, play, replay
from tapdeck_tools.check.trial import Trial, Unjudged
from tapdeck_tools.check.verdict import Verdict
from tapdeck_tools.measure.meter import watchdog
from tapdeck_tools.measure.meter.runs import Fault
from tapdeck_tools.measure.meter.sandbox import Source

AS_SOURCE = "--source"  # among the names of the checks: the game is to be copied to a board as it is

Check = Callable[[Trial], str]  # returns what it found, or raises Fault


def _played(check: Check) -> Check:
    """A check that cannot pass unless every build was played."""

    def whole(trial: Trial) -> str:
        found = check(trial)
        trial.require_every_build()
        return found

    return whole


def _meta(trial: Trial) -> str:
    found = cards.meta(trial)
    trial.runs("bot")  # if these fail, no sounds or results were looked at
    return found


# In the order in which they are run and shown: a check comes before those that lean on it.
CHECKS: dict[str, Check] = {
    "lint": files.lint,
    "replay": _played(replay.replay),
    "meta": _played(_meta),
    "perf": _played(perf.perf),
    "types": files.types,
    "mods": cards.mods,
    "bot": _played(play.bot),
    "variety": _played(play.variety),
    "idle": _played(play.idle),
    "monkey": _played(play.monkey),
}


def judge(trial: Trial, name: str) -> Verdict:
    """A fault that stops several checks is spelled out by the first of them only."""
    game = trial.source.id
    try:
        return Verdict(game, name, True, CHECKS[name](trial))
    except Unjudged as gap:
        first = trial.told.setdefault(gap.__cause__ or gap, name)
        why = str(gap)
    except Fault as fault:
        first = trial.told.setdefault(fault, name)
        if first == name:
            return Verdict(game, name, False, str(fault))
    return Verdict.unjudged(game, name, why if first == name else f"see `{first}`")


def main(game: str, path: str, *words: str) -> None:
    faulthandler.enable()
    os.environ["PYTHONBREAKPOINT"] = "0"  # `lint` names any, and the other checks play on
    watchdog.allow_exit()
    trial = Trial(Source(game, Path(path)), as_source=AS_SOURCE in words)
    for name in words:
        if name != AS_SOURCE:
            print(judge(trial, name).line(), flush=True)
