import pytest

from tapdeck.games.climb import rules
from tapdeck.games.climb.deal import lay_spikes
from tapdeck.rng import Rng
from tapdeck_tools.testing import play


def bare():
    run = play("climb", 0)
    run.game.spikes[:] = bytes(len(run.game.spikes))
    return run


def rise(hold_steps):
    run = bare().play(presses=[range(hold_steps)], until=lambda game: game.side)
    return rules.START_Y - run.game.y


def test_a_longer_hold_leaps_higher_up_to_a_limit():
    assert 0 < rise(1) == rise(7) < rise(15) < rise(23) == rise(30)


@pytest.mark.parametrize(("second_press", "kicks"), [(26, 0), (33, 1), (45, 0)])
def test_a_press_as_the_frog_lands_is_a_kick(second_press, kicks):
    game = bare().play(50, presses=[0, second_press]).game
    assert (game.kicks, game.age > 0) == (kicks, True)


def test_spikes_cost_a_heart_and_throw_the_frog_on():
    run = bare()
    run.game.spikes[:] = b"\2" * len(run.game.spikes)
    game = run.play(40, presses=[0]).game
    assert (game.lives, game.age > 0) == (2, True)


def test_the_lava_takes_a_frog_that_stays_put():
    run = bare().play()
    assert run.sounds.count("sizzle") == 3 and not run.won


@pytest.mark.parametrize("thorny", [False, True])
def test_from_any_height_some_jump_lands_clear_of_the_spikes(thorny):
    rises = [rules.rise_px(rules.JUMP_STEPS, lift) for lift in range(rules.HOP_STEPS, rules.LEAP_STEPS + 1)]
    for seed in range(10):
        spikes = lay_spikes(Rng(seed), thorny)
        for y in range(100, rules.START_Y, 5):
            for wall in (1, 2):
                assert any(not spikes[(y - up) // rules.CELL_PX] & wall for up in rises), (seed, y)
