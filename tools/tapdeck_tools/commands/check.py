"""`tapdeck check`: the ten checks that every game must pass."""

import argparse
import json
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from tapdeck_tools import games
from tapdeck_tools.check.child import CHECKS, Verdict
from tapdeck_tools.check.process import started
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


def check(source: Source, names: Sequence[str] = tuple(CHECKS)) -> Iterator[Verdict]:
    """Run checks in a child process, so that nothing a game does can take this one down."""
    left = list(names)
    command = [sys.executable, "-P", "-X", "utf8", "-m", "tapdeck_tools.check"]
    said = []
    with started([*command, source.id, str(source.path), *left]) as (child, lines):
        for line in lines:
            if verdict := Verdict.parse(line):
                left.remove(verdict.check)
                yield verdict
            else:
                said.append(line)
        child.wait()
    for name in left:
        yield Verdict(source.id, name, False, _last_words(source, "".join(said), child.returncode))


def _last_words(source: Source, said: str, code: int) -> str:
    """Why the child ended early, from the stacks that it printed as it went."""
    places = re.findall(r'File "(.+)", line (\d+) in ', said)
    ours = [f"{file}:{line}" for file, line in places if Path(file) in source.files().values()]
    place = ours[0] if ours else source.path
    if "Timeout (" in said:
        return f"{place}: it was stopped here because it never returned; give every loop an end"
    return f"{place}: the game ended Python itself, with exit code {code}"
