"""`tapdeck party`: Stack Fall on a big screen, with phones as controllers."""

import argparse

from tapdeck_tools.commands.options import scale, seconds, whole
from tapdeck_tools.party import address, host
from tapdeck_tools.party.room import GRACE_S
from tapdeck_tools.party.server import PORT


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


def run(args: argparse.Namespace) -> int:
    host.hold_party(
        lan=args.lan,
        port=args.port,
        scale=args.scale,
        full_screen=args.full_screen,
        seed=args.seed,
        grace_s=args.grace,
        seconds=args.seconds,
    )
    return 0
