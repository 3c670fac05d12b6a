"""What the console hands to a run of Stacker."""

import pytest

from deck import boot
from tapdeck.tape import parse
from tapdeck_tools import tapes

MINT = (112, 224, 184)


def lines(deck, colour):
    """The rows of the screen that are mostly of one colour."""
    picture = deck.playfield().convert("RGB")
    rows = [max(picture.crop((0, y, 160, y + 1)).getcolors()) for y in range(128)]
    return [y for y, (count, ink) in enumerate(rows) if count > 80 and ink == pytest.approx(colour, abs=8)]


def test_the_next_day_has_a_line_at_yesterdays_height():
    with boot("2026-12-22T10:00") as deck:
        deck.tap()
        deck.mash_to_result()
        height = parse(deck.shared()[-1]).score
        deck.ask("time 2026-12-23T10:00:00Z")
        deck.ask("play stacker 2026-12-23")
        deck.tap()
        deck.run(700)
        assert 0 < height < 8 and lines(deck, MINT) == [104 - 10 * height]


@pytest.mark.parametrize(("day", "setup"), [("2026-12-14", b"\x01\x00"), ("2026-12-28", b"\x02\x00")])
def test_practice_has_the_weeks_theme_from_the_result_and_from_the_menu(day, setup):
    with boot(day + "T10:00") as deck:
        deck.tap()
        deck.mash_to_result()
        deck.pick("Again")
        deck.mash_to_result()
        deck.pick("Back", "Games", "Daily Stacker", "Free play")
        deck.tap()
        deck.mash_to_result()
        played = [parse(word) for word in deck.serial_log.split() if word.startswith("TAPDECK-")]
        assert [(tape.build.kind, tape.setup) for tape in played] == [
            ("d", setup),
            ("s", setup),
            ("s", setup),
        ]
        assert not tapes.judge(played[-1]).problem


def test_todays_result_keeps_its_medal_line_when_it_is_opened_again():
    with boot("2026-12-22T10:00") as deck:
        deck.tap()
        deck.mash_to_result()
        assert deck.shows("Bronze at 16")
        deck.ask("play stacker 2026-12-22")
        assert deck.shows("1 day in a row") and deck.shows("Bronze at 16")
