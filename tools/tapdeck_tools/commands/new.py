"""`tapdeck new`: writes a small game that passes the ten checks, and its test, to start from."""

import argparse
import json
from pathlib import Path

from tapdeck_tools.errors import printable
from tapdeck_tools.new import tests_of, write_starter


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", metavar="NAME", help="the game's id, such as lock_pick; writes NAME.py and test_NAME.py"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    path = Path(args.name.removesuffix(".py") + ".py")
    title = write_starter(path)
    if args.json:
        print(json.dumps({"game": path.stem, "title": title, "path": str(path)}))
    else:
        game, test = printable(str(path)), printable(str(tests_of(path)))
        print(f"Wrote {test}.\nWrote {game}. Next:")
        print(f"  tapdeck play {game} --watch\n  tapdeck check {game}\n  pytest {test}")
    return 0
