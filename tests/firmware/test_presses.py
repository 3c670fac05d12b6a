"""How few presses the common wishes take. Each test makes exactly the presses that it names."""

import pytest

from deck import PROBE, RESULT, boot, utc
from tapdeck import schedule
from tapdeck.tape import parse


def play_today(deck):
    deck.tap()
    deck.mash_to_result()
    assert deck.shows(RESULT)


@pytest.mark.parametrize("hour", range(6, 12))
def test_the_date_next_morning_takes_two_holds_and_at_most_five_taps(hour):
    with boot("2027-03-01T20:00", settings={"TAPDECK_UTC_OFFSET": "+01:00"}) as deck:
        play_today(deck)  # at 21:00
        deck.restart()
        deck.hold()
        deck.tap(hour - 6)
        deck.hold()
        assert deck.shows("OFFICIAL") and deck.shows("2027-03-02")
        assert deck.ask("time")[0].startswith(f"time 2027-03-02T{hour - 1:02}:00")


@pytest.mark.parametrize(("played_at", "offered"), [("10:00", "Yes"), ("21:00", "Next day")])
def test_the_date_screen_starts_on_the_likelier_answer(played_at, offered):
    with boot("2027-03-01T" + played_at) as deck:
        play_today(deck)
        deck.restart()
        assert deck.lit(offered)


def test_an_evening_without_the_tower_is_offered_as_it_was():
    with boot(None, settings={"TAPDECK_TIME": "2027-03-01T21:00:00Z"}) as deck:
        assert deck.lit("Yes")


def test_a_tap_on_a_result_plays_again():
    with boot(games=[PROBE]) as deck:
        deck.ask("play probe")
        deck.tap()
        deck.wait_for(RESULT)
        deck.run(600)
        deck.tap()
        deck.run(7000)
        assert deck.serial_log.count("--- end ---") == 2


def test_the_live_game_is_three_presses_from_todays_result():
    with boot("2026-12-31T09:00") as deck:
        play_today(deck)
        deck.hold()
        deck.hold()
        deck.tap()
        deck.end_run()
        assert vars(parse(deck.shared()[-1]).build) == vars(schedule.live(20818 * 24 + 9))
        assert deck.shared()[0].endswith("(live)")


def test_the_streak_is_on_every_result():
    with boot("2026-12-25T10:00", games=[PROBE]) as deck:
        play_today(deck)
        deck.restart(utc("2026-12-26T10:00"))
        play_today(deck)
        assert deck.shows("2 days in a row")
        deck.ask("play probe")
        deck.tap()
        deck.wait_for(RESULT)
        assert deck.shows("2 days in a row")


@pytest.mark.parametrize("length_ms", [10, 150, 400, 500, 590, 610, 900])
def test_no_length_of_press_does_nothing(length_ms):
    with boot() as deck:
        deck.hold()
        deck.press("a", length_ms)
        deck.run(1500)
        assert deck.lit("Cup Jam") if length_ms < 600 else deck.shows("OFFICIAL")


@pytest.mark.parametrize("line", ["play nvda", "play cups 2026-12-31"])
def test_in_cup_jam_a_press_of_500_ms_moves_the_cursor_as_a_short_one_does(line):
    def after(*lengths_ms):
        with boot("2026-12-31T09:00") as deck:
            deck.ask(line)
            deck.tap()
            deck.run(2500)
            for length_ms in lengths_ms:
                deck.press("a", length_ms)
            deck.run(1000)
            return deck.playfield().tobytes()

    assert after(500) == after(100) != after()
