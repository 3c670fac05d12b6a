"""Stack Fall for one player."""

import operator
import statistics

import pytest

import stackfall_trials
from repaint import paint
from tapdeck import schedule
from tapdeck.arcade import BAD, FLAG
from tapdeck.canvas import Canvas
from tapdeck.games import stackfall
from tapdeck.games.stackfall.phases import AIMING, DROPPING, STOPS
from tapdeck.surface import MemorySurface
from tapdeck_tools import players
from tapdeck_tools.testing import play


def aiming(**options):
    return play("stackfall", setup=stackfall.SOLO, until=lambda game: game.phase == AIMING, **options)


def test_it_is_the_hourly_build_from_the_second_line_up():
    first = schedule.SECOND_LINE_UP_HOUR
    assert stackfall.setup_for("h", first - 1) != stackfall.setup_for("h", first) == stackfall.SOLO


def test_a_piece_drops_at_the_press_and_the_next_is_the_one_that_was_shown():
    run = aiming().play(60)
    shown = run.game.next
    assert run.play(1, presses=[0]).game.phase == DROPPING
    game = run.play(until=lambda game: game.phase == AIMING).game
    assert (game.placed, game.piece_at(0)) == (1, shown)


def test_a_piece_turns_at_the_end_of_the_rail():
    run = aiming()
    first = run.game.pieces[1]
    game = run.play(until=lambda game: game.stop == STOPS).game
    assert game.pieces[1] // 4 == first // 4 and game.pieces[1] % 4 == (first + 1) % 4


def test_three_drops_that_fall_end_the_run():
    run = play("stackfall", setup=stackfall.SOLO)
    assert (run.won, run.game.lives, run.sounds.count("topple")) == (False, 0, 3)
    assert run.game.marks().count(BAD) == 3 and run.game.marks()[-1] == BAD


def test_three_towers_win():
    game = play("stackfall", setup=stackfall.SOLO, bot=True).game
    assert (game.won, game.summary()[1], game.marks()[-1]) == (True, ("Towers", 3), FLAG)


@pytest.mark.slow
def test_the_bot_wins_nearly_every_seed_and_a_drop_is_over_in_under_a_second():
    trials = [stackfall_trials.play(seed) for seed in range(20)]
    assert sum(trial.game.won for trial in trials) >= 18
    assert statistics.median(wait for trial in trials for wait in trial.waits) < 60


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_picture_has_caught_up_whenever_a_piece_has_hung_for_a_while(seed):
    """A draw leaves part of a large change to the next, so not every frame equals a full repaint."""
    game, twin = (stackfall.create(seed, (), stackfall.SOLO) for _ in range(2))
    kept, fresh = Canvas(MemorySurface()), Canvas(MemorySurface())
    compared = 0
    for keys in players.play(game, stackfall_trials.Unsteady(game, seed, 120), 3000):
        twin.step(keys)
        paint(game, kept)
        if game.phase == AIMING and (game.stop, game.timer) == (3, 6):
            fresh.stale = True
            paint(twin, fresh)
            wrong = sum(map(operator.ne, kept.surface.pixels, fresh.surface.pixels))
            assert wrong < 24, game.steps  # an outline that is cut at the screen's foot may lie a pixel aside
            compared += 1
    assert compared > 5
