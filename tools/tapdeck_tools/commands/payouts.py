"""`tapdeck payouts`: a closed hour's prizes, as `solana-tokens distribute-tokens` reads them."""

import argparse
import json
import sys

from tapdeck_tools.commands import options
from tapdeck_tools.errors import printable
from tapdeck_tools.league import admin, database
from tapdeck_tools.league.closing import Prize
from tapdeck_tools.league.solana import sol_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--hour", type=options.hour, required=True, metavar="H", help="its number, or an ISO time")
    options.league_folder(parser)
    add("--json", action="store_true", help="print one JSON list of the winners instead")


def _note(prize: Prize) -> str:
    who = f"rank {prize.rank} ({prize.name})"
    if not prize.wallet:
        return f"not paid: {who} gave no address for {sol_text(prize.lamports)} SOL"
    if prize.removed:
        return f"removed since the close: {who}; to withhold it, delete the line of {prize.wallet[:8]}"
    return ""


def run(args: argparse.Namespace) -> int:
    with database.opened(args.data) as db:
        admin.close_due(db, args.data)
        prizes = admin.prizes(db, args.hour)
    for note in filter(None, map(_note, prizes) if prizes else ["that hour has no winners"]):
        print(printable(note), file=sys.stderr)
    if args.json:
        keys = ("rank", "name", "lamports", "wallet")
        print(json.dumps([{key: getattr(prize, key) for key in keys} for prize in prizes]))
        return 0
    print("recipient,amount,lockup_date")
    for prize in prizes:
        if prize.wallet and prize.lamports:
            print(f"{prize.wallet},{sol_text(prize.lamports)},")
    return 0
