"""Leaving the window pauses a run, and does nothing else."""

import pygame
import pytest

from deck import Deck
from tapdeck_emulator.hardware.models import MODELS
from windowed import idle, in_window

pytestmark = pytest.mark.slow

QUICK = ("pygamer", "adafruit_feather_esp32s3_reverse_tft")  # the second has no Start button
BOARDS = [board if board in QUICK else pytest.param(board, marks=pytest.mark.slow) for board in MODELS]
TITLE = "Tap: play    Hold: menu"
SPACE = {"key": pygame.K_SPACE}


class Person:
    """Each action is a generator of frames."""

    def __init__(self, window, deck):
        self.window, self.deck = window, deck

    def does(self, *events, then_ms=0):
        """The events come within one frame."""
        feed = self.window.controls.feed
        yield [key for kind in events for key in feed(pygame.Event(kind, **SPACE), self.window.now_ms)]
        yield from idle(then_ms)

    def presses(self, held_ms, then_ms=0):
        yield from self.does(pygame.KEYDOWN, then_ms=held_ms)
        yield from self.does(pygame.KEYUP, then_ms=then_ms)

    def leaves(self, how=pygame.WINDOWFOCUSLOST):
        yield from self.does(pygame.KEYUP, how, then_ms=4000)  # SDL lets go of the keys first

    def returns(self):
        yield from self.does(pygame.WINDOWFOCUSGAINED, then_ms=300)


@pytest.fixture
def window_play(monkeypatch):
    def play(story, board="pygamer"):
        decks = []

        def machine(**options):
            decks.append(Deck(**options))
            return decks[-1]

        def script(window):
            yield from idle(1000)
            yield from story(Person(window, decks[0]))

        monkeypatch.setattr("tapdeck_tools.play.emulation.Machine", machine)
        done = in_window(monkeypatch, script, "--now", "2026-10-24T09:00Z", "--board", board)
        assert done.code == 0
        assert not {"pause", "ok", "--- share ---"} & set(done.out.splitlines())

    return play


@pytest.mark.parametrize("board", BOARDS)
def test_leaving_pauses_a_run_and_coming_and_going_keeps_it_paused(window_play, board):
    def story(person):
        yield from person.presses(60, then_ms=1000)
        yield from person.leaves()
        assert person.deck.shows("Paused")
        yield from person.returns()
        yield from person.leaves(pygame.WINDOWMINIMIZED)
        yield from person.returns()
        assert person.deck.lit("Resume")
        yield from person.presses(700, then_ms=2000)
        assert not person.deck.shows("Paused")

    window_play(story, board)


@pytest.mark.parametrize("board", BOARDS)
def test_leaving_the_title_card_starts_nothing(window_play, board):
    def story(person):
        writes = person.deck.flash_writes
        yield from person.leaves()
        assert person.deck.shows(TITLE) and person.deck.flash_writes == writes

    window_play(story, board)


@pytest.mark.parametrize("after_ms", [0, 20, 60, 300, 560])
def test_leaving_just_after_the_tap_pauses_the_run_as_it_starts(window_play, after_ms):
    def story(person):
        yield from person.presses(60, then_ms=after_ms)
        yield from person.leaves()
        assert person.deck.shows("Paused") or (after_ms == 0 and person.deck.shows(TITLE))

    window_play(story)


@pytest.mark.parametrize("after_ms", [0, 700, 1380])
def test_leaving_during_the_count_down_pauses_again(window_play, after_ms):
    def story(person):
        yield from person.presses(60, then_ms=1000)
        yield from person.leaves()
        yield from person.returns()
        yield from person.presses(660, then_ms=after_ms)
        assert not person.deck.shows("Paused")
        yield from person.leaves()
        assert person.deck.lit("Resume")

    window_play(story)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("held_ms", [0, 400])
def test_leaving_with_the_button_down_is_neither_a_tap_nor_a_hold(window_play, board, held_ms):
    def story(person):
        writes = person.deck.flash_writes
        yield from person.does(pygame.KEYDOWN, then_ms=held_ms)
        yield from person.leaves()
        assert person.deck.shows(TITLE) and person.deck.flash_writes == writes
        yield from person.returns()
        yield from person.presses(60, then_ms=1000)
        yield from person.leaves()
        yield from person.returns()
        yield from person.does(pygame.KEYDOWN, then_ms=held_ms)
        yield from person.leaves()
        assert person.deck.lit("Resume")

    window_play(story, board)
