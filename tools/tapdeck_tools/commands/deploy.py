"""`tapdeck deploy`: installs the console on a board, and loses nothing that was there."""

import argparse
import json
import sys
from pathlib import Path

from tapdeck_tools.commands import options
from tapdeck_tools.deploy import board_file, install, left_out, payload, plan, target
from tapdeck_tools.errors import printable
from tapdeck_tools.progress import progress


def add_own_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", action="append", default=[], type=Path, metavar="FILE", help="add your game; repeatable")
    add("--levels", type=Path, metavar="DIR", help="add this folder of Cup Jam levels")
    add(
        "--without", action="append", default=[], metavar="GAME", help="leave out a built-in game; repeatable"
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("drive", nargs="?", type=Path, metavar="DRIVE", help="the board's drive (default: look for it)")
    add(
        "--board",
        metavar="ID|FILE.py",
        help="your own board file, or the id of a Pico, a Raspberry Pi or a folder with no boot_out.txt",
    )
    add("--port", help="a Pico's serial port (default: look for it)")
    add("--name", type=options.player_name, help="the player's name, carried in tapes")
    add_own_arguments(parser)
    form = parser.add_mutually_exclusive_group().add_argument
    form("--source", action="store_true", help="install source instead of compiled files")
    form("--mpy-cross", metavar="PATH", help="compile with this program, the firmware's own compiler")
    add("--dry-run", action="store_true", help="list the changes and make none")
    add("--json", action="store_true", help="print the outcome as JSON")


def run(args: argparse.Namespace) -> int:
    own, without = payload.own_files(args.game, args.levels), left_out.chosen(args.without)
    board, file = board_file.chosen(args.board)
    with target.opened(args.drive, board, args.port, file) as to:
        compiler = install.choose_compiler(to, args.source, args.mpy_cross)
        with progress(f"Building the drive, and comparing it with {to.volume.name}"):
            todo = install.prepare(to, compiler, own, args.name, without)
        try:
            install.carry_out(to, todo, args.dry_run, quiet=args.json)
        except plan.NotStored as error:
            print(f"tapdeck: {printable(str(error))}", file=sys.stderr)
            return 1
    if args.json:
        outcome = {
            "drive": to.volume.name,
            "board": to.board,
            "compiled": compiler is not None,
            "copied": todo.paths("copy"),
            "removed": todo.paths("remove"),
            "backups": todo.paths("backup"),
            "unchanged": todo.unchanged,
            "notes": todo.notes,
            "dry_run": args.dry_run,
        }
        print(json.dumps(outcome))
    else:
        print("\n".join(map(printable, install.summary(to, todo, compiler is not None, args.dry_run))))
    return 0
