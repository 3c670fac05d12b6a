"""`tapdeck schedule`: the hourly builds."""

import argparse
import json
from dataclasses import asdict

from tapdeck_tools.commands import options
from tapdeck_tools.tapes import timetable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--hour", type=options.hour, default="now", metavar="H", help="hours since 1970 UTC, or an ISO time"
    )
    parser.add_argument(
        "--count", type=options.whole(0, 100_000), default=12, metavar="N", help="how many hours (default 12)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON list")


def run(args: argparse.Namespace) -> int:
    slots = timetable.slots(args.hour, args.count)
    if args.json:
        print(json.dumps([asdict(slot) for slot in slots]))
    else:
        for slot in slots:
            print(slot.line())
    return 0
