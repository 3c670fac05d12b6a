"""`tapdeck rank`: the verified ranking of an hour, a day or a league over days. It moves no money."""

import argparse
import sys

from tapdeck import schedule
from tapdeck.build import DATE, Build
from tapdeck.calendar import format_day
from tapdeck_tools import games
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.tapes import dealing, ranking, sources, tables, timing
from tapdeck_tools.tapes.contest import Contest, left_out

_MOST_DAYS = 366


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="files or folders with tapes; - is standard input")
    when = parser.add_mutually_exclusive_group(required=True).add_argument
    when(
        "--hour", type=options.hour, metavar="H", help="an hour's live build: its number, an ISO time or now"
    )
    when("--date", type=options.day, metavar="D", help="a day's tower: YYYY-MM-DD in UTC, or today")
    when("--from", type=options.day, dest="first", metavar="D", help="the first day of a league")
    add("--to", type=options.day, dest="last", metavar="D", help="its last day (default today)")
    add("--game", metavar="FILE", help="rank this game instead: a file of your own, an id or a ticker")
    add(
        "--top",
        type=options.whole(1, 10**6),
        metavar="N",
        help=f"how many are listed and share the pot (default {ranking.PLACES}; a league lists everyone)",
    )
    add("--pot", type=options.whole(0, 10**15), default=0, metavar="N", help="whole units to split")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON list")
    form.add_argument("--csv", action="store_true", help="print CSV")


def _days(args: argparse.Namespace) -> range:
    if args.date is not None:
        return range(args.date, args.date + 1)
    last = options.day("today") if args.last is None else args.last
    if last < args.first:
        raise BadInput(f"--from: {format_day(args.first)} is after the last day, {format_day(last)}")
    if last - args.first >= _MOST_DAYS:
        raise BadInput(f"--from: a league lasts at most {_MOST_DAYS} days, not {last - args.first + 1}")
    return range(args.first, last + 1)


def _contest(args: argparse.Namespace) -> Contest:
    if args.last is not None and args.first is None:
        raise BadInput("--to: give the league's first day with --from")
    cartridge = games.load(args.game or schedule.DAILY, args.hour)
    if args.hour is None:
        return Contest([Build(cartridge.id, DATE, day) for day in _days(args)], league=args.date is None)
    return Contest(
        [dealing.hourly(cartridge, args.hour, args.game) if args.game else schedule.live(args.hour)]
    )


def run(args: argparse.Namespace) -> int:
    contest = _contest(args)
    if timing.is_early(first := contest.builds[0]):
        option = "--hour" if args.hour is not None else "--from" if contest.league else "--date"
        raise BadInput(f"{option}: {first.label()} {timing.NOT_BEGUN}")
    search = sources.search(args.paths)
    entries, refusals = contest.admit(search.found, [args.game] if args.game else [])
    everyone = contest.league and not args.top
    standings = ranking.standings(entries, args.pot, args.top or ranking.PLACES, everyone)
    for line in (*(f"skipped {line}" for line in search.skipped), *refusals, *left_out(standings)):
        print(printable(line), file=sys.stderr)
    show = tables.as_json if args.json else tables.as_csv if args.csv else tables.as_table
    show(contest, standings.places)
    return 0
