import pytest

from deck import RESULT, boot
from tapdeck.tape import parse
from tapdeck_tools import tapes


@pytest.fixture
def deck():
    with boot() as deck:
        deck.ask("play stackfall")
        deck.pick("Three lanes")
        yield deck


def press(deck, name):
    deck.press(name)
    deck.run(300)


def next_tape(deck):
    printed = deck.serial_log.count("--- end ---")
    for _ in range(240):
        deck.run(500)
        if deck.serial_log.count("--- end ---") > printed:
            deck.run(600)
            return parse(deck.shared()[-1])
    raise AssertionError(f"the game never ended; serial: {deck.serial_log[-600:]}")


def test_the_other_buttons_join_and_leave_without_muting_or_going_back(deck):
    assert deck.shows("to join")
    for name in ("b", "select"):
        press(deck, name)
    assert deck.shows("Stack Fall") and not deck.shows("to join")
    assert deck.sections()["f"] == b"\0"
    press(deck, "b")
    deck.tap()
    assert next_tape(deck).setup == b"\x05"


@pytest.mark.slow
def test_a_countdown_starts_a_new_game_with_the_same_players_and_each_game_has_its_own_tape(deck):
    deck.tap()
    deck.run(2000)
    press(deck, "b")
    first = next_tape(deck)
    assert deck.shows("New game in") and deck.shows(str(first.score))
    deck.run(8000)
    deck.tap()
    second = next_tape(deck)
    assert deck.shows("New game in")
    assert (first.setup, second.setup) == (b"\x01", b"\x03")
    assert first.build.value != second.build.value
    assert [tapes.judge(tape).problem for tape in (first, second)] == ["", ""]
    deck.run(4800)  # a hold that starts in the last second still gets out
    deck.hold()
    assert deck.shows("Free play")


@pytest.mark.slow
def test_a_tap_stops_the_countdown_for_the_result_and_its_qr_code(deck):
    deck.tap()
    deck.run(2000)
    deck.tap()
    next_tape(deck)
    assert deck.shows("New game in")
    deck.tap()
    deck.run(8000)
    assert deck.shows(RESULT)
    deck.pick("Back")
    deck.run(8000)
    assert deck.lit("Three lanes")


def test_a_game_ended_from_the_pause_screen_starts_no_countdown(deck):
    deck.tap()
    deck.run(2000)
    press(deck, "start")
    deck.pick("End run")
    deck.run(8000)
    assert deck.shows("Stack Fall") and not deck.shows("New game in")


@pytest.mark.slow
def test_games_that_nobody_touches_give_way_to_the_screensaver(deck):
    deck.tap()
    next_tape(deck)
    assert deck.shows("Tap: result") and not deck.shows("New game in")
    deck.run(70_000)
    assert deck.serial_log.count("--- end ---") == 1
    assert any(name.startswith("tapdeck.island") for name in deck.modules)


def test_one_player_has_a_card_a_result_and_a_record_of_its_own():
    with boot() as deck:
        deck.ask("play stackfall")
        deck.pick("Free play")
        assert deck.shows("Tap to drop")
        deck.tap()
        deck.mash_to_result()
        tape = parse(deck.shared()[-1])
        assert (tape.setup, tapes.judge(tape).problem) == (b"\x10", "")
        deck.pick("Back")
        assert deck.shows("Free play") and deck.shows(str(tape.score))
        deck.pick("Three lanes")
        assert not deck.shows("Best")
