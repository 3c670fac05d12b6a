import pytest

from deck import PROBE, boot, ink_of, utc
from tapdeck.tape import parse

pytestmark = pytest.mark.slow


def play_official(deck):
    assert deck.shows("OFFICIAL")
    deck.tap()
    deck.mash_to_result()
    return deck.shared()[0].split()[-1]


def streak(deck):
    """As a result, or Today, says it."""
    if deck.shows("1 day in a row") or deck.shows("Day 1."):
        return 1
    return next(n for n in range(2, 10) if deck.shows(f"{n} days in a row"))


def next_day(deck):
    """On the date screen, with the hour that it offers."""
    deck.pick("Next day")
    deck.hold()


def days(deck, *moments):
    streaks = []
    for moment in moments:
        deck.restart(utc(moment))
        assert play_official(deck) == moment[:10]
        streaks.append(streak(deck))
    return streaks


def test_three_days_running_give_a_streak_of_3_and_a_gap_gives_1():
    with boot() as deck:
        moments = ["2026-12-30T23:50", "2026-12-31T00:10", "2027-01-01T12:00", "2027-01-03T12:00"]
        assert days(deck, *moments) == [1, 2, 3, 1]


def test_a_leap_day_is_part_of_a_streak():
    with boot() as deck:
        assert days(deck, "2028-02-28T12:00", "2028-02-29T12:00", "2028-03-01T12:00") == [1, 2, 3]


def test_a_boot_at_2000_keeps_the_streak_and_grants_no_second_attempt():
    with boot() as deck:
        days(deck, "2027-03-01T12:00", "2027-03-02T23:30")
        deck.restart()
        assert deck.shows("Tue 2 Mar")
        deck.pick("Yes")
        assert not deck.shows("OFFICIAL")
        assert streak(deck) == 2


def test_a_run_across_midnight_belongs_to_its_first_day_and_leaves_the_next_open():
    with boot("2026-12-31T23:59:57") as deck:
        deck.tap()
        deck.run(4000)
        deck.mash_to_result()
        assert deck.shared()[0] == "Daily Seed Stacker 2026-12-31"
        assert deck.shows("A new tower is ready")
        deck.pick("Today", "Stacker")
        assert play_official(deck) == "2027-01-01"
        assert streak(deck) == 2


def test_a_title_card_turns_to_the_new_tower_at_midnight():
    with boot("2026-12-31T23:59:57") as deck:
        deck.wait_for("2027-01-01", 5)
        assert play_official(deck) == "2027-01-01"


@pytest.mark.parametrize(
    ("offset", "local_day", "local_hour"),
    [("-08:00", "Mon 4 Jan", "15:00"), ("+01:00", "Tue 5 Jan", "00:00"), ("+14:00", "Tue 5 Jan", "13:00")],
    ids=["Los Angeles", "Rome", "Kiritimati"],
)
def test_one_instant_gives_one_tower_everywhere(offset, local_day, local_hour):
    with boot(None, settings={"TAPDECK_TIME": "2027-01-04T23:10:00Z", "TAPDECK_UTC_OFFSET": offset}) as deck:
        assert deck.shows(local_day)
        assert deck.shows(local_hour + " to")
        deck.pick("Yes")
        assert play_official(deck) == "2027-01-04"


def test_a_date_set_a_year_ahead_is_put_right_with_the_streak_intact():
    with boot() as deck:
        days(deck, "2027-03-01T12:00", "2028-03-02T12:00")
        deck.restart()
        deck.pick("Edit", "Year")
        while not deck.shows("2027"):
            deck.tap()
        deck.hold()
        deck.pick("Back", "Yes")
        assert play_official(deck) == "2027-03-02"
        assert streak(deck) == 2
        deck.restart()
        assert deck.shows("2027,")


def test_the_offset_set_on_the_board_is_kept():
    with boot(None) as deck:
        deck.pick("Edit", "UTC offset")
        deck.tap(2)
        deck.hold()
        deck.pick("Back", "Yes")
        deck.hold()
        deck.restart()
        assert deck.shows("UTC+02:00")
        assert deck.shows("12:00 to")


def test_changing_the_date_in_the_settings_keeps_the_minutes_of_a_running_clock():
    with boot("2027-01-04T10:41:00") as deck:
        deck.hold()
        deck.pick("Settings", "Date")
        next_day(deck)
        assert deck.ask("time")[0].startswith("time 2027-01-05T10:41:")


def test_a_bad_setting_is_named_and_play_goes_on():
    with boot(settings={"TAPDECK_UTC_OFFSET": "Paris"}) as deck:
        assert deck.shows("settings.toml")
        deck.tap()
        deck.run(300)
        play_official(deck)
        assert parse(deck.shared()[-1]).build.label() == "2026-12-25"


