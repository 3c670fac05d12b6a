"""Each player's place in a round, and the tables that the places make.

The order is that of `tapes.ranking`, which an index holds here so that a table of any size is quick to read.
"""

import math
import sqlite3
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from tapdeck.build import DATE, HOUR
from tapdeck.calendar import format_day
from tapdeck_tools.league.database import Db
from tapdeck_tools.league.rounds import WEEK, Round

BY_RANK = "places.score DESC, places.steps, places.key, places.player"

_COUNTED = {
    HOUR: "score DESC, steps, id",  # the best run
    DATE: "id",  # the first
}
# Shown any sooner, a tape could be altered a little and sent to the same table.
_TAPE = "CASE WHEN closed THEN tape END AS tape"
_ROWS = f"""
    SELECT places.*, name, token_hash, auto_scan, {_TAPE},
        players.removed OR ifnull(entries.removed, 0) AS removed
    FROM places JOIN rounds ON rounds.id = places.round JOIN players ON players.id = places.player
    LEFT JOIN entries ON entries.id = entry
    WHERE places.round = :round
"""
_AHEAD = """
    SELECT (SELECT ifnull(sum(players), 0) FROM tallies WHERE round = :round AND score > :score)
        + (SELECT count(*) FROM places WHERE round = :round AND score = :score
            AND (steps, key, player) < (:steps, :key, :player))
"""


@dataclass(frozen=True)
class Day:
    date: str
    score: int
    tape: str | None


@dataclass(frozen=True)
class Row:
    rank: int
    player: int
    name: str
    token_hash: bytes | None
    score: int
    steps: int
    auto_scan: bool
    entry: int | None  # in an hour or a day
    tape: str | None
    days: list[Day]  # in a week

    def fields(self) -> dict[str, object]:
        """For JSON."""
        keys = ("rank", "name", "score", "tape", "steps", "auto_scan")
        days = {"days": [vars(day) for day in self.days]} if self.days else {}
        return {key: getattr(self, key) for key in keys} | days


def find_round(db: Db, wanted: Round) -> sqlite3.Row | None:
    """A round with no entries need not be stored."""
    query = "SELECT * FROM rounds WHERE game = ? AND kind = ? AND value = ?"
    row: sqlite3.Row | None = db.execute(query, wanted).fetchone()
    return row


def stored_round(db: Db, wanted: Round, pot: int = 0) -> sqlite3.Row:
    db.execute("INSERT OR IGNORE INTO rounds (game, kind, value, pot) VALUES (?, ?, ?, ?)", (*wanted, pot))
    stored = find_round(db, wanted)
    assert stored
    return stored


def update(db: Db, stored: sqlite3.Row, player: int) -> None:
    """Brings a player's place in an hour or a day up to date with their entries, and so the week's."""
    if not stored["closed"]:
        query = f"""
            SELECT score, steps, id FROM shown_entries WHERE round = ? AND player = ?
            ORDER BY {_COUNTED[stored["kind"]]} LIMIT 1
        """
        _put(db, stored["id"], player, db.execute(query, (stored["id"], player)).fetchone())
    if stored["kind"] == DATE:
        week = Round.week(stored["value"], stored["game"])
        days = _days(db, week.game, week.value, player)
        total = sum(day["score"] for day in days), sum(day["steps"] for day in days), None
        _put(db, stored_round(db, week)["id"], player, total if days else None)


def _days(db: Db, game: str, monday: int, player: int) -> list[sqlite3.Row]:
    query = f"""
        SELECT value, places.score, places.steps, {_TAPE}
        FROM rounds CROSS JOIN places ON places.round = rounds.id  -- CROSS makes SQLite start with the rounds
        JOIN shown_entries ON shown_entries.id = entry
        WHERE game = ? AND kind = ? AND value BETWEEN ? AND ? AND places.player = ? ORDER BY value
    """
    return db.execute(query, (game, DATE, monday, monday + 6, player)).fetchall()


def _put(db: Db, round_id: int, player: int, counted: tuple[int, int, int | None] | None) -> None:
    """`counted` has the score, the steps and the entry."""
    db.execute("DELETE FROM places WHERE round = ? AND player = ?", (round_id, player))
    if counted:
        query = """
            INSERT INTO places (score, steps, entry, round, player, key)
            SELECT ?, ?, ?, ?, id, ifnull(key, '') FROM players WHERE id = ?
        """
        db.execute(query, (*counted, round_id, player))


def _row(db: Db, stored: sqlite3.Row, rank: int, place: sqlite3.Row) -> Row:
    days = _days(db, stored["game"], stored["value"], place["player"]) if stored["kind"] == WEEK else []
    return Row(
        rank,
        **{key: place[key] for key in ("player", "name", "token_hash", "score", "steps", "entry", "tape")},
        auto_scan=bool(place["auto_scan"]),
        days=[Day(format_day(day["value"]), day["score"], day["tape"]) for day in days],
    )


def row_of(db: Db, stored: sqlite3.Row, player: int) -> Row | None:
    where = {"round": stored["id"], "player": player}
    place = db.execute(f"{_ROWS} AND places.player = :player", where).fetchone()
    if not place or place["removed"]:
        return None
    return _row(db, stored, db.execute(_AHEAD, dict(place)).fetchone()[0] + 1, place)


def rows_of(db: Db, wanted: Round, players: Collection[int]) -> list[Row]:
    stored = find_round(db, wanted) if players else None
    rows = [row_of(db, stored, player) for player in players] if stored else []
    return sorted(filter(None, rows), key=lambda row: row.rank)


def table(db: Db, wanted: Round, top: float = math.inf, most_chars: float = math.inf) -> list[Row]:
    """The first `top` rows, or as many as have `most_chars` of tapes.

    What was removed after its round had closed leaves a gap in the ranks.
    """
    stored = find_round(db, wanted)
    if not stored:
        return []
    rows: list[Row] = []
    chars = 0
    with closing(db.execute(f"{_ROWS} ORDER BY {BY_RANK}", {"round": stored["id"]})) as in_order:
        for rank, place in enumerate(in_order, 1):
            if len(rows) >= top or chars >= most_chars:
                break
            if not place["removed"]:
                rows.append(row := _row(db, stored, rank, place))
                chars += len(row.tape or "") + sum(len(day.tape or "") for day in row.days)
    return rows


def played_hours(db: Db, before: int, count: int, game: str | None) -> list[Round]:
    """The latest first. With no game, those of the hourly arcade."""
    query = """
        SELECT game, kind, value FROM rounds WHERE kind = ? AND value < ? AND game = ifnull(?, game)
        AND EXISTS (SELECT 1 FROM places WHERE round = rounds.id) ORDER BY value DESC
    """
    with closing(db.execute(query, (HOUR, before, game))) as stored:
        rounds = (Round(*row) for row in stored)
        return list(islice((played for played in rounds if game or played.is_live), count))
