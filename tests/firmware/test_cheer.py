"""The moment of celebration, and the next medal on the title card."""

import pytest

from deck import CHEER, RESULT, boot
from scoring_game import score, score_to_result, with_games


@pytest.fixture
def deck():
    with boot(drive=with_games(lanes="MEDALS = (11, 22, 33)")) as deck:
        deck.ask("play lanes")
        yield deck


def watch(deck):
    """The pictures and the lights of a celebration, and how many sounds it has."""
    pictures, lights = set(), set()
    while deck.shows(CHEER):
        pictures.add(deck.playfield().tobytes())
        lights.add(tuple(deck.lights))
        deck.run(100)
    return pictures, lights, len(deck.take_sounds())


@pytest.mark.parametrize(
    ("points", "won", "words"),
    [
        (3, False, []),
        (3, True, ["You won!"]),
        (6, False, ["New best!"]),
        (33, True, ["Gold!", "You won!", "New best!"]),
    ],
)
def test_a_medal_a_win_and_a_new_best_are_celebrated_and_nothing_else_is(deck, points, won, words):
    score_to_result(deck, "lanes", 5)
    score(deck, "lanes", points, won)
    assert deck.shows(CHEER) == bool(words) and all(deck.shows(word) for word in words)


def test_it_has_lights_and_a_jingle_ends_by_itself_and_is_not_repeated(deck):
    score(deck, "lanes", 25)
    assert deck.shows("Silver!")
    pictures, lights, sounds = watch(deck)
    assert len(pictures) > 5 and len(lights) > 3 and sounds >= 4
    assert deck.shows(RESULT) and not any(map(any, deck.lights))
    deck.pick("Share")
    deck.hold()
    assert deck.shows(RESULT) and deck.shows("New best!")


def test_a_press_skips_it_and_starts_nothing(deck):
    score(deck, "lanes", 25)
    deck.run(300)
    deck.press("a", 300)
    deck.run(150)
    assert deck.shows(RESULT) and not any(map(any, deck.lights))
    deck.run(2000)
    assert deck.shows(RESULT)


def test_it_follows_the_settings_for_sound_motion_and_lights(deck):
    deck.restore(f=bytes([1 | 2 | 4]))
    deck.take_sounds()
    score(deck, "lanes", 25)
    pictures, lights, sounds = watch(deck)
    assert (len(pictures), sounds) == (1, 0) and not any(any(map(any, shown)) for shown in lights)


def test_the_card_shows_the_next_medal_to_reach(deck):
    for points, words in ((10, ["Bronze at", "11"]), (11, ["Silver at", "22"]), (32, ["Gold at", "33"])):
        score_to_result(deck, "lanes", points)
        deck.ask("play lanes")
        assert all(deck.shows(word) for word in words)
    score_to_result(deck, "lanes", 40)
    deck.ask("play lanes")
    assert not deck.shows("Gold at")
