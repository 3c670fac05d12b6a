"""`tapdeck play`: boots the console on a virtual board, in a window or headless."""

import argparse
import json
import os
import sys
from pathlib import Path

from tapdeck_emulator.machine import BOARDS
from tapdeck_tools.commands import options
from tapdeck_tools.ownboard import facts
from tapdeck_tools.play import headless, launch


def _board(text: str) -> str | Path:
    if facts.is_file(text):
        return Path(text)
    if text not in BOARDS:
        raise argparse.ArgumentTypeError(
            f"invalid choice: '{text}'; give a board file, FILE.py, or one of {', '.join(BOARDS)}"
        )
    return text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help="start at this game: an id, a ticker or a .py file")
    add(
        "--board",
        default="pygamer",
        type=_board,
        metavar="ID|FILE.py",
        help=f"a board file of your own, or one of {', '.join(BOARDS)} (default: pygamer)",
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


def run(args: argparse.Namespace) -> int:
    presses = headless.parse_presses(",".join(args.press or ()))
    scripted = args.seconds is not None or args.press or args.png or args.gif or args.wav or args.json
    request = launch.Request(
        game=args.game,
        board=args.board,
        now=args.now,
        day=args.date,
        data=args.data,
        drive=args.drive,
        name=args.name,
        scale=args.scale,
        full_screen=args.full_screen,
        watch=args.watch,
        pty=args.pty,
        script=headless.Script(presses, args.seconds, args.png, args.gif, args.wav) if scripted else None,
        silent=args.json,
    )
    outcome = launch.play(request)
    if args.json:
        shares = [{"share": share.text, "tape": share.tape} for share in outcome.shares]
        told = {
            "board": outcome.board,
            "serial": outcome.serial,
            "shares": shares,
            "crashed": outcome.crashed,
        }
        print(json.dumps(told))
    if outcome.crashed:
        print("tapdeck: the board's program failed; its serial output says why", file=sys.stderr)
    return int(outcome.crashed)
