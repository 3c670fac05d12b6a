"""Which runs become entries, and the host's say over them. The caller holds the transaction."""

import sqlite3
from dataclasses import dataclass

from tapdeck.build import DATE
from tapdeck_tools.league import names, places
from tapdeck_tools.league.database import Db
from tapdeck_tools.league.refusal import Reason, Refusal
from tapdeck_tools.league.replays import Run
from tapdeck_tools.league.rounds import Round, clock_text
from tapdeck_tools.tapes.ranking import player_of


@dataclass(frozen=True)
class Receipt:
    run: Run
    entry: int
    again: bool  # the league had it already
    place: places.Row | None  # its player's, which may be for a better run


def add(db: Db, run: Run, token: str, wallet: str = "", pot: int = 0) -> Receipt:
    """Raises Refusal, after which the transaction must be rolled back."""
    stored = places.stored_round(db, run.round, pot if run.round.is_live else 0)
    query = """
        SELECT entries.id, player, ifnull(key, '') AS key, entries.removed OR players.removed AS removed
        FROM entries JOIN players ON players.id = player WHERE round = ? AND run_hash = ?
    """
    twins = db.execute(query, (stored["id"], run.run_hash)).fetchall()
    for twin in twins:
        if twin["key"] == player_of(run.name):
            if twin["removed"]:
                raise Refusal(Reason.REMOVED, "the host has removed this run")
            return Receipt(run, twin["id"], True, places.row_of(db, stored, twin["player"]))
    if stored["closed"] or run.arrived_s >= run.round.closes_s:
        closed, now = clock_text(run.round.closes_s), clock_text(run.arrived_s)
        raise Refusal(Reason.LATE, f"{run.round.label()} closed at {closed}; the league's clock says {now}")
    player = names.claim(db, run.name, token)
    if any(not twin["removed"] for twin in twins):
        raise Refusal(Reason.COPY, "that is a copy: the same inputs came first under another name")
    if run.round.kind == DATE and places.row_of(db, stored, player):
        raise Refusal(Reason.SECOND, f"only the first run of a day counts, and {run.name} has sent theirs")
    query = """
        INSERT INTO entries (round, player, run_hash, score, steps, auto_scan, arrived_s, tape)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    """
    fields = (
        stored["id"],
        player,
        run.run_hash,
        run.score,
        run.steps,
        run.auto_scan,
        run.arrived_s,
        run.tape,
    )
    entry = db.execute(query, fields).lastrowid or 0
    if wallet and run.name:
        names.set_wallet(db, player, wallet)
    places.update(db, stored, player)
    return Receipt(run, entry, False, places.row_of(db, stored, player))


def describe(db: Db, entry: int) -> str:
    """Empty if there is no such entry."""
    query = """
        SELECT game, kind, value, name, score
        FROM entries JOIN rounds ON rounds.id = round JOIN players ON players.id = player WHERE entries.id = ?
    """
    row = db.execute(query, (entry,)).fetchone()
    return f"entry {entry} ({row['name']}, {row['score']} in {Round(*row[:3]).label()})" if row else ""


def set_entry_removed(db: Db, entry: int, removed: bool) -> None:
    db.execute("UPDATE entries SET removed = ? WHERE id = ?", (removed, entry))
    query = "SELECT rounds.*, player FROM entries JOIN rounds ON rounds.id = round WHERE entries.id = ?"
    stored: sqlite3.Row = db.execute(query, (entry,)).fetchone()
    places.update(db, stored, stored["player"])


def set_player_removed(db: Db, player: int, removed: bool) -> None:
    db.execute("UPDATE players SET removed = ? WHERE id = ?", (removed, player))
    _update_places(db, player)


def rename(db: Db, player: int, name: str) -> None:
    if (holder := names.find(db, name)) and holder["id"] != player:
        raise Refusal(Reason.NAME, f"the name '{name}' is taken")
    db.execute("UPDATE players SET key = ?, name = ? WHERE id = ?", (player_of(name), name, player))
    _update_places(db, player)  # since the name settles ties


def _update_places(db: Db, player: int) -> None:
    query = "SELECT * FROM rounds WHERE id IN (SELECT round FROM entries WHERE player = ?)"
    for stored in db.execute(query, (player,)).fetchall():
        places.update(db, stored, player)
