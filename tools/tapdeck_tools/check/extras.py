"""The part of the `meta` check that is about a game's medals, emblem and saved bytes."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from tapdeck import saved
from tapdeck_tools.check.trial import Trial
from tapdeck_tools.measure.meter import runs
from tapdeck_tools.measure.meter.runs import Deal, Fault, Playthrough, guarded
from tapdeck_tools.text import read as read_text

if TYPE_CHECKING:
    from tapdeck.protocols import Rules

_EMBLEM_ROWS = 11
_EMBLEM_COLUMNS = 16
_EMBLEM_INKS = "gclmswdp."
_EMBLEM_CHARS = 256  # the menu reads no further
_EMBLEM = re.compile(r'^EMBLEM = """[ \t\r]*\n(.*?)"""', re.MULTILINE | re.DOTALL)
_FIRST_DEFINITION = re.compile(r"^(?:def|class) ", re.MULTILINE)
_LATER_RUNS = 5


def medal_problems(rules: Rules) -> list[str]:
    if not hasattr(rules, "MEDALS"):
        return []
    match rules.MEDALS:
        case [bronze, silver, gold] if {*map(type, rules.MEDALS)} == {int} and 0 < bronze < silver < gold:
            return []
    return ["MEDALS must be three rising scores above 0, for bronze, silver and gold, such as (10, 25, 50)"]


def emblem_problems(trial: Trial) -> list[str]:
    """The menu reads the emblem from the file's text, without importing the game."""
    if not hasattr(trial.plain.sandbox.rules, "EMBLEM"):
        return []
    path = trial.source.path
    head = _FIRST_DEFINITION.split(read_text(path))[0]
    found = _EMBLEM.search(head)
    if not found:
        return [f'{path}: start the emblem with the line EMBLEM = """, above the first function or class']
    line = head.count("\n", 0, found.start()) + 1
    rows = found[1].split()
    if not 1 <= len(rows) <= _EMBLEM_ROWS or max(map(len, rows)) > _EMBLEM_COLUMNS:
        return [
            f"{path}:{line}: EMBLEM must have 1 to {_EMBLEM_ROWS} rows of at most {_EMBLEM_COLUMNS} letters"
        ]
    if strange := "".join(rows).lstrip(_EMBLEM_INKS):
        return [f"{path}:{line}: EMBLEM has {strange[0]!r}; use only {' '.join(_EMBLEM_INKS)}"]
    if len(found[1].rstrip().replace("\n", "\r\n")) > _EMBLEM_CHARS:
        return [
            f"{path}:{line}: EMBLEM has too much blank space for the menu to read; do not indent its rows"
        ]
    return []


def saved_problems(trial: Trial, played: list[Playthrough]) -> list[str]:
    """Every run must give bytes that can be kept, and a player's next runs must start and end with them."""
    sandbox = trial.plain.sandbox
    try:
        with guarded(trial.source, trial.deals[0]):
            keeps = callable(getattr(trial.deals[0].create(sandbox), "saved", None))
    except Fault:  # for the other checks to report
        return []
    if not hasattr(sandbox.rules, "SAVED"):
        advice = "the game has saved() but no SAVED; add a new player's bytes, such as SAVED = bytes([0])"
        return [advice] if keeps else []
    if not keeps:
        return ["the game has SAVED but no saved(); add that method, to give the bytes to keep after a run"]
    try:
        data = max((_kept(trial, run) for run in played), default=b"")
        for deal in trial.deals[:_LATER_RUNS] if data else ():
            data = _kept_after_a_run_with(trial, deal, data)
    except Fault as fault:
        return [str(fault)]
    return []


def _kept(trial: Trial, run: Playthrough) -> bytes:
    sandbox = trial.plain.sandbox
    with guarded(trial.source, run.deal, run.player) as cursor:
        game = run.deal.create(sandbox)
        saved.keep(sandbox.rules, game)  # a player may end a run at any step
        for keys in run.inputs:
            game.step(keys)
            cursor.step += 1
        return saved.keep(sandbox.rules, game)


def _kept_after_a_run_with(trial: Trial, deal: Deal, data: bytes) -> bytes:
    later = replace(deal, setup=deal.setup[: -len(data)] + data)
    try:
        return _kept(trial, runs.play(trial.plain.sandbox, later))
    except Fault as fault:
        raise Fault(f"with the saved bytes {data!r}: {fault}") from None
