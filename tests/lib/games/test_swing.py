import pytest

from tapdeck.arcade import FAIR, PERFECT
from tapdeck_tools.testing import play

HELD = [range(999)]


def swinging(**options):
    return play("swing", presses=HELD, until=lambda game: game.line_q4, **options)


def test_holding_swings_the_cat_under_the_hook_and_up_the_far_side():
    run = swinging()
    run.play(presses=HELD, until=lambda game: game.x_q8 >> 8 >= game.hook_x())
    lowest_q8 = run.game.y_q8
    assert 40 < (lowest_q8 >> 8) - run.game.hook_y() < 60
    assert run.play(20, presses=[range(20)]).game.y_q8 < lowest_q8


@pytest.mark.parametrize(("steps_sooner", "grade", "chain"), [(0, PERFECT, 1), (8, FAIR, 0)])
def test_letting_go_in_the_ring_is_perfect(steps_sooner, grade, chain):
    run = swinging()
    steps = -run.steps + run.play(presses=HELD, until=lambda game: game.in_ring()).steps
    run = swinging().play(steps + 1, presses=[range(steps - steps_sooner)])
    assert (list(run.game.grades()), run.game.chain) == ([grade], chain)


@pytest.mark.parametrize(("mods", "steps"), [((), 170), (("frayed",), 60)])
def test_a_line_that_is_held_too_long_snaps(mods, steps):
    run = swinging(mods=mods)
    run.play(presses=HELD, until=lambda game: not game.line_q4)
    assert (run.sounds[-1], run.game.clock - run.game.caught_at) == ("snap", steps)


def test_the_roofs_cost_a_heart_and_bounce_the_cat_toward_the_next_hook():
    game = play("swing", until=lambda game: game.lives < 3).game
    assert game.dy_q8 < 0 and game.hook_x() > game.x_q8 >> 8
