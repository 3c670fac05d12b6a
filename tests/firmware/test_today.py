"""The home screen, and the day's share text."""

import pytest

from deck import RESULT, boot, ink_of, utc
from scoring_game import score_to_result, with_games
from tapdeck import schedule
from tapdeck.tape import parse

DAY = 20818  # 2026-12-31
MEDALS = "MEDALS = (10, 20, 30)"
LANES_HOUR = next(hour for hour in range(12) if schedule.live(DAY * 24 + hour).game == "lanes")
BRONZE, SILVER = (230, 146, 90), (213, 218, 238)


def tile(deck, at):
    return deck.playfield().convert("RGB").crop((3 + 52 * at, 17, 53 + 52 * at, 74))


def has_colour(picture, colour):
    return any(ink == pytest.approx(colour, abs=8) for _, ink in picture.getcolors())


@pytest.fixture
def deck():
    files = with_games(stacker=MEDALS, cups=MEDALS, lanes=MEDALS)
    with boot(f"2026-12-31T{LANES_HOUR:02}:10", drive=files) as deck:
        yield deck


def play_all_three(deck):
    score_to_result(deck, "stacker", 7)
    deck.pick("Live")
    score_to_result(deck, "lanes", 25)
    deck.pick("Back", "Cups")
    score_to_result(deck, "cups", 12)
    deck.pick("Back")


def test_power_on_opens_the_tower_until_it_is_played_and_then_today():
    with boot() as deck:
        assert deck.shows("OFFICIAL")
        deck.tap()
        deck.mash_to_result()
        deck.restart(utc("2026-12-25T23:00"))
        assert deck.shows("Today 2026-12-25") and deck.shows("1 day in a row") and deck.lit("Cup Jam")
        deck.pick("Stacker")
        assert deck.shows(RESULT) and deck.shows("2026-12-25")


def test_each_of_the_three_has_its_tick_or_medal_and_keeps_it_without_power(deck):
    deck.hold()
    assert [ink_of(tile(deck, at), word) is not None for at, word in enumerate(["new!", "new!", "LIVE"])] == [
        True
    ] * 3
    assert not deck.shows("Share")
    deck.pick("Stacker")
    play_all_three(deck)
    deck.restart(utc(f"2026-12-31T{LANES_HOUR:02}:50"))
    assert ink_of(tile(deck, 0), "7") and not has_colour(tile(deck, 0), BRONZE)
    assert ink_of(tile(deck, 1), "12") and ink_of(tile(deck, 1), "B") and has_colour(tile(deck, 1), BRONZE)
    assert ink_of(tile(deck, 2), "25") and ink_of(tile(deck, 2), "S") and has_colour(tile(deck, 2), SILVER)


def test_the_live_tile_turns_with_the_hour_and_the_others_at_midnight(deck):
    play_all_three(deck)
    deck.ask(f"time 2026-12-31T{LANES_HOUR:02}:59:58Z")
    deck.run(3000)
    assert ink_of(tile(deck, 2), "LIVE") and ink_of(tile(deck, 1), "12")
    deck.ask("time 2026-12-31T23:59:58Z")
    deck.run(3000)
    assert deck.shows("Today 2027-01-01") and ink_of(tile(deck, 0), "new!") and ink_of(tile(deck, 1), "new!")


def test_one_share_text_covers_the_day(deck):
    play_all_three(deck)
    deck.pick("Share")
    *text, tape = deck.shared()
    assert text == [
        "Tapdeck 2026-12-31",
        "✅ Stacker",
        "Score 7",
        "🥉 Cups 12",
        f"🥈 Lanes 25 (live {LANES_HOUR:02}:00 UTC)",
    ]
    assert (parse(tape).build.game, parse(tape).score) == ("stacker", 7)
    assert deck.scan() == ["\n".join(text)]
    deck.tap(2)
    deck.wait_for("Today 2026-12-31", 2)
    assert deck.ask("share today")[1:-2] == text + [tape]


def test_practice_is_not_passed_off_as_the_live_game_or_the_days_puzzle(deck):
    deck.ask(f"time 2026-12-31T{LANES_HOUR + 1:02}:10Z")
    deck.ask("play arcade")
    deck.pick("Earlier")
    deck.hold()
    score_to_result(deck, "lanes", 25)
    deck.ask("play cups 2026-12-30")
    score_to_result(deck, "cups", 12)
    assert deck.ask("share today") == ["error: there is no run to share yet"]


def test_a_day_too_long_for_a_code_loses_its_marks_there_and_nothing_else():
    with boot("2026-12-31T23:10") as deck:
        result = f"{DAY}\nDaily Seed Stacker 2026-12-31\n{'0' * 40}\n\nHeight=40\nPerfect=40"
        rows = b"".join((DAY * 24 + hour).to_bytes(4) + (1234).to_bytes(4) for hour in (20, 21, 22))
        deck.restore(t=result.encode(), o=DAY.to_bytes(2) + (12).to_bytes(2), l=rows)
        deck.wait_for(RESULT, 3)
        deck.pick("Today", "Share")
        assert deck.shared()[-1] == "12 days in a row" and "".join(deck.shared()).count("🟩") == 30
        assert deck.scan() == ["\n".join(line for line in deck.shared() if "🟩" not in line)]


def test_a_game_that_is_not_on_the_drive_has_no_tile():
    files = {
        path: file for path, file in with_games().items() if "/cups/" not in path and "/lanes/" not in path
    }
    with boot(f"2026-12-31T{LANES_HOUR:02}:10", drive=files) as deck:
        deck.tap()
        deck.mash_to_result()
        deck.hold()
        assert deck.lit("Share") and not deck.shows("Live")
        deck.pick("Today")
        assert deck.lit("Games") and not deck.shows("LIVE") and not deck.shows("new!")
