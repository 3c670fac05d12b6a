"""`tapdeck party`: Stack Fall on a big screen, with phones as controllers."""

import argparse
import contextlib
import sys
import time

from tapdeck_tools.commands.options import scale, seconds, whole
from tapdeck_tools.party import address, display
from tapdeck_tools.party.match import Match
from tapdeck_tools.party.room import GRACE_S, Room
from tapdeck_tools.party.server import PORT, Server


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--lan",
        nargs="?",
        const=address.ANY,
        metavar="ADDRESS",
        help="let phones on your network in, at this computer's likeliest address or the one given",
    )
    add("--port", type=whole(0, 65535), metavar="N", help=f"default: {PORT}, or a free one if that is taken")
    add("--full-screen", action="store_true", help="start in full screen; F11 switches")
    add("--scale", type=scale, metavar="N", help="screen pixels to one of the game's")
    add("--seed", type=whole(0, 0xFFFFFFFF), metavar="N", help="the first game's seed; each game adds one")
    add(
        "--grace",
        type=seconds,
        default=GRACE_S,
        metavar="SECONDS",
        help="how long a lane waits for a phone that dropped out (default: %(default)s)",
    )
    add("--seconds", type=seconds, metavar="N", help="end the party after this long")


def _say(line: str) -> None:
    try:
        print(line, flush=True)
    except BrokenPipeError:  # Ctrl+C ends the `tee` that we print to before the last tape is out
        with contextlib.suppress(BrokenPipeError):
            sys.stdout.close()  # or Python would try to flush it again as it exits
        sys.stdout = sys.stderr
        print(line, flush=True)


def run(args: argparse.Namespace) -> int:
    host, advice = address.choose(args.lan)
    room = Room(args.grace, time.monotonic)
    with (
        Server(room, host, args.port) as server,
        display.open_window(server.url, args.scale, args.full_screen) as window,
    ):
        _say(f"Join at {server.url}")
        _say(advice)
        match = Match(room, args.seed, _say)
        try:
            display.show(window, match, server.url, args.seconds)
        finally:
            match.finish()  # Ctrl+C must not lose the game in progress
    return 0
