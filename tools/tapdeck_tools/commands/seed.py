"""`tapdeck seed`: the hash of a text and its first draws."""

import argparse
import json

from tapdeck.rng import Rng, hash_text
from tapdeck_tools.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="such as 2026-10-24 or pvg:tsla:499488")
    parser.add_argument(
        "--draws", type=options.whole(0, 1_000_000), default=5, metavar="N", help="how many (default 5)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    seed = hash_text(args.text)
    rng = Rng(seed)
    draws = [rng.next32() for _ in range(args.draws)]
    if args.json:
        print(json.dumps({"seed": seed, "draws": draws}))
    else:
        print("seed ", seed)
        print("draws", *draws)
    return 0
