"""`tapdeck sync`: sets a board's clock, fetches its last run, and backs up or restores its save."""

import argparse
import json
from pathlib import Path

import platformdirs

from tapdeck_emulator.capture import unused_name
from tapdeck_tools import hostclock, ports
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.shareblock import Share, ShareReader
from tapdeck_tools.sync import backup
from tapdeck_tools.sync.shell import Refused, Shell


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", help="the board's serial port (default: look for it)")
    add(
        "--backup", type=Path, metavar="FILE", help="write the board's save to this file, or into this folder"
    )
    add("--force", action="store_true", help="let --backup replace a file")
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


def _fetch_save(shell: Shell) -> bytes:
    records = [backup.parse(line) for line in shell.ask("save") if line.startswith("save ")]
    if not records or records[-1] is None:
        raise BadInput(f"{shell.port}: the board's save arrived damaged; sync again")
    return records[-1]


def _fetch_share(shell: Shell) -> Share | None:
    try:
        reply = shell.ask("share")
    except Refused:
        return None  # nothing has been played
    shares = [share for share in map(ShareReader().feed, reply) if share]
    return shares[-1] if shares else None


def _back_up(shell: Shell, place: Path | None, overwrite: bool) -> Path:
    if place is None:
        place = platformdirs.user_data_path("tapdeck", appauthor=False) / "backups"
        place.mkdir(parents=True, exist_ok=True)
    path = unused_name(place, ".save") if place.is_dir() else place
    backup.write(path, _fetch_save(shell), overwrite)
    return path


def run(args: argparse.Namespace) -> int:
    record = backup.read(args.restore) if args.restore else None
    if args.restore and args.backup and args.backup.exists() and args.backup.samefile(args.restore):
        raise BadInput(f"--backup {args.backup}: this would replace the backup that is being restored")
    outcome: dict[str, str | None] = dict.fromkeys(("backup", "restored", "time", "share", "tape"))

    def done(key: str, value: str, message: str) -> None:
        outcome[key] = value
        if not args.json:
            print("\n".join(map(printable, message.split("\n"))), flush=True)

    def time_line() -> str:
        now = hostclock.now()
        outcome["time"] = now.isoformat(timespec="seconds")
        return hostclock.set_time_line(now)

    with Shell(args.port or ports.find(ports.boards()), args.timeout, args.wait) as shell:
        if args.backup or record:
            path = _back_up(shell, args.backup, args.force)
            done("backup", str(path), f"Backed up the board's save to {path}.")
        if record:
            shell.ask(backup.line(record))
            done("restored", str(args.restore), f"Restored {args.restore}.")
        if not args.keep_clock:
            shell.ask(time_line)
            done("time", str(outcome["time"]), f"Set the clock to {outcome['time']}.")
        share = _fetch_share(shell)
    if args.json:
        outcome.update({"share": share.text, "tape": share.tape} if share else {})
        print(json.dumps({"port": shell.port, **outcome}))
    else:
        done("share", "", f"\n{share}" if share else "The board has no run to share yet.")
    return 0
