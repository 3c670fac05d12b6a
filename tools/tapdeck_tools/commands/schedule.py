"""`tapdeck schedule`: the hourly builds."""

import argparse
import json
from datetime import datetime

from tapdeck.schedule import live
from tapdeck_tools import games
from tapdeck_tools.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--hour", type=options.hour, default="now", metavar="H", help="hours since 1970 UTC, or an ISO time"
    )
    parser.add_argument(
        "--count", type=options.whole(0, 100_000), default=12, metavar="N", help="how many hours (default 12)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON list")


def run(args: argparse.Namespace) -> int:
    cartridges = {game: games.load(game) for game in games.shipped()}
    rows = []
    for hour in range(args.hour, args.hour + args.count):
        build = live(hour)
        cartridge = cartridges.get(build.game)
        mods = build.mods(cartridge.rules) if cartridge else ()
        rows.append(
            {"hour": hour, "ticker": build.ticker, "game": build.game, "seed": build.seed(), "mods": mods}
        )
        if not args.json:
            local = datetime.fromtimestamp(hour * 3600).astimezone()
            detail = ", ".join(mods) if cartridge else "(not installed)"
            print(f"{hour}  {local:%a %d %b %H:%M %Z}  {build.ticker:<4}  {build.game:<9}  {detail}")
    if args.json:
        print(json.dumps(rows))
    return 0
