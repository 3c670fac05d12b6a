"""`tapdeck new`: writes a small game that passes the ten checks, to start from."""

import argparse
import json
from pathlib import Path

from tapdeck_tools.errors import printable
from tapdeck_tools.new import write_starter


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game's id, such as lock_pick; writes NAME.py")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    path = Path(args.name.removesuffix(".py") + ".py")
    title = write_starter(path)
    if args.json:
        print(json.dumps({"game": path.stem, "title": title, "path": str(path)}))
    else:
        shown = printable(str(path))
        print(f"Wrote {shown}. Next:\n  tapdeck play {shown} --watch\n  tapdeck check {shown}")
    return 0
