"""Initials, and pass and play."""

import re

import pytest

from deck import RESULT, boot, ink_of, utc
from scoring_game import score, score_to_result, with_games
from tapdeck.tape import parse
from tapdeck_tools import tapes

pytestmark = pytest.mark.slow


def spell(deck, letters):
    """A row of seven, and then the letter in it."""
    for letter in letters:
        row, column = divmod(ord(letter) - ord("A"), 7)
        deck.run(600)
        deck.tap(row)
        deck.hold()
        deck.tap(column)
        deck.hold()


def first_run(deck):
    deck.tap()
    deck.mash_to_result()
    assert deck.shows("Your initials")


def test_the_first_run_asks_for_initials_which_go_on_its_tape_and_all_later_ones():
    with boot(name="") as deck:
        first_run(deck)
        spell(deck, "ZOQ")
        deck.pick("Delete")
        spell(deck, "E")
        deck.pick("Done")
        tape = parse(deck.shared()[-1])
        assert (tape.name, tapes.judge(tape).problem) == ("ZOE", "")
        deck.wait_for(RESULT)
        assert deck.shows("New best!") and deck.shows("1 day in a row")
        deck.restart(utc("2026-12-25T11:00"))
        assert tape.encode() in deck.ask("share")
        deck.ask("play lanes")
        deck.tap()
        deck.end_run()
        assert parse(deck.shared()[-1]).name == "ZOE" and not deck.shows("Your initials")


def test_who_skips_is_not_asked_again_and_can_give_them_in_the_settings():
    with boot(name="") as deck:
        first_run(deck)
        deck.pick("Skip")
        assert deck.serial_log.count("--- end ---") == 1
        deck.restart(utc("2026-12-26T10:00"))
        deck.tap()
        deck.mash_to_result()
        assert parse(deck.shared()[-1]).name == ""
        deck.pick("Today", "Settings", "Initials")
        spell(deck, "H")
        deck.pick("Done")
        assert deck.sections()["n"] == b"H" and deck.lit("Initials")


def test_the_result_is_in_flash_while_the_initials_are_asked_for():
    with boot(name="") as deck:
        first_run(deck)
        height = parse(deck.shared()[-1]).score
        deck.restart(utc("2026-12-25T11:00"))
        assert deck.ask("history") == [f"2026-12-25 {height}", "ok"]


def test_a_name_in_the_settings_file_wins_and_hides_the_initials():
    with boot(name="Ada") as deck:
        deck.restore(n=b"ZOE")
        deck.tap()
        deck.mash_to_result()
        assert parse(deck.shared()[-1]).name == "Ada"
        deck.pick("Today", "Settings")
        deck.tap(8)
        assert deck.lit("Date")


def rows(deck, count):
    top = 69 - 7 * count
    return [deck.playfield().crop((0, top + 14 * at, 160, top + 14 * at + 12)) for at in range(count)]


@pytest.mark.parametrize(
    ("scores", "verdict", "order"),
    [
        ([5, 8], "Player 2 wins!", [2, 1]),
        ([7, 3, 7], "A tie!", [1, 3, 2]),
        ([2, 4, 9, 6], "Player 3 wins!", [3, 4, 2, 1]),
    ],
)
def test_each_has_a_go_on_one_seed_and_then_there_is_a_table(scores, verdict, order):
    with boot(drive=with_games(stackfall="")) as deck:
        deck.hold()
        deck.pick("Games", "Stackfall", "Pass and play", f"{len(scores)} players")
        before = deck.sections() | {"c": b""}
        for points in scores:
            deck.run(1100)
            score(deck, "stackfall", points)
        assert deck.shows(verdict)
        for row, player in zip(rows(deck, len(scores)), order, strict=True):
            assert ink_of(row, f"Player {player}") and ink_of(
                row.crop((120, 0, 160, 12)), str(scores[player - 1])
            )
        assert deck.sections() | {"c": b""} == before
        deck.pick("Again")
        score(deck, "stackfall", 1)
        *played, rematch = [parse(text) for text in re.findall(r"TAPDECK-\S+", deck.serial_log)]
        assert [tape.name for tape in played] == [f"Player {n + 1}" for n in range(len(scores))]
        assert (
            len({tape.build.value for tape in played}) == 1 and rematch.build.value != played[0].build.value
        )


@pytest.mark.parametrize("game", ["Daily Stacker", "Stack Fall", "Cup Jam"])
def test_a_game_with_a_front_has_it_too_and_its_tapes_are_true(game):
    with boot() as deck:
        deck.hold()
        deck.pick("Games", game, "Pass and play", "2 players")
        for _ in range(2):
            deck.run(1100)
            deck.tap()
            deck.end_run()
            assert not tapes.judge(parse(deck.shared()[-1])).problem
        deck.pick("Back")
        assert deck.shows("Free play")


def test_after_a_contest_that_was_stopped_the_owners_runs_count_again():
    with boot(drive=with_games(stackfall="")) as deck:
        deck.hold()
        deck.pick("Games", "Stackfall", "Pass and play", "3 players")
        score(deck, "stackfall", 50)
        deck.run(1100)
        deck.hold()
        deck.pick("Free play")
        score_to_result(deck, "stackfall", 4)
        assert deck.shows("New best!") and parse(deck.shared()[-1]).name == "Ada"