def test_a_date_that_was_set_is_offered_after_a_restart():
    with boot(None) as deck:
        deck.pick("Days later")
        deck.hold()
        deck.hold()
        deck.restart()
        assert deck.shows("Sun 27 Dec")
        deck.ask("time 2027-03-01T10:00Z +09:00")
        deck.restart()
        assert deck.shows("Mon 1 Mar")
        assert deck.shows("19:00 to")


@pytest.mark.parametrize("row", ["Next day", "Later today", "Days later"])
def test_b_goes_back_from_the_hour_or_the_day_and_sets_nothing(row):
    with boot(None) as deck:
        deck.pick(row)
        deck.press("b")
        deck.run(300)
        assert deck.shows("Fri 25 Dec") and deck.ask("time")[0] == "time not set"


def test_a_half_hour_offset_leaves_the_minutes_of_utc_alone():
    with boot("2027-01-04T10:10:00") as deck:
        deck.hold()
        deck.pick("Settings", "Date", "Edit", "UTC offset")
        deck.tap(8)
        deck.hold()
        deck.pick("Hour")
        deck.tap(5)
        deck.hold()
        deck.pick("Back", "Yes")
        time, offset = deck.ask("time")[0].split()[1:]
        assert (time[:16], offset) == ("2027-01-04T10:10", "+05:30")


def test_a_new_deploy_corrects_a_date_that_was_saved_a_year_ahead():
    with boot("2027-12-25T10:00") as deck:
        play_official(deck)
        deck.settings["TAPDECK_TIME"] = "2026-12-26T09:00:00Z"
        deck.restart()
        assert deck.shows("Sat 26 Dec")


def test_a_year_that_circuitpythons_clock_cannot_hold_still_works():
    with boot(clock_chip=True) as deck:
        assert "the clock chip was not set" in deck.ask("time 2062-01-01T10:00Z")[-1]
        deck.run(1500)
        assert play_official(deck) == "2062-01-01"


def correct_the_day(deck, day):
    """On the date screen."""
    deck.pick("Edit", "Day")
    while ink_of(deck.playfield().crop((50, 45, 110, 80)), str(day)) is None:
        deck.tap()
    deck.hold()
    deck.pick("Back", "Yes")


@pytest.mark.parametrize("corrected_by", ["button", "computer"])
def test_playing_next_day_by_mistake_costs_neither_tomorrow_nor_todays_result(corrected_by):
    with boot(None) as deck:
        deck.pick("Yes")
        play_official(deck)
        todays = deck.shared()
        deck.restart()
        next_day(deck)
        assert play_official(deck) == "2026-12-26"
        deck.restart()
        if corrected_by == "button":
            correct_the_day(deck, 25)
        else:
            deck.ask("time 2026-12-25T18:00Z")
        deck.run(600)
        assert deck.ask("share")[1:-2] == todays
        deck.restart()
        next_day(deck)
        assert play_official(deck) == "2026-12-26"
        assert streak(deck) == 2
        deck.restart()
        deck.pick("Yes")
        assert not deck.shows("OFFICIAL")


def test_the_button_cannot_win_back_an_attempt_made_on_a_computers_date():
    with boot("2026-12-26T10:00") as deck:
        play_official(deck)
        deck.restart()
        correct_the_day(deck, 25)
        deck.restart()
        next_day(deck)
        assert deck.shows("Today 2026-12-26") and not deck.shows("OFFICIAL")


@pytest.mark.parametrize("wrong", ["2026-12-20T10:00", "2027-12-25T10:00"])
def test_a_run_on_a_wrong_date_deletes_no_best(wrong):
    with boot(games=[PROBE]) as deck:
        for moment, taps in (("2026-12-25T10:00", 7), (wrong, 3)):
            deck.restart(utc(moment))
            deck.ask("play probe")
            deck.tap()
            deck.run(1000)
            deck.tap(taps)
            deck.wait_for("New best!")
        deck.restart(utc("2026-12-25T10:30"))
        deck.ask("play probe")
        assert deck.shows("Best") and deck.shows("7")


@pytest.mark.parametrize(("chip", "later"), [(False, "56 min left"), (True, "55:59 left")])
def test_a_board_with_no_crystal_stops_showing_seconds_soon_after_it_was_set(chip, later):
    with boot(None, clock_chip=chip) as deck:
        deck.ask("time 2026-12-25T10:00:00Z")
        deck.ask("play arcade")
        deck.wait_for("59:55 left", 6)
        for _ in range(23):
            deck.tap()
            deck.run(10_000)
        deck.wait_for(later, 12)


def test_a_clock_chip_that_repeats_a_mistaken_date_does_not_vouch_for_it():
    with boot(clock_chip=utc("2026-12-25T10:00")) as deck:
        deck.hold()
        deck.pick("Settings", "Date")
        next_day(deck)
        deck.restart()
        assert play_official(deck) == "2026-12-26"
        deck.ask("play arcade")
        deck.pick("Back", "Settings", "Date")
        correct_the_day(deck, 25)
        deck.power_cycle(off_ms=86_400_000)
        deck.run(2000)
        assert play_official(deck) == "2026-12-26"
