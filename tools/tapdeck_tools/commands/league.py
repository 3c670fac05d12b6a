"""`tapdeck league`: the host's jobs. They work while the server runs."""

import argparse
import csv
import json
import sys

from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.league import admin, database, names
from tapdeck_tools.league.database import Db
from tapdeck_tools.league.refusal import Refusal
from tapdeck_tools.league.rounds import Round
from tapdeck_tools.tapes.tables import spreadsheet_text

_COLUMNS = ("rank", "entry", "score", "name")


def _name(text: str) -> str:
    try:
        return names.tidy(text)
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    job = options.jobs(parser)

    listing = job("list", _list, "print a whole table, with the number of each entry")
    when = listing.add_mutually_exclusive_group().add_argument
    when("--hour", type=options.hour, default="now", metavar="H", help="its number, an ISO time or now")
    when("--date", type=options.day, metavar="D", help="a day's tower: YYYY-MM-DD in UTC, or today")
    listing.add_argument("--game", metavar="ID", help="the table of a game of your own")
    form = listing.add_mutually_exclusive_group().add_argument
    form("--json", action="store_true", help="print one JSON list")
    form("--csv", action="store_true", help="print CSV")

    remove = job("remove", _remove, "take a name or an entry out of the tables")
    restore = job("restore", _remove, "put back what was removed")
    for each in (remove, restore):
        what = each.add_mutually_exclusive_group(required=True).add_argument
        what("--name", type=_name, help="a player, with all of their entries")
        what("--entry", type=options.whole(1, 10**15), metavar="N", help="one run, by its number in `list`")

    code = job("code", _code, "print a code that moves a name, for a player whose browser has lost it")
    code.add_argument("--name", type=_name, required=True)

    backup = job("backup", _backup, "copy the database to a new file")
    backup.add_argument("file", type=options.new_file, metavar="FILE")

    for each in (listing, remove, restore, code, backup):
        options.league_folder(each)


def run(args: argparse.Namespace) -> int:
    with database.opened(args.data) as db:
        args.work(db, args)
    return 0


def _list(db: Db, args: argparse.Namespace) -> None:
    admin.close_due(db, args.data)
    wanted = Round.hour(args.hour, args.game) if args.date is None else Round.day(args.date, args.game)
    rows = admin.table(db, wanted)
    if args.json:
        print(json.dumps([row.fields() | {"entry": row.entry} for row in rows]))
    elif args.csv:
        print(*_COLUMNS, sep=",")
        writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        writer.writerows((row.rank, row.entry, row.score, spreadsheet_text(row.name)) for row in rows)
    else:
        print(printable(wanted.label()))
        lines = [map(str.capitalize, _COLUMNS), *((row.rank, row.entry, row.score, row.name) for row in rows)]
        for rank, entry, score, name in lines:
            print(printable(f"{rank:>4} {entry:>7} {score:>7}  {name}"))


def _remove(db: Db, args: argparse.Namespace) -> None:
    admin.close_due(db, args.data)
    removed = args.job == "remove"
    what = admin.set_removed(db, args.name, args.entry, removed)
    print(printable(f"{'Removed' if removed else 'Restored'} {what}."))


def _code(db: Db, args: argparse.Namespace) -> None:
    print(admin.issue_code(db, args.name))


def _backup(db: Db, args: argparse.Namespace) -> None:
    if args.file.exists() or args.file.is_symlink():
        raise BadInput(f"{args.file} exists; choose another name")
    database.back_up(db, args.file)
    print(printable(f"Wrote {args.file}."))
