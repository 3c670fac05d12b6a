"""The process in which a game is checked: `python -m tapdeck_tools.check ID FILE CHECK...`."""

from __future__ import annotations

import faulthandler
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from tapdeck_tools.check import cards, files, perf, play, replay
from tapdeck_tools.check.trial import Trial
from tapdeck_tools.measure.meter import watchdog
from tapdeck_tools.measure.meter.runs import Fault
from tapdeck_tools.measure.meter.sandbox import Source

# Each returns what it found, or raises Fault.
CHECKS: dict[str, Callable[[Trial], str]] = {
    "lint": files.lint,
    "types": files.types,
    "meta": cards.meta,
    "mods": cards.mods,
    "variety": play.variety,
    "replay": replay.replay,
    "idle": play.idle,
    "monkey": play.monkey,
    "bot": play.bot,
    "perf": perf.perf,
}

_MARK = "\x1everdict "


@dataclass(frozen=True)
class Verdict:
    game: str
    check: str
    ok: bool
    detail: str

    @classmethod
    def parse(cls, line: str) -> Verdict | None:
        _, found, record = line.partition(_MARK)
        return cls(**json.loads(record)) if found else None


def judge(trial: Trial, name: str) -> Verdict:
    try:
        return Verdict(trial.source.id, name, True, CHECKS[name](trial))
    except Fault as fault:
        return Verdict(trial.source.id, name, False, str(fault))


def main(game: str, path: str, *names: str) -> None:
    faulthandler.enable()
    watchdog.allow_exit()
    trial = Trial(Source(game, Path(path)))
    for name in names:
        print(_MARK + json.dumps(asdict(judge(trial, name))), flush=True)
