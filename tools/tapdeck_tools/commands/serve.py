"""`tapdeck serve`: the page and a league."""

import argparse
from pathlib import Path

from tapdeck_tools.commands import options
from tapdeck_tools.league import host, names, solana
from tapdeck_tools.league.desk import RATE, Settings
from tapdeck_tools.serving.network import LOOPBACK
from tapdeck_tools.tapes import links

PORT = 8128
_CODE_LETTERS = range(4, 65)


def _pot(text: str) -> int:
    try:
        return solana.lamports(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _join_code(text: str) -> str:
    if len(names.plain_code(text)) not in _CODE_LETTERS:
        raise argparse.ArgumentTypeError(
            f"a code has {_CODE_LETTERS[0]} to {_CODE_LETTERS[-1]} letters or digits"
        )
    return text


def _host(text: str) -> str:
    if not text.strip():  # as from a variable that is not set. The system would take it for every address
        raise argparse.ArgumentTypeError("give an address, such as 0.0.0.0 for all of this computer's")
    return text.strip().strip("[]")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", type=_host, default=LOOPBACK, help="default: only this computer; 0.0.0.0 lets others in")
    add("--port", type=options.whole(0, 65535), default=PORT, metavar="N", help=f"default: {PORT}; 0 is any")
    options.league_folder(parser)
    add("--game", action="append", default=[], type=Path, metavar="FILE", help="add your game; repeatable")
    add("--pot", type=_pot, default=0, metavar="SOL", help="turn prizes on: each hour's top ten share this")
    add("--join-code", type=_join_code, metavar="CODE", help="only those who know it can enter")
    add("--url", help=f"the public address, if that is a proxy's (default: ${links.SETTING})")
    add(
        "--rate",
        type=options.whole(1, 10**9),
        default=RATE,
        metavar="N",
        help="tapes a minute from one address (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    url = links.checked(args.url, "--url") if args.url else links.from_environment()
    settings = Settings(pot=args.pot, join_code=args.join_code or "", url=url, rate=args.rate)
    host.serve(args.host, args.port, args.data, args.game, settings)
    return 0
