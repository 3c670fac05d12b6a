"""Prints a ranking as a table, CSV or JSON."""

import csv
import json
import sys
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from tapdeck.build import DATE
from tapdeck_tools.errors import printable
from tapdeck_tools.tapes.contest import Contest
from tapdeck_tools.tapes.ranking import Place, Player

_ANY_WIDTH = 100_000


def _note(contest: Contest, player: Player) -> str:
    # A day has one official attempt, and a tape cannot say which it was.
    retried = contest.builds[0].kind == DATE and player.runs > len(player.best)
    notes = (
        "no name" * player.nameless,
        "auto-scan" * player.auto_scan,
        f"sent {player.runs} runs" * retried,
    )
    return ", ".join(filter(None, notes))


def _by_day(contest: Contest, player: Player) -> dict[str, int | None]:
    """Empty unless the contest is a league."""
    scores = {entry.tape.build.value: entry.tape.score for entry in player.best}
    return {build.label(): scores.get(build.value) for build in contest.builds if contest.league}


def _columns(contest: Contest) -> list[str]:
    figures = [*(build.label() for build in contest.builds), "score", "days"] if contest.league else ["score"]
    return ["rank", "name", *figures, "steps", "prize", "note"]


def _row(contest: Contest, place: Place) -> dict[str, object]:
    player = place.player
    return {
        "rank": place.rank,
        "name": player.name,
        "score": player.score,
        **({"days": len(player.best)} if contest.league else {}),
        "steps": player.steps,
        "prize": place.prize,
        "note": _note(contest, player),
    }


def as_json(contest: Contest, places: Sequence[Place]) -> None:
    rows = [_row(contest, place) for place in places]
    if contest.league:
        for row, place in zip(rows, places, strict=True):
            row["scores"] = _by_day(contest, place.player)
    print(json.dumps(rows))


def spreadsheet_text(name: str) -> str:
    """A spreadsheet takes a leading apostrophe to mean text, so no name becomes a formula or a number."""
    name = printable(name)
    return name if name[0].isalpha() else "'" + name


def as_csv(contest: Contest, places: Sequence[Place]) -> None:
    columns = _columns(contest)
    print(",".join(columns))
    writer = csv.DictWriter(sys.stdout, columns, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    for place in places:
        name = spreadsheet_text(place.player.name)
        writer.writerow({**_row(contest, place), **_by_day(contest, place.player), "name": name})


def as_table(contest: Contest, places: Sequence[Place]) -> None:
    rows = [{**_row(contest, place), **_by_day(contest, place.player)} for place in places]
    headings = {column: column.capitalize() for column in _columns(contest)}
    if contest.league:
        headings |= {build.label(): build.label()[5:] for build in contest.builds} | {"score": "Total"}
        del headings["steps"]
    for column in ("prize", "note"):
        if not any(row[column] for row in rows):
            del headings[column]
    columns = (
        Column(heading, justify="left" if column in ("name", "note") else "right")
        for column, heading in headings.items()
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for row in rows:
        table.add_row(*(Text("-" if row[key] is None else printable(str(row[key]))) for key in headings))
    print(printable(contest.title))
    Console(width=_ANY_WIDTH).print(table)  # a narrow terminal may wrap lines, but no figure is cut
