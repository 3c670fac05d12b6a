"""`tapdeck bench`: what each game is estimated to cost on a PyGamer."""

import argparse
import json
from dataclasses import asdict

from tapdeck_tools import games
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput
from tapdeck_tools.measure.bench import report, survey
from tapdeck_tools.measure.bench.game import DEFAULT_BUILDS
from tapdeck_tools.measure.meter.runs import BUILDS, Fault
from tapdeck_tools.measure.meter.sandbox import Source


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="GAME", help="an id, a ticker or a file (default: every game)"
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--builds",
        type=options.whole(1, BUILDS),
        default=DEFAULT_BUILDS,
        metavar="N",
        help=f"how many builds the bot plays: one day's, and hourly ones (default {DEFAULT_BUILDS})",
    )
    which.add_argument("--hour", type=options.hour, metavar="H", help="play only that hour's build")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--console", action="store_true", help="measure the console, island and emulator instead"
    )
    instead.add_argument("--scenes", action="store_true", help="measure the stage's two scenes instead")
    instead.add_argument(
        "--profile",
        action="store_true",
        help="list the functions that cost most instead; needs neither valgrind nor MicroPython",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON list")


def run(args: argparse.Namespace) -> int:
    if args.console or args.scenes:
        if args.game:
            raise BadInput(
                f"--{'console' if args.console else 'scenes'} measures no one game: leave out {args.game}"
            )
        return _console(args) if args.console else _scenes(args)
    sources = [Source.find(name, args.hour) for name in ([args.game] if args.game else games.shipped())]
    try:
        return _profile(sources, args) if args.profile else _measure(sources, args)
    except Fault as fault:
        raise BadInput(str(fault)) from fault


def _measure(sources: list[Source], args: argparse.Namespace) -> int:
    rows = survey.figures(sources, args.builds, args.hour)
    if args.json:
        print(json.dumps([asdict(row) for row in rows], indent=2))
    else:
        report.figures(rows)
    return int(any(row.misses for row in rows))


def _console(args: argparse.Namespace) -> int:
    rows = survey.whole_console()
    if args.json:
        print(json.dumps([asdict(row) | {"ok": row.ok} for row in rows], indent=2))
    else:
        report.whole(rows)
    return int(any(not row.ok and not row.timed for row in rows))


def _scenes(args: argparse.Namespace) -> int:
    rows = survey.engine()
    if args.json:
        print(json.dumps([asdict(row) | {"ok": row.ok} for row in rows], indent=2))
    else:
        report.scenes(rows)
    return int(not all(row.ok for row in rows))


def _profile(sources: list[Source], args: argparse.Namespace) -> int:
    found = survey.profiles(sources, args.builds, args.hour)
    if args.json:
        items = [
            {
                "game": game,
                "profiles": {title: [asdict(it) for it in shares] for title, shares in tables.items()},
            }
            for game, tables in found
        ]
        print(json.dumps(items, indent=2))
    else:
        for game, tables in found:
            report.profiles(game, tables)
    return 0
