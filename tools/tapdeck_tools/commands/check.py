"""`tapdeck check`: the ten checks that every game must pass."""

import argparse
import json
from dataclasses import asdict

from tapdeck_tools import games
from tapdeck_tools.check.child import CHECKS
from tapdeck_tools.check.parent import check
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.measure.meter.sandbox import Source


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "games", nargs="*", metavar="GAME", help="ids, tickers or files (default: every game)"
    )
    parser.add_argument("--only", metavar="CHECK,...", help=f"run just some of: {', '.join(CHECKS)}")
    parser.add_argument(
        "--json", action="store_true", help="print one JSON list of game, check, ok and detail"
    )


def run(args: argparse.Namespace) -> int:
    names = _chosen(args.only)
    sources = [Source.find(name) for name in args.games or games.shipped()]
    verdicts = []
    for source in sources:
        if not args.json:
            print(printable(source.id))
        for verdict in check(source, names):
            verdicts.append(verdict)
            if not args.json:
                detail = ("\n" + " " * 17).join(map(printable, verdict.detail.split("\n")))
                print(f"  {'ok' if verdict.ok else 'FAIL':6}{verdict.check:9}{detail}", flush=True)
    failed = sum(not verdict.ok for verdict in verdicts)
    if args.json:
        print(json.dumps([asdict(verdict) for verdict in verdicts], indent=2))
    else:
        print(f"{failed} of {len(verdicts)} checks failed." if failed else f"Passed all {len(verdicts)}.")
    return int(failed > 0)


def _chosen(only: str | None) -> list[str]:
    if only is None:
        return list(CHECKS)
    wanted = [name.strip().lower() for name in only.split(",")]
    for name in wanted:
        if name not in CHECKS:
            raise BadInput(f"--only: there is no check called '{name}'; choose from {', '.join(CHECKS)}")
    return [name for name in CHECKS if name in wanted]
