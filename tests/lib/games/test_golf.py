import pytest

from tapdeck.games.golf import rules
from tapdeck.games.golf.deal import lay_out
from tapdeck.games.golf.links import GREEN, SAND, WATER, Ball, Links
from tapdeck.rng import Rng
from tapdeck_tools.testing import play


def flat(cover=0):
    links = Links()
    links.tops[:] = bytes([100]) * len(links.tops)
    links.covers[:] = bytes([cover]) * len(links.covers)
    links.winds = [0] * 9
    return links


def rests_at(links, dx_q8, dy_q8=0, hole=0):
    ball = Ball(links, 30)
    ball.dx_q8, ball.dy_q8 = dx_q8, dy_q8
    while ball.dx_q8 or ball.dy_q8:
        ball.step(hole)
    return ball.x_q8 / 256


def on_the_green(short_px):
    run = play("golf", 0)
    run.game.links.tops[:] = flat().tops
    run.game._address(run.game.links.cups[0] - short_px)
    return run


def test_a_tap_stops_the_aim_and_a_hold_sets_the_power():
    run = play("golf", 60, presses=[19])
    assert (run.game.phase, run.game.aim, run.game.strokes) == (rules.AIMED, 60, 0)
    run.play(32, presses=[range(31)])
    assert (run.game.phase, run.game.aim, run.game.power, run.game.strokes) == (rules.ROLLING, 60, 90, 1)


def test_one_long_press_does_both():
    game = play("golf", 66, presses=[range(19, 64)]).game
    assert (game.phase, game.aim, game.power) == (rules.ROLLING, 60, 90)


def test_a_ball_rolls_as_far_as_its_friction_allows():
    assert rests_at(flat(GREEN), 240) == pytest.approx(240**2 / (2 * 3 * 256), abs=1)
    assert rests_at(flat(SAND), 240) < rests_at(flat(), 240) / 6


def test_a_shot_goes_twice_as_far_on_the_moon_and_the_wind_carries_it():
    windy = flat(SAND)
    windy.winds[0] = 2
    still, moon, blown = (
        rests_at(flat(SAND), 300, -400),
        rests_at(flat(SAND), 300, -400, 8),
        rests_at(windy, 300, -400),
    )
    assert moon == pytest.approx(2 * still, rel=0.06) and blown > 1.15 * still


@pytest.mark.parametrize(("hold_steps", "sunk"), [(2, False), (7, True), (22, False)])
def test_a_putt_may_stop_short_or_run_over_the_cup(hold_steps, sunk):
    run = on_the_green(10)
    run.play(presses=[range(hold_steps)], until=lambda game: game.strokes and game.phase != rules.ROLLING)
    assert run.game.sunk == sunk


@pytest.mark.parametrize(("strokes", "points"), [(1, 65), (2, 25), (3, 10)])
def test_fewer_strokes_score_more(strokes, points):
    run = on_the_green(10)
    run.game.strokes = strokes - 1
    assert run.play(presses=[range(7)], until=lambda game: game.sunk).score == points


def test_a_ball_in_the_water_is_played_again_and_the_third_miss_costs_a_life():
    run = play("golf", 0)
    run.game.links.covers[3:20] = bytes([WATER]) * 17
    for stroke in (1, 2, 3):
        assert (run.game.lie_x, run.game.lives) == (rules.TEE_X, 3)
        run.play(presses=[range(20, 60)], until=lambda game: game.phase == rules.LOST)
        run.play(40)
        assert run.game.strokes == stroke
    assert run.game.lives == 2


def test_every_cup_is_on_a_level_green_and_seeds_give_many_courses():
    courses = [lay_out(Rng(seed), False) for seed in range(200)]
    for links in courses:
        for x in links.cups:
            assert {(links.top(at), links.covers[at // 8]) for at in (x - 2, x + 2)} == {
                (links.top(x), GREEN)
            }
        assert [bool(wind) for wind in links.winds] == [False] * 3 + [True] * 3 + [False] * 3
    assert len({bytes(links.tops) for links in courses}) > 190
