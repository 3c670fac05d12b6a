"""`tapdeck pack`: writes the built drive as a zip."""

import argparse
import json
import sys

from tapdeck_emulator import atomic
from tapdeck_tools import outputs
from tapdeck_tools.commands import options
from tapdeck_tools.commands.deploy import add_own_arguments
from tapdeck_tools.deploy import board_file, left_out, pack, payload, target
from tapdeck_tools.errors import printable
from tapdeck_tools.progress import progress

_PROGRAMS = ("boot.py", "code.py", "main.py")
_ADVICE = """Unzip it and copy what is inside to the top of the board, where it replaces {replaced}.
If the board has Tapdeck already, first delete its folders boards, firmware and lib/tapdeck,
keeping any board file of your own, and your games and levels from lib/tapdeck/games."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=options.new_file, metavar="FILE.zip", help="the zip to write")
    add("--board", metavar="ID|FILE.py", help="the board, or your file for it (default: any CircuitPython)")
    add_own_arguments(parser)
    add("--json", action="store_true", help="print the outcome as JSON")


def run(args: argparse.Namespace) -> int:
    board, file = board_file.chosen(args.board)
    if board and not file:
        target.check_board(board)
    own, without = payload.own_files(args.game, args.levels), left_out.chosen(args.without)
    beside_games = [game.with_name(path.rpartition("/")[2]) for game in args.game for path in own]
    outputs.guard(("pack", args.file, pack.KIND), inputs=beside_games)
    with progress("Building the drive"):
        files = pack.files(board, own, file, without)
    atomic.write(args.file, pack.zipped(files))
    size = sum(map(len, files.values()))
    runtime = target.runtime(board)
    for note in board_file.advice_on_name(file) if file else ():
        print(printable(f"Note: {note}."), file=sys.stderr)
    if args.json:
        print(json.dumps({"file": str(args.file), "runtime": runtime, "files": list(files), "bytes": size}))
    else:
        print(printable(f"Wrote {args.file} for {runtime}: {len(files)} files, {size // 1024} KB unpacked."))
        print(_ADVICE.format(replaced=" and ".join(path for path in files if path in _PROGRAMS)))
    return 0
