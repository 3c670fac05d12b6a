"""`tapdeck verify`: replays every tape found in some files."""

import argparse
import contextlib
import json
import sys

from tapdeck.build import SEED
from tapdeck_tools import games
from tapdeck_tools.errors import printable
from tapdeck_tools.tapes import finder, judging


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="text that holds tapes; - is standard input")
    parser.add_argument(
        "--game", action="append", default=[], metavar="FILE", help="the file of a game of your own"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON list")


def _row(found: finder.Found, game_files: list[str]) -> tuple[dict[str, object], str]:
    tape = found.tape
    verdict = judging.judge(tape, game_files) if tape else judging.Verdict(None, found.problem)
    row: dict[str, object] = {
        "game": tape and tape.build.game,
        "score": tape and tape.score,
        "replayed": verdict.replayed,
        "ok": not verdict.problem,
        "error": verdict.problem or None,
        "build": tape and tape.build.label(),
        "standard": verdict.standard,
        "name": tape and tape.name,
        "where": found.where,
    }
    if verdict.problem or not tape:
        return row, f"FAILED {found.where}: {verdict.problem}"
    by = f" by {tape.name}" if tape.name else ""
    odd = "" if verdict.standard or tape.build.kind == SEED else " (not this build's standard mods and setup)"
    return row, f"ok     {found.where}: {tape.build.game} {tape.build.label()}{odd}, score {tape.score}{by}"


def run(args: argparse.Namespace) -> int:
    for path in args.game:
        games.load(path)
    found = finder.find((path, finder.read(path)) for path in args.files)
    if not found:
        raise judging.no_tape(args.files)
    rows = []
    for item in found:
        with contextlib.redirect_stdout(sys.stderr):  # a game's debugging prints
            row, line = _row(item, args.game)
        rows.append(row)
        if not args.json or not row["ok"]:
            print(printable(line), file=sys.stderr if args.json else sys.stdout)
    if args.json:
        print(json.dumps(rows))
    return 0 if all(row["ok"] for row in rows) else 1
