"""`tapdeck play`: boots the console on a virtual board, in a window or headless."""

import argparse
import json
import os
import sys
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path

import platformdirs

from tapdeck.calendar import format_day
from tapdeck_emulator.machine import BOARDS
from tapdeck_emulator.window import Window
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput
from tapdeck_tools.play import headless, live
from tapdeck_tools.play.emulation import Emulation, Setup
from tapdeck_tools.play.sources import Sources
from tapdeck_tools.play.terminal import PseudoTerminal

_FAILURES = ("Traceback (most recent call last)", "Tapdeck cannot run")  # how the board reports one
_AFTER_PRESSES_MS = 3000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help="start at this game: an id, a ticker or a .py file")
    add(
        "--board",
        default="pygamer",
        choices=BOARDS,
        metavar="ID",
        help=f"one of {', '.join(BOARDS)} (default: pygamer)",
    )
    add(
        "--now",
        type=options.moment,
        metavar="ISO-TIME",
        help="start the clock here, as in 2026-10-24T09:00+02:00",
    )
    add("--date", type=options.day, metavar="YYYY-MM-DD", help="play a past day's tower, unofficially")
    add("--data", type=Path, metavar="DIR", help="the virtual board's storage")
    add("--drive", type=Path, metavar="DIR", help="boot this folder instead of Tapdeck's own files")
    add(
        "--name",
        type=options.player_name,
        default=os.environ.get("TAPDECK_NAME"),
        help="the player's name, carried in tapes (default: $TAPDECK_NAME)",
    )
    add("--scale", type=options.scale, metavar="N", help="screen pixels to one of the board's")
    add("--full-screen", action="store_true", help="start in full screen")
    add("--watch", action="store_true", help="restart when the game's file (or else any source) is saved")
    add(
        "--pty",
        action="store_true",
        help="also offer the serial port as a pseudo-terminal, for `tapdeck sync`",
    )
    add = parser.add_argument_group(
        "headless", "Any of these plays with no window, at full speed."
    ).add_argument
    add(
        "--seconds",
        type=options.seconds,
        metavar="N",
        help="how long (default: until 3 s after the last press)",
    )
    add(
        "--press",
        action="append",
        metavar="MS[:HELD_MS],...",
        help="when to press the button; b=MS presses B",
    )
    add("--png", type=options.new_file, metavar="FILE", help="write the last frame")
    add("--gif", type=options.new_file, metavar="FILE", help="write every frame")
    add("--wav", type=options.new_file, metavar="FILE", help="write the sound")
    add("--json", action="store_true", help="print the serial output and the shares as JSON")


def _start_line(game: str | None, day: int | None, now: datetime) -> str:
    if day is None:
        return f"play {game}" if game else ""
    today = int(now.timestamp() // 86400)
    if day > today:
        raise BadInput(
            f"--date {format_day(day)}: that day has not begun; today is {format_day(today)} in UTC"
        )
    return f"play {game or 'stacker'} {format_day(day)}"


def _data_folder(args: argparse.Namespace, windowed: bool) -> Path | None:
    """Only real play on the real date may use up the day's attempt or touch the streak."""
    folder: Path | None = args.data
    if folder is None and windowed and args.now is None:
        folder = platformdirs.user_data_path("tapdeck", appauthor=False)
    if folder is not None:
        if folder.exists() and not folder.is_dir():
            raise BadInput(f"--data {folder}: not a folder")
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def run(args: argparse.Namespace) -> int:
    presses = headless.parse_presses(",".join(args.press or ()))
    windowed = not (args.seconds is not None or args.press or args.png or args.gif or args.wav or args.json)
    serial: list[str] = []
    with ExitStack() as stack:
        sources = stack.enter_context(closing(Sources(args.game, args.drive)))
        setup = Setup(
            board=args.board,
            start=_start_line(sources.name, args.date, args.now or datetime.now(UTC)),
            data=_data_folder(args, windowed),
            settings={} if args.name is None else {"TAPDECK_NAME": args.name},
            now=args.now,
            watch=args.watch,
        )
        port = stack.enter_context(closing(PseudoTerminal())) if args.pty else None

        def show(line: str) -> None:
            if args.json or line.startswith(_FAILURES):
                serial.append(line)
            if not args.json:
                print(line, flush=True)

        emulation = stack.enter_context(closing(Emulation(setup, sources, show, port)))
        if port:
            print(f"Serial port: {port.path}", file=sys.stderr, flush=True)
        if windowed:
            size = emulation.machine.picture().size
            advice = "to play without one, add --seconds N and --png FILE"
            with Window(
                "Tapdeck", size, scale=args.scale, full_screen=args.full_screen, advice=advice
            ) as window:
                if emulation.keyboard.echoes:
                    print("This terminal is the board's serial shell: try `help`.", file=sys.stderr)
                live.play(emulation, window)
        else:
            length_ms = max((press.at_ms + press.held_ms for press in presses), default=0) + _AFTER_PRESSES_MS
            if args.seconds is not None:
                length_ms = max(1, round(args.seconds * 1000))
            if args.gif:
                options.gif_scale(emulation.machine.picture().size, length_ms, args.scale, 1)
            outputs = headless.Outputs(args.png, args.gif, args.wav, args.scale or 1)
            headless.play(emulation, presses, length_ms, outputs, real_time=args.watch or args.pty)
        failed = not windowed and any(line.startswith(_FAILURES) for line in serial)
        crashed = failed or emulation.machine.error is not None
    if args.json:
        shares = [{"share": share.text, "tape": share.tape} for share in emulation.shares]
        print(json.dumps({"board": args.board, "serial": serial, "shares": shares, "crashed": crashed}))
    if crashed:
        print("tapdeck: the board's program failed; its serial output says why", file=sys.stderr)
    return int(crashed)
