"""`tapdeck run`: plays one run without a window."""

import argparse
import json
import sys
from contextlib import redirect_stdout

from tapdeck import schedule
from tapdeck.build import DATE, LEVEL, SEED, Build
from tapdeck_tools import games, outputs, players
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.tapes import dealing, links, recording


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="an id, a ticker or the path of a game file")
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--date", type=options.day, metavar="YYYY-MM-DD", help="that day's build (Stacker: today)"
    )
    which.add_argument("--hour", type=options.hour, metavar="H", help="that hour's build (other games: now)")
    which.add_argument("--level", type=options.whole(1, 65535), metavar="N", help="a level of the campaign")
    which.add_argument("--seed", type=options.whole(0, 2**32 - 1), metavar="N", help="a bare seed")
    parser.add_argument("--player", choices=players.PLAYERS, default="bot", help="who plays (default bot)")
    parser.add_argument(
        "--name", type=options.player_name, help="the name in the tape (default: the kind of player)"
    )
    parser.add_argument("--png", type=options.new_file, metavar="FILE", help="write the last frame")
    parser.add_argument(
        "--gif", type=options.new_file, metavar="FILE", help="write the run, up to two minutes of it"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _build(args: argparse.Namespace, cartridge: games.Cartridge) -> Build:
    if args.level is not None:
        if not dealing.has_levels(cartridge):
            raise BadInput(f"--level: {cartridge.id} has no levels")
        try:
            Build(cartridge.id, LEVEL, args.level).setup(cartridge.rules)
        except ValueError as error:
            raise BadInput(f"--level: {error}") from error
    for kind, value in ((DATE, args.date), (LEVEL, args.level), (SEED, args.seed)):
        if value is not None:
            return Build(cartridge.id, kind, value)
    if args.hour is None and cartridge.id == schedule.DAILY and args.game.lower() not in schedule.TICKERS:
        return Build(cartridge.id, DATE, options.day("today"))
    return dealing.hourly(cartridge, options.hour("now") if args.hour is None else args.hour, args.game)


def run(args: argparse.Namespace) -> int:
    address = links.from_environment()
    hour = args.hour if args.date is None else 24 * args.date
    cartridge = games.load(args.game, options.hour("now") if hour is None else hour)
    outputs.guard(
        ("--png", args.png, outputs.PNG), ("--gif", args.gif, outputs.GIF), inputs=cartridge.files()
    )
    name, today = args.name or args.player, options.day("today")
    with redirect_stdout(sys.stderr), games.blamed(cartridge):  # a user's game may print
        build = _build(args, cartridge)
        result, crash = recording.record(
            cartridge, build, args.player, name, today=today, png=args.png, gif=args.gif
        )
    linked = address and result["tape"]
    if linked:
        result["share"] = f"{result['share']}\n{address}#{result['tape']}"
    if args.json:
        print(json.dumps(result))
    if crash:
        print(*map(printable, crash.traceback.splitlines()), sep="\n", file=sys.stderr)
        raise BadInput(f"{crash} [{result['build']}, step {result['steps']}]")
    if not args.json:
        print(*map(printable, str(result["share"]).split("\n")), sep="\n")
        if not linked:
            print(result["tape"] or "No tape: the run was too long to record.")
    return 0
