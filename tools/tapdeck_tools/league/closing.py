"""Closing a round freezes its places, and fixes who is owed what. The caller holds the transaction."""

import sqlite3
from dataclasses import dataclass
from itertools import islice

from tapdeck_tools.league import places
from tapdeck_tools.league.database import Db
from tapdeck_tools.league.rounds import GRACE_S, HOUR_S, Round
from tapdeck_tools.tapes.ranking import PLACES, shares


@dataclass(frozen=True)
class Prize:
    rank: int
    name: str  # this and the wallet are as they were when the hour closed
    lamports: int
    wallet: str | None
    removed: bool  # since then


def set_pot(db: Db, pot: int, now_s: float) -> None:
    """An hour with a pot is stored before its first entry, so that `payouts` can tell when it has closed."""
    hour, last_open = int(now_s // HOUR_S), int((now_s - GRACE_S) // HOUR_S)
    if pot:
        places.stored_round(db, Round.hour(last_open), pot)
        places.stored_round(db, Round.hour(hour), pot)
    query = "UPDATE rounds SET pot = ? WHERE game = ? AND kind = ? AND value = ? AND NOT closed"
    db.execute(query, (pot, *Round.hour(hour)))


def due(db: Db, by_s: float) -> list[sqlite3.Row]:
    rounds = db.execute("SELECT game, kind, value, id, pot FROM rounds WHERE NOT closed").fetchall()
    return [stored for stored in rounds if Round(*stored[:3]).closes_s <= by_s]


def close(db: Db, by_s: float) -> None:
    """Every tape that arrived before `by_s` must have been dealt with."""
    for stored in due(db, by_s):
        db.execute("UPDATE rounds SET closed = 1 WHERE id = ?", (stored["id"],))
        if stored["pot"]:
            _award(db, stored)


def _award(db: Db, stored: sqlite3.Row) -> None:
    """As in `rank`, a run with no name has its rank but takes nobody's prize."""
    query = f"""
        SELECT entry, places.key, name, wallet FROM places JOIN players ON players.id = player
        WHERE round = ? ORDER BY {places.BY_RANK}
    """
    ranked = enumerate(db.execute(query, (stored["id"],)), 1)
    winners = list(islice(((rank, place) for rank, place in ranked if place["key"]), PLACES))
    for (rank, place), lamports in zip(winners, shares(stored["pot"], len(winners)), strict=True):
        fields = (stored["id"], rank, place["entry"], place["name"], lamports, place["wallet"])
        query = "INSERT INTO prizes (round, rank, entry, name, lamports, wallet) VALUES (?, ?, ?, ?, ?, ?)"
        db.execute(query, fields)


def prizes(db: Db, round_id: int) -> list[Prize]:
    query = """
        SELECT rank, prizes.name, lamports, prizes.wallet, entries.removed OR players.removed AS removed
        FROM prizes JOIN entries ON entries.id = entry JOIN players ON players.id = player
        WHERE prizes.round = ? ORDER BY rank
    """
    return [Prize(**row) for row in db.execute(query, (round_id,))]
