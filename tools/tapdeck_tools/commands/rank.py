"""`tapdeck rank`: the verified top ten of an hour. It moves no money."""

import argparse
import csv
import json
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from tapdeck.build import Build
from tapdeck.schedule import live
from tapdeck.tape import Tape
from tapdeck_tools.commands import options
from tapdeck_tools.errors import BadInput, printable
from tapdeck_tools.tapes import finder, judging

PLACES = 10
NAMELESS = "anonymous"


@dataclass(frozen=True)
class Place:
    rank: int
    name: str
    score: int
    steps: int
    prize: int


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="files or folders with tapes; - is standard input"
    )
    parser.add_argument(
        "--hour",
        type=options.hour,
        required=True,
        metavar="H",
        help="hours since 1970 UTC, an ISO time, or now",
    )
    parser.add_argument(
        "--pot", type=options.whole(0, 10**15), default=0, metavar="N", help="whole units to split"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON list")
    form.add_argument("--csv", action="store_true", help="print CSV")


def _reject(where: str, why: str) -> None:
    print(printable(f"rejected {where}: {why}"), file=sys.stderr)


def _texts(paths: Sequence[str]) -> Iterator[tuple[str, str]]:
    for path in paths:
        if path == "-" or not Path(path).is_dir():
            yield path, finder.read(path)
            continue
        for file in sorted(Path(path).rglob("*")):
            if file.is_file() and not any(part.startswith(".") for part in file.relative_to(path).parts):
                try:
                    yield str(file), finder.read(str(file))
                except (BadInput, OSError) as error:  # a video among the chat's attachments, say
                    _reject(str(file), str(error))


def _objection(tape: Tape, build: Build) -> str:
    if vars(tape.build) != vars(build):
        return f"it is {tape.build.game} {tape.build.label()}, but the hour is {build.game} {build.label()}"
    verdict = judging.judge(tape)
    return verdict.problem or (
        "" if verdict.standard else "its mods or setup are not those of this hour's build"
    )


def standings(found: Sequence[finder.Found], build: Build, pot: int) -> list[Place]:
    entries = []
    for item in found:
        problem = _objection(item.tape, build) if item.tape else item.problem
        if problem or not item.tape:
            _reject(f"{item.where} ({item.tape.name or NAMELESS})" if item.tape else item.where, problem)
        else:
            name = unicodedata.normalize("NFC", item.tape.name).strip() or NAMELESS
            entries.append((-item.tape.score, item.tape.steps(), name.casefold(), name))
    best: dict[str, tuple[str, int, int]] = {}
    for negated, steps, player, name in sorted(entries):
        best.setdefault(player, (name, -negated, steps))
    top = list(best.values())[:PLACES]
    each, spare = divmod(pot, len(top) or 1)
    return [Place(at + 1, *entry, each + (at < spare)) for at, entry in enumerate(top)]


def _cell(name: str) -> str:
    """A spreadsheet takes a leading apostrophe to mean text, so no name becomes a formula, number or date."""
    name = printable(name)
    return name if name[0].isalpha() else "'" + name


def run(args: argparse.Namespace) -> int:
    build = live(args.hour)
    found = finder.find(_texts(args.paths))
    if not found:
        raise judging.no_tape(args.paths)
    places = standings(found, build, args.pot)
    if args.json:
        print(json.dumps([asdict(place) for place in places]))
    elif args.csv:
        writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        print("rank,name,score,steps,prize")
        writer.writerows((p.rank, _cell(p.name), p.score, p.steps, p.prize) for p in places)
    else:
        figures = (Column(head, justify="right") for head in ("Score", "Steps", "Prize"))
        table = Table("Rank", "Name", *figures, title=f"{build.game}, {build.label()}")
        for p in places:
            table.add_row(str(p.rank), Text(printable(p.name)), str(p.score), str(p.steps), str(p.prize))
        Console().print(table)
    return 0
