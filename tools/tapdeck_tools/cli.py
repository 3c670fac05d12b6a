"""The `tapdeck` command: finds the module for a job and turns its errors into exit codes."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from tapdeck import VERSION
from tapdeck_tools.errors import BadInput, printable

# Each is a module in commands/. Only the one that is asked for gets imported, so `tapdeck seed` does
# not wait for pygame.
COMMANDS = {
    "play": "boot the console in a window (the default)",
    "run": "play one run without a window",
    "verify": "replay every tape found in some files",
    "replay": "watch a tape",
    "seed": "the hash of a text and its first draws",
    "deploy": "install on a board",
    "pack": "write the built drive as a zip",
    "web": "write the console as one web page",
    "sync": "set a board's clock, fetch its last run, back up or restore its save",
    "bench": "estimate what the games cost on a PyGamer",
    "schedule": "list the hourly builds",
    "check": "run the ten checks on a game",
    "new": "write a small game to start from",
    "art": "print a PNG as the source of a sprite",
    "sounds": "list or play sounds and tunes",
    "rank": "rank the tapes of an hour, a day or a league over days",
    "serve": "serve the page and a league, which replays every run",
    "league": "list, remove or restore a league's entries, or back it up",
    "payouts": "a closed hour's prizes, as CSV for solana-tokens",
    "tune": "play many Stacker runs with a person's timing",
    "party": "Stack Fall on a big screen, with phones",
    "levels": "validate, generate, edit and export Cup Jam levels",
    "island": "the Living Island as a desktop picture",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def _dispatch(argv: list[str]) -> int:
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["play", *argv]
    parser = _Parser(prog="tapdeck", description="A one-button daily arcade.")
    parser.add_argument("--version", action="version", version=f"tapdeck {VERSION}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if name == argv[0]:
            module = importlib.import_module(f"tapdeck_tools.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(command=module.run)
    args = parser.parse_args(argv)
    return int(args.command(args))


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # share texts hold emoji
    try:
        return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except BadInput as error:
        message = str(error)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except KeyboardInterrupt:
        return 130
    print(f"tapdeck: {printable(message)}", file=sys.stderr)
    return 2
