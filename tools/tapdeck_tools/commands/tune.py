"""`tapdeck tune`: how high a person gets in Stacker, from many runs of a bot with noisy timing."""

import argparse
import json
from dataclasses import asdict

from tapdeck_tools.commands.options import whole
from tapdeck_tools.tuning import NOISE_MS, THEMES, measure, print_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=whole(1, 100_000), default=1000, help="how many (default 1000)")
    parser.add_argument(
        "--noise",
        type=whole(0, 500),
        default=NOISE_MS,
        metavar="MS",
        help=f"the standard deviation of a press's timing (default {NOISE_MS})",
    )
    parser.add_argument("--theme", choices=THEMES, default="plain", help="the blocks (default plain)")
    parser.add_argument("--jam", action="store_true", help="play the 60-second mode")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    report = measure(args.runs, args.noise, args.theme, args.jam)
    if args.json:
        print(json.dumps(asdict(report)))
    else:
        print_report(report)
    return 1 if report.on_target is False else 0
