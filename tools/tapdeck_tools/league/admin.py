"""What the host does from the command line, whether or not the server is running."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from time import time

import filelock

from tapdeck.schedule import LINE_UP
from tapdeck_tools.errors import BadInput
from tapdeck_tools.league import closing, database, entries, names, places
from tapdeck_tools.league.database import Db, changing
from tapdeck_tools.league.rounds import Round, clock_text


def close_due(db: Db, folder: Path) -> None:
    """A running server does this itself."""
    with suppress(filelock.Timeout), database.server_lock(folder).acquire(blocking=False):
        if closing.due(db, now_s := time()):
            with changing(db):
                closing.close(db, now_s)


def table(db: Db, wanted: Round) -> list[places.Row]:
    """All of it."""
    known = {*LINE_UP, *(game for (game,) in db.execute("SELECT DISTINCT game FROM rounds"))}
    if wanted.game not in known:
        raise BadInput(f"--game: the league has no runs of a game '{wanted.game}'")
    return places.table(db, wanted)


def _player(db: Db, name: str) -> sqlite3.Row:
    player = names.find(db, name)
    if not player:
        raise BadInput(f"--name: nobody has the name '{name}'")
    return player


def set_removed(db: Db, name: str | None, entry: int | None, removed: bool) -> str:
    """Of a name, or else of an entry. Returns what that was."""
    with changing(db):
        if entry is None:
            player = _player(db, name or "")
            entries.set_player_removed(db, player["id"], removed)
            return f"the name '{player['name']}' and its entries"
        described = entries.describe(db, entry)
        if not described:
            raise BadInput(f"--entry: there is no entry {entry}")
        entries.set_entry_removed(db, entry, removed)
        return described


def issue_code(db: Db, name: str) -> str:
    with changing(db):
        player = _player(db, name)
        if player["removed"]:
            raise BadInput(f"--name: '{name}' was removed; restore it first")
        return names.issue_code(db, player["id"], time())


def prizes(db: Db, hour: int) -> list[closing.Prize]:
    """Of an hour that has closed, and that had a pot."""
    wanted = Round.hour(hour)
    stored = places.find_round(db, wanted)
    if not (stored and stored["closed"]):
        if time() < wanted.closes_s:
            raise BadInput(f"--hour: {wanted.label()} does not close until {clock_text(wanted.closes_s)}")
        if not stored:
            return []
        raise BadInput(f"--hour: the server is still replaying the last tapes of {wanted.label()}; try again")
    if not stored["pot"]:
        raise BadInput(f"--hour: {wanted.label()} had no prizes, since the server had no --pot")
    return closing.prizes(db, stored["id"])
