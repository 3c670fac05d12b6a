"""`tapdeck check`: whether a game runs on a board, and whether it is ready for the arcade."""

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from tapdeck_tools import games
from tapdeck_tools.check.child import CHECKS
from tapdeck_tools.check.parent import check
from tapdeck_tools.check.verdict import BOARD, GROUPS, Verdict
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.measure.meter.sandbox import Source

_BASIC = [name for name in CHECKS if GROUPS[name] == BOARD]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("games", nargs="*", metavar="GAME", help="ids, tickers or files (default: every game)")
    add(
        "--basic",
        action="store_true",
        help="ask only whether it runs on a board and replays; it needs no annotations, mods or bot",
    )
    add("--only", metavar="CHECK,...", help=f"run just some of: {', '.join(CHECKS)}")
    add(
        "--source",
        action="store_true",
        help="the game will be copied to a board as source, so `lint` limits its length",
    )
    add(
        "--json", action="store_true", help="print one JSON list of game, check, ok, detail, judged and group"
    )


def run(args: argparse.Namespace) -> int:
    names = _chosen(args.only, args.basic)
    sources = [Source.find(name) for name in args.games or games.shipped()]
    verdicts: list[Verdict] = []
    for source in sources:
        found = check(source, names, args.source)
        if args.json:
            verdicts += sorted(found, key=lambda verdict: list(GROUPS).index(verdict.check))
        else:
            verdicts += _shown(found)
    if args.json:
        print(json.dumps([asdict(verdict) | {"group": verdict.group} for verdict in verdicts], indent=2))
    else:
        print(_outcome(verdicts))
    return int(not all(verdict.ok for verdict in verdicts))


def _chosen(only: str | None, basic: bool) -> list[str]:
    offered = _BASIC if basic else list(CHECKS)
    if only is None:
        return offered
    wanted = [name.strip().lower() for name in only.split(",")]
    for name in wanted:
        if name not in offered:
            holder = "--basic has" if basic else "there is"
            raise BadInput(f"--only: {holder} no check called '{name}'; choose from {', '.join(offered)}")
    return [name for name in offered if name in wanted]


def _shown(verdicts: Iterable[Verdict]) -> Iterator[Verdict]:
    """Print each as it comes, under its game and group."""
    group = ""
    for verdict in verdicts:
        if verdict.group != group:
            group = verdict.group
            print(f"{printable(verdict.game)}: {group}?")
        word = "ok" if verdict.ok else "FAIL" if verdict.judged else "?"
        detail = ("\n" + " " * 17).join(map(printable, verdict.detail.split("\n")))
        print(f"  {word:6}{verdict.check:9}{detail}", flush=True)
        yield verdict


def _outcome(verdicts: list[Verdict]) -> str:
    failed = sum(verdict.judged and not verdict.ok for verdict in verdicts)
    unjudged = sum(not verdict.judged for verdict in verdicts)
    if failed:
        rest = f", and {unjudged} could not be judged" if unjudged else ""
        return f"{failed} of {len(verdicts)} checks failed{rest}."
    if unjudged:
        return f"{unjudged} of {len(verdicts)} checks could not be judged."
    return f"Passed all {len(verdicts)}."
