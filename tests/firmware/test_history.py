"""The history of official towers: its bytes, its screens and the shell's line a day."""

import struct
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deck import RESULT, boot, history_of, ink_of, make_record, utc
from scoring_game import score_to_result, with_games
from tapdeck.tape import parse

DAY = 20812  # 2026-12-25
MISSED, CUT_OFF = "missed", "cut off"
MONTH = [12, 18, 25, MISSED, 9, CUT_OFF, 31, 22, 22, 17, 3, MISSED, MISSED, MISSED, 40, 16] + [MISSED] * 6
MONTH += [20, 21, CUT_OFF, CUT_OFF, 19, MISSED, 7, 26, 14]


def figures(deck):
    """Played, streak, longest and best, on the history screen."""
    boxes = [deck.playfield().crop((1 + 40 * at, 16, 41 + 40 * at, 34)) for at in range(4)]
    return [next(n for n in range(500, -1, -1) if ink_of(box, str(n))) for box in boxes]


def bar_counts(deck, expected):
    boxes = [deck.playfield().crop((4 + 19 * at, 44, 23 + 19 * at, 87)) for at in range(8)]
    return [count if ink_of(box, str(count)) else 0 for box, count in zip(boxes, expected, strict=True)]


@pytest.mark.slow
def test_a_month_with_gaps_and_switch_offs():
    lines = []
    streak = lost = 0
    with boot("2027-02-28T19:00", drive=with_games(stacker="MEDALS = (16, 25, 35)")) as deck:
        for number, event in enumerate(MONTH):
            day = date(2027, 3, 1) + timedelta(number)
            if event == MISSED:
                streak, lost = 0, streak or lost
                continue
            deck.restart(utc(f"{day}T08:00"))
            assert deck.shows("OFFICIAL") and deck.shows(str(day))
            assert deck.shows(f"of {lost}") == deck.shows("ended") == (lost > 0)
            streak += 1
            if event == CUT_OFF:
                deck.tap()
                deck.run(700)
            else:
                score_to_result(deck, "stacker", event)
                score_to_result(deck, "stacker", 50)  # practice
            deck.restart(utc(f"{day}T20:00"))
            said = (
                f"Day 1. A streak of {lost} ended" if lost else f"{streak} day{'s' * (streak > 1)} in a row"
            )
            assert deck.shows(f"Today {day}") and deck.shows(said)
            lines.append(f"{day} {'?' if event == CUT_OFF else event}")
            lost = 0
        assert deck.ask("history") == lines + ["ok"]
        deck.pick("History")
        assert figures(deck) == [20, 3, 7, 40]
        spread = [1, 2, 2, 4, 4, 2, 1, 1]
        assert bar_counts(deck, spread) == spread


def test_the_official_best_is_kept_apart_from_practice():
    with boot(drive=with_games(stacker="")) as deck:
        score_to_result(deck, "stacker", 11)
        score_to_result(deck, "stacker", 30)
        deck.restart(utc("2026-12-26T10:00"))
        assert deck.shows("11") and not deck.shows("30")
        score_to_result(deck, "stacker", 14)
        assert deck.shows("New best!") and deck.sections()["p"] == (14).to_bytes(4)


def test_a_day_of_a_year_ago_is_in_the_calendar_and_can_be_played():
    with boot() as deck:
        deck.restore(a=history_of(DAY - 365, [33, None] + [20] * 363))
        deck.hold()
        deck.pick("History", "Calendar", *["Earlier"] * 12)
        assert deck.shows("Dec 2025")
        deck.tap(6)  # past Later and Back, to the fourth week
        deck.hold()
        deck.tap(4)
        assert deck.lit("Fri 26 Dec: not played")
        deck.pick("Thu 25 Dec: height 33")
        deck.tap()
        deck.mash_to_result()
        assert deck.shared()[0] == "Daily Seed Stacker 2025-12-25 (past date, unofficial)"
        assert deck.ask("history")[0] == "2025-12-25 33"


