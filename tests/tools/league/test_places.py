"""The tables, which SQL keeps, against `rank`'s rules on the same runs."""

import sqlite3
from contextlib import suppress
from importlib import resources

from hypothesis import given
from hypothesis import strategies as st

from leagues import CLOSES_S, DAY, HOUR, NOW_S
from tapdeck import schedule
from tapdeck.build import DATE, Build
from tapdeck.tape import Tape
from tapdeck_tools.league import closing, database, entries, names, places
from tapdeck_tools.league.refusal import Refusal
from tapdeck_tools.league.replays import Run, hash_of
from tapdeck_tools.league.rounds import Round
from tapdeck_tools.tapes.ranking import Entry, player_of, standings

NAMES = st.sampled_from(
    ["", "", "Ada", "ADA", "Zoë", "zo", "\uff21da", "\U0001f600", "\uffee", *"bcdefghijk"]
)
INPUTS = st.sampled_from(["9", "54", "531"]) | st.text("123", min_size=4, max_size=5)
SENT = st.lists(st.tuples(NAMES, INPUTS), max_size=40)


def empty():
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.row_factory = sqlite3.Row
    db.executescript(resources.files("tapdeck_tools.league").joinpath("schema.sql").read_text("utf-8"))
    return db


def entry_of(name, inputs, build):
    return Entry(Tape(build, 1, 0, b"", name, inputs, inputs.count("1") - 1))  # many ties, and some below 0


def send(db, entry, pot=0):
    """Its receipt, or None if it is refused."""
    tape = entry.tape
    where = Round(tape.build.game, tape.build.kind, tape.build.value)
    run = Run(where, tape.name, tape.encode(), hash_of(entry), tape.score, entry.steps, False, where.starts_s)
    with suppress(Refusal), database.changing(db):
        return entries.add(db, run, "token", pot=pot)
    return None


def rows(db, where):
    table = places.table(db, where, 1000)
    assert places.rows_of(db, where, [row.player for row in table]) == table
    return [(row.rank, player_of(row.name), row.score, row.steps) for row in table]


def ranked(sent):
    table = standings(sent, list_all=True).places
    return [(at.rank, player_of(at.player.name), at.player.score, at.player.steps) for at in table]


@given(SENT, st.integers(1, 10**14))
def test_an_hour_and_its_prizes_are_as_rank_gives_them(sent, pot):
    db, sent = empty(), [entry_of(*pair, schedule.live(HOUR)) for pair in sent]
    for entry in sent:
        send(db, entry, pot)
    assert rows(db, Round.hour(HOUR)) == ranked(sent)
    closing.close(db, CLOSES_S)
    paid = [(prize.rank, prize.lamports) for prize in closing.prizes(db, 1) if prize.lamports]
    assert paid == [(place.rank, place.prize) for place in standings(sent, pot).places if place.prize]


@given(st.lists(st.tuples(NAMES, INPUTS, st.integers(0, 6)), max_size=40))
def test_a_week_is_ranks_league_of_the_towers_that_were_taken(sent):
    db, taken = empty(), []
    for name, inputs, weekday in sent:
        entry = entry_of(name, inputs, Build(schedule.DAILY, DATE, DAY - 3 + weekday))
        if (receipt := send(db, entry)) and not receipt.again:
            taken.append(entry)
    days = [(entry.player, entry.tape.build.value) for entry in taken if entry.player]
    assert len(days) == len(set(days))
    assert rows(db, Round.week(DAY)) == ranked(taken)


@given(SENT, st.sets(st.integers(1, 40)))
def test_an_open_table_is_as_if_what_was_removed_had_never_come_until_it_is_restored(sent, numbers):
    db, taken = empty(), {}
    for pair in sent:
        entry = entry_of(*pair, schedule.live(HOUR))
        if receipt := send(db, entry):
            taken[receipt.entry] = entry
    closing.close(db, NOW_S)
    ada = names.find(db, "Ada")
    for removed in (True, False):
        for number in numbers & taken.keys():
            entries.set_entry_removed(db, number, removed)
        if ada:
            entries.set_player_removed(db, ada["id"], removed)
        left = [it for at, it in taken.items() if not removed or (at not in numbers and it.player != "ada")]
        assert rows(db, Round.hour(HOUR)) == ranked(left)
