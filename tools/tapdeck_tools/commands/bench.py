"""`tapdeck bench`: what each game is estimated to cost on a PyGamer."""

import argparse
import json
import sys
from dataclasses import asdict

from tapdeck_tools import games
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.measure import vm
from tapdeck_tools.measure.bench import console, report
from tapdeck_tools.measure.bench.game import DEFAULT_BUILDS, Bench
from tapdeck_tools.measure.bench.row import Row
from tapdeck_tools.measure.board.callgrind import find_valgrind
from tapdeck_tools.measure.meter.runs import BUILDS, Fault
from tapdeck_tools.measure.meter.sandbox import Source
from tapdeck_tools.progress import progress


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
    instead.add_argument(
        "--profile",
        action="store_true",
        help="list the functions that cost most instead; needs neither valgrind nor MicroPython",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON list")


def run(args: argparse.Namespace) -> int:
    if args.console:
        return _console(args)
    sources = [Source.find(name) for name in ([args.game] if args.game else games.shipped())]
    try:
        return _profile(sources, args) if args.profile else _measure(sources, args)
    except Fault as fault:
        raise BadInput(str(fault)) from fault


def _require_programs() -> None:
    missing = []
    for find in (find_valgrind, vm.Native.find, vm.Wasm.find):
        try:
            find()
        except vm.Missing as error:
            missing.append(str(error))
    if missing:
        raise BadInput("; ".join(missing) + ". `tapdeck check` and `tapdeck bench --profile` work without")


def _measure(sources: list[Source], args: argparse.Namespace) -> int:
    _require_programs()
    rows = []
    with progress() as tell:
        for source in sources:
            tell(f"Measuring {source.id}")
            rows.append(Bench(source, args.builds, args.hour).figures())
    if args.json:
        print(json.dumps([asdict(row) for row in rows], indent=2))
    else:
        report.figures(rows)
    return int(any(row.misses for row in rows))


def _console(args: argparse.Namespace) -> int:
    if args.game:
        raise BadInput(f"--console measures no one game: leave out {args.game}")
    _require_programs()
    rows: list[Row] = []
    with progress() as tell:
        for title, measure in console.PARTS.items():
            tell(f"Measuring {title}")
            try:
                rows += measure()
            except vm.ScriptError as error:
                print(printable(str(error).splitlines()[-1]), file=sys.stderr)
                rows.append(Row(f"Measuring {title}", 1, "crashes", 0))
    if args.json:
        print(json.dumps([asdict(row) | {"ok": row.ok} for row in rows], indent=2))
    else:
        report.whole(rows)
    return int(any(not row.ok and not row.timed for row in rows))


def _profile(sources: list[Source], args: argparse.Namespace) -> int:
    found = []
    with progress() as tell:
        for source in sources:
            tell(f"Profiling {source.id}")
            found.append((source.id, Bench(source, args.builds, args.hour).profiles()))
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
