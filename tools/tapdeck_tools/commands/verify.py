"""`tapdeck verify`: replays every tape found in some files."""

import argparse
import json
import sys

from tapdeck_tools import games
from tapdeck_tools.errors import printable
from tapdeck_tools.tapes import sources, verifying


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="files or folders with tapes; - is standard input"
    )
    parser.add_argument(
        "--game", action="append", default=[], metavar="FILE", help="the file of a game of your own"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON list")


def run(args: argparse.Namespace) -> int:
    for path in args.game:
        games.load(path)
    search = sources.search(args.files)
    for line in search.skipped:
        print(printable(f"skipped {line}"), file=sys.stderr)
    reports = verifying.verify(search.found, args.game)
    for report in reports:
        if not args.json or not report.ok:
            print(printable(report.line()), file=sys.stderr if args.json else sys.stdout)
    if args.json:
        print(json.dumps([report.fields() for report in reports]))
    return 0 if all(report.ok for report in reports) else 1