def test_the_calendar_offers_no_day_to_come_and_today_is_the_official_run():
    with boot() as deck:
        deck.hold()
        deck.pick("History", "Calendar")
        assert not deck.shows("Later")
        deck.hold()
        deck.tap(5)
        assert deck.lit("Back")
        deck.pick("Fri 25 Dec")
        assert deck.shows("OFFICIAL")


def test_a_day_played_a_year_ahead_by_mistake_costs_no_history_and_does_not_show():
    with boot(drive=with_games(stacker="")) as deck:
        deck.restore(a=history_of(DAY - 366, [20] * 366))
        deck.restart(utc("2027-12-25T10:00"))
        score_to_result(deck, "stacker", 9)
        deck.restart(utc("2026-12-25T10:00"))
        lines = deck.ask("history")
        assert (len(lines), lines[0], lines[-2]) == (367, "2025-12-24 20", "2026-12-24 20")


def test_an_old_saves_streak_is_its_history():
    with boot() as deck:
        deck.restore(o=b"".join(struct.pack(">HH", DAY - 8 + n, 23 + n) for n in range(8)))
        deck.hold()
        deck.pick("History")
        assert figures(deck) == [30, 30, 30, 0]


def test_all_that_a_save_never_sheds_fits_in_it():
    sections = {"r": bytes(14), "v": bytes(2), "k": bytes(16), "l": bytes(24), "n": b"ADA", "p": bytes(4)}
    sections |= {"o": b"".join(struct.pack(">HH", DAY - 8 + n, 400) for n in range(8)), "d": bytes(400)}
    sections |= {"b": bytes(24 * 8), "C": bytes(132), "a": history_of(DAY - 381, [20] * 381)}
    sections["t"] = f"{DAY - 1}\nDaily Seed Stacker 2026-12-24\n{'0' * 60}\n{'x' * 550}\n".encode()
    sections["t"] += b"Height=120\nPerfect=120\nBest streak=120"
    with boot() as deck:
        deck.serial_write("save " + make_record(sections).hex() + "\r\n")
        deck.run(20_000)
        deck.ask("time 2026-12-25T10:00Z")
        assert "error" not in deck.serial_log and len(deck.sections()["t"]) == len(sections["t"])
        deck.ask("play stacker")
        deck.tap()
        deck.mash_to_result()
        assert (
            deck.shows(RESULT) and deck.ask("history")[-2] == f"2026-12-25 {parse(deck.shared()[-1]).score}"
        )


@pytest.fixture(scope="module")
def store():
    with boot() as deck:
        modules = {name: deck.load("firmware.store." + name) for name in ("attempts", "history", "save")}
        yield SimpleNamespace(**modules)


def empty_save(store, **sections):
    save = object.__new__(store.save.Save)
    save.sections = sections
    return save


@settings(max_examples=12)
@given(
    st.lists(
        st.tuples(st.sampled_from([1, 1, 1, 2, 3, 4, 5, 40]), st.integers(0, 300)), max_size=9, min_size=1
    )
)
def test_the_last_366_days_are_always_whole_and_no_day_is_miscounted(store, pattern):
    save = empty_save(store)
    played = {}
    day = DAY
    while day < DAY + 450:
        gap, height = pattern[len(played) % len(pattern)]
        day += gap
        played[day] = min(height, 252)
        store.attempts.use(save, day, False)
        save.sections["t"] = f"{day}\nx\n0\n\nHeight={height}".encode()
        store.history.update(save)
    before = dict(save.sections)
    store.history.update(save)
    kept = dict(store.history.days(save))
    assert save.sections == before and len(save.sections["a"]) <= 388
    assert kept.items() <= played.items() and kept.keys() >= {it for it in played if it > day - 366}
    assert store.history.totals(save, day)[0] == len(played)


@given(st.binary(max_size=40), st.sampled_from([b"", b"-5", b"99999999999", b"20812"]))
def test_any_bytes_are_a_history_that_can_be_added_to(store, data, result_day):
    save = empty_save(
        store, a=bytes(4) + data, t=result_day + b"\nx\n0\n\nHeight=-3", o=struct.pack(">HH", DAY, 1)
    )
    store.history.update(save)
    assert DAY in dict(store.history.days(save))
