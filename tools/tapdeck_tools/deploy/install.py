"""A deploy from start to end: decide what goes on the board, write it, and say what happened."""

import errno
import sys
from collections.abc import Collection, Mapping
from pathlib import Path

from tapdeck import VERSION
from tapdeck_emulator import settings
from tapdeck_emulator.drive import shipped
from tapdeck_tools import games, hostclock, owngame
from tapdeck_tools.deploy import board_file, installed, left_out, obstacles, payload, plan, target
from tapdeck_tools.deploy.build import GAMES
from tapdeck_tools.deploy.compiler import LINUX, Compiler
from tapdeck_tools.deploy.plan import Plan
from tapdeck_tools.deploy.settings import for_board
from tapdeck_tools.deploy.target import Target
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.ownboard.facts import drive_path
from tapdeck_tools.progress import progress

_VERBS = {"backup": "back up", "remove": "remove", "copy": "copy", "replace": "update"}
_MENDS = {errno.EROFS: "check that no boot.py locks the drive", errno.ENOSPC: "remove some files"}


def choose_compiler(to: Target, source: bool, program: str | None) -> Compiler | None:
    runtime = target.runtime(to.board)
    if program:
        return Compiler(runtime, program)
    return None if source or runtime == LINUX or not to.known_firmware else Compiler(runtime)


def _new_settings(to: Target, name: str | None) -> bytes:
    now = hostclock.now()
    values = {"TAPDECK_TIME": hostclock.utc_text(now), "TAPDECK_UTC_OFFSET": hostclock.offset_text(now)}
    if name is not None:
        values["TAPDECK_NAME"] = name
    return for_board(plan.read_replaced(to.volume, settings.PATH), values, to.volume.name)


def _settle_board_file(to: Target, files: payload.Payload, new_settings: bytes) -> list[str]:
    """The file that --board names comes first, then the user's on the drive, then ours. Returns notes."""
    if to.file:
        files.add_board(to.file)
        return [] if to.firmware else board_file.advice_on_name(to.file)
    path = drive_path(to.board)
    ours = shipped()[path].read_bytes() if to.board in target.boards() else b""
    if theirs := board_file.on_drive(to.volume, to.board, ours):
        files.give_way(path)
        return board_file.review(to.board, theirs)
    return [] if ours else obstacles.unprofiled_board(to.board, settings.read(new_settings.decode()))


def _check_space(to: Target, todo: Plan, files: payload.Payload) -> None:
    try:
        plan.check_space(to.volume, todo)
    except plan.NoRoom as error:
        if options := left_out.advice(files.files, error.short_bytes, error.cluster_bytes):
            raise BadInput(f"{error}, or add {options}") from None
        raise


def prepare(
    to: Target,
    compiler: Compiler | None,
    own: Mapping[str, bytes],
    name: str | None,
    without: Collection[str] = (),
) -> Plan:
    """The steps, with notes for the user. Whatever can be refused is refused here, before any change."""
    volume, runtime = to.volume, target.runtime(to.board)
    new_settings = _new_settings(to, name)
    notes = obstacles.replaced_modules(volume, runtime)
    if not to.known_firmware:
        form = "" if compiler else ", so it gets source, which starts more slowly"
        notes.append(f"{to.firmware} is newer than this Tapdeck{form}; run the self-test in the menu")
    if runtime != LINUX:
        notes += owngame.warnings(own, as_source=compiler is None)
    files = payload.make(runtime, compiler, own, without)
    notes += _settle_board_file(to, files, new_settings)
    for path, source in installed.games(volume).items():
        if path in own:
            continue
        if (game := left_out.game_of(path)) in games.shipped() and game not in without:
            raise BadInput(
                f"{volume.name}: Tapdeck has a game called {game}, which would hide yours; delete yours from "
                f"{GAMES} and deploy it under another name, or add --without {game}"
            )
        try:
            files.add_own({path: source}, compiler)
        except BadInput as error:
            files.add_own({path: source}, None)
            notes.append(f"your game stays source: {error}")
    todo = plan.make(volume, files, new_settings)
    obstacles.refuse_hidden_modules(volume, runtime, files.files | files.own, todo.paths("remove"))
    _check_space(to, todo, files)
    todo.notes += notes
    return todo


def carry_out(to: Target, todo: Plan, dry_run: bool, quiet: bool) -> None:
    list_steps = not quiet and (dry_run or not sys.stdout.isatty())
    with progress("Installing") as tell:
        for count, step in enumerate(todo.steps, 1):
            line = f"[{count}/{len(todo.steps)}] {_VERBS[step.action]} {step.path}"
            if list_steps:
                print(printable(line), flush=True)
            else:
                tell(line)
            if not dry_run:
                _take(to, step)


def _take(to: Target, step: plan.Step) -> None:
    try:
        plan.carry_out(to.volume, step)
    except OSError as error:
        mend = _MENDS.get(error.errno or 0, "replug the board")
        raise BadInput(
            f"{to.volume.name}: cannot {_VERBS[step.action]} {step.path}: {error.strerror or error}; "
            f"{mend} and deploy again, which completes the install"
        ) from error


def summary(to: Target, done: Plan, compiled: bool, dry_run: bool) -> list[str]:
    form = "compiled" if compiled else "source"
    where = f"{to.volume.name} ({', '.join(filter(None, (to.board, to.firmware, form)))})"
    copied, removed = len(done.paths("copy")), len(done.paths("remove"))
    counts = f"{copied} copied, {done.unchanged} unchanged, {removed} removed"
    lines = [f"Note: {note}." for note in done.notes]
    if dry_run:
        return [*lines, f"Dry run: nothing was written to {where}. It would be {counts}."]
    lines.append(f"Tapdeck {VERSION} is on {where}: {counts}.")
    if to.board == target.PI:
        lines.append(f"Start it with: {sys.executable} {Path(to.volume.name, 'code.py')}")
    elif to.firmware and to.board == target.PICO:
        lines.append("It is safe to unplug the board.")
    elif to.firmware:
        lines.append("Eject the drive; then it is safe to unplug the board.")
        if any(step.path in (payload.BOOT, "boot.txt") for step in done.steps):
            lines.append("Once it is ejected, press the board's reset button, so that the boot file runs.")
    return lines
