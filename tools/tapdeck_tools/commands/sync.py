"""`tapdeck sync`: sets a board's clock, fetches its last run, and backs up or restores its save."""

import argparse
import json
from pathlib import Path

from tapdeck_tools import outputs, ports
from tapdeck_tools.commands import options
from tapdeck_tools.errors import printable
from tapdeck_tools.sync import backup, requests
from tapdeck_tools.sync.shell import Shell


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", help="the board's serial port (default: look for it)")
    add(
        "--backup", type=Path, metavar="FILE", help="write the board's save to this file, or into this folder"
    )
    add("--force", action="store_true", help="let --backup replace an older backup")
    add(
        "--restore",
        type=Path,
        metavar="FILE",
        help="put a backup on the board, after backing up what is there",
    )
    add("--keep-clock", action="store_true", help="do not set the board's clock")
    add(
        "--wait",
        type=options.seconds,
        default=120,
        metavar="S",
        help="how long to wait for a run to end (120)",
    )
    add(
        "--timeout",
        type=options.seconds,
        default=8,
        metavar="S",
        help="how long to wait for an answer (8)",
    )
    add("--json", action="store_true", help="print the outcome as JSON")


def run(args: argparse.Namespace) -> int:
    record = backup.read(args.restore) if args.restore else None
    if args.backup and not args.backup.is_dir():
        outputs.guard(("--backup", args.backup, backup.KIND), inputs=[args.restore])
    outcome: dict[str, str | None] = dict.fromkeys(("backup", "restored", "time", "share", "tape"))

    def done(key: str, value: str, message: str) -> None:
        outcome[key] = value
        if not args.json:
            print("\n".join(map(printable, message.split("\n"))), flush=True)

    with Shell(args.port or ports.find(ports.boards()), args.timeout, args.wait) as shell:
        if args.backup or record:
            path = requests.back_up(shell, args.backup, args.force)
            done("backup", str(path), f"Backed up the board's save to {path}.")
        if record:
            requests.restore(shell, record)
            done("restored", str(args.restore), f"Restored {args.restore}.")
        if not args.keep_clock:
            told = requests.set_clock(shell)
            done("time", told, f"Set the clock to {told}.")
        share = requests.last_share(shell)
    if args.json:
        outcome.update({"share": share.text, "tape": share.tape} if share else {})
        print(json.dumps({"port": shell.port, **outcome}))
    else:
        done("share", "", f"\n{share}" if share else "The board has no run to share yet.")
    return 0
