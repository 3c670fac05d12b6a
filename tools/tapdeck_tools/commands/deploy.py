"""`tapdeck deploy`: installs the console on a board, and loses nothing that was there."""

import argparse
import errno
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.progress import track

from tapdeck import VERSION
from tapdeck_emulator.drive import shipped
from tapdeck_tools import hostclock, ports
from tapdeck_tools.commands import options
from tapdeck_tools.deploy import drives, payload, pico, plan
from tapdeck_tools.deploy.volume import Folder, Volume
from tapdeck_tools.errors import BadInput, printable

PICO, PI = "pico_lcd_13", "pi_tft_bonnet"
_RUNTIMES = {PICO: payload.MICROPYTHON, PI: payload.LINUX}
_CIRCUITPYTHONS = range(9, 11)
_VERBS = {"backup": "back up", "remove": "remove", "copy": "copy", "replace": "update"}


@dataclass
class _Target:
    volume: Volume
    board: str
    runtime: str = ""  # its name and version, when the board has told us
    warning: str = ""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("drive", nargs="?", type=Path, metavar="DRIVE", help="the board's drive (default: look for it)")
    add(
        "--board", metavar="ID", help="the board, for a Pico, a Raspberry Pi or a folder with no boot_out.txt"
    )
    add("--port", help="a Pico's serial port (default: look for it)")
    add("--name", type=options.player_name, help="the player's name, carried in tapes")
    add(
        "--game",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="also install your game; repeatable",
    )
    add("--levels", type=Path, metavar="DIR", help="also install this folder of Cup Jam levels")
    add(
        "--mpy-cross",
        metavar="PATH",
        help="precompile with CircuitPython's own compiler (a Pico: MicroPython's)",
    )
    add("--dry-run", action="store_true", help="list the changes and make none")
    add("--json", action="store_true", help="print the outcome as JSON")


def _boards() -> list[str]:
    return [Path(path).stem for path in shipped() if path.startswith("boards/") and "/_" not in path]


def _folder(drive: Path, board: str | None) -> _Target:
    if not drive.is_dir() and (drive.exists() or not board or not drive.absolute().parent.is_dir()):
        raise BadInput(f"{drive}: no such folder")
    if (drive / "code.py").resolve() == shipped()["code.py"].resolve():
        raise BadInput(f"{drive}: this is Tapdeck's own source folder; name the board's drive")
    drives.refuse_bootloader(drive)
    boot = drives.read_boot_out(drive)
    if boot is None:
        if not board:
            raise BadInput(
                f"{drive}: not a CircuitPython drive (it has no readable {drives.BOOT_OUT}); "
                "to install there anyway, add --board ID"
            )
        return _Target(Folder(drive), board)
    target = _Target(Folder(drive), boot.board_id or board or "", f"CircuitPython {boot.version}")
    if boot.major < _CIRCUITPYTHONS[0]:
        raise BadInput(
            f"{drive}: the board has {target.runtime}; Tapdeck needs {_CIRCUITPYTHONS[0]} or newer, "
            "from https://circuitpython.org/downloads"
        )
    if board and board != target.board:
        raise BadInput(f"--board {board}: {drive / drives.BOOT_OUT} says that this is a {target.board}")
    if target.board not in _boards():
        target.warning = (
            'this board has no profile: name its button in settings.toml, as TAPDECK_BUTTON = "D5"'
        )
    elif boot.major not in _CIRCUITPYTHONS:
        target.warning = f"{target.runtime} is newer than this Tapdeck: run the self-test in the menu"
    return target


@contextmanager
def _open_target(args: argparse.Namespace) -> Iterator[_Target]:
    if args.board == PICO and args.drive is None:
        with pico.connect(args.port or ports.find(ports.picos())) as board:
            yield _Target(board, PICO, board.runtime)
        return
    if args.port:
        raise BadInput(f"--port is for --board {PICO}, with no DRIVE")
    if args.board == PI and args.drive is None:
        raise BadInput(f"name the folder to install in: tapdeck deploy ~/tapdeck --board {PI}")
    target = _folder(args.drive or drives.find(drives.mount_points()), args.board)
    if not target.runtime and target.board not in _boards():
        raise BadInput(f"--board {target.board}: no such board; choose from {', '.join(_boards())}")
    yield target


def _settings(name: str | None) -> dict[str, str]:
    now = hostclock.now()
    values = {"TAPDECK_TIME": hostclock.utc_text(now), "TAPDECK_UTC_OFFSET": hostclock.offset_text(now)}
    if name is not None:
        values["TAPDECK_NAME"] = name
    return values


def _install(volume: Volume, steps: list[plan.Step], dry_run: bool, quiet: bool) -> None:
    bar = sys.stdout.isatty() and not (dry_run or quiet)
    for count, step in enumerate(track(steps, "Installing", console=Console(), disable=not bar), 1):
        if not (bar or quiet):
            print(f"[{count}/{len(steps)}] {_VERBS[step.action]} {printable(step.path)}", flush=True)
        try:
            if not dry_run:
                plan.carry_out(volume, step)
        except OSError as error:
            mend = (
                "replug the board" if error.errno != errno.EROFS else "check that no boot.py locks the drive"
            )
            raise BadInput(
                f"{volume.name}: cannot {_VERBS[step.action]} {step.path}: {error.strerror or error}; "
                f"{mend} and deploy again, which completes the install"
            ) from error


def run(args: argparse.Namespace) -> int:
    values = _settings(args.name)
    runtime = _RUNTIMES.get(args.board, payload.CIRCUITPYTHON)
    files = payload.gather(runtime, args.game, args.levels)
    if args.mpy_cross:
        payload.precompile(files, runtime, args.mpy_cross)
    with _open_target(args) as target:
        volume = target.volume
        todo = plan.make(volume, files, values)
        plan.check_space(volume, todo)
        try:
            _install(volume, todo.steps, args.dry_run, args.json)
        except plan.NotStored as error:
            print(
                f"tapdeck: {printable(volume.name)}: {error} read back wrongly; replug the board and deploy "
                "again. If it happens again, the drive is damaged",
                file=sys.stderr,
            )
            return 1
    _report(args, target, todo)
    return 0


def _report(args: argparse.Namespace, target: _Target, done: plan.Plan) -> None:
    copied, removed, backups = (
        [step.path for step in done.steps if step.action == action] for action in ("copy", "remove", "backup")
    )
    notes = done.notes + ([target.warning] if target.warning else [])
    if args.json:
        where = {"drive": target.volume.name, "board": target.board}
        changes = {"copied": copied, "removed": removed, "backups": backups, "unchanged": done.unchanged}
        print(json.dumps({**where, **changes, "notes": notes, "dry_run": args.dry_run}))
        return
    board = ", ".join(filter(None, (target.board, target.runtime)))
    lines = [f"Note: {note}." for note in notes]
    counts = f"{len(copied)} copied, {done.unchanged} unchanged, {len(removed)} removed"
    if args.dry_run:
        lines.append(f"Dry run: nothing was written to {target.volume.name} ({board}). It would be {counts}.")
    else:
        lines.append(f"Tapdeck {VERSION} is on {target.volume.name} ({board}): {counts}.")
        if target.board == PI:
            lines.append(f"Start it with: {sys.executable} {Path(target.volume.name, 'code.py')}")
    print("\n".join(map(printable, lines)))
