import copy
import math

import pytest

from tapdeck.games import orbit
from tapdeck.games.orbit.bot import Bot
from tapdeck_tools import players

RADII = (22, 20, 18, 17, 16)


def aimed(seed, mods=(), worlds=0):
    """A game at the moment to let go, after so many worlds."""
    game = orbit.create(seed, mods, b"")
    bot = Bot(game)
    while game.at < worlds or bot.wait():
        game.step(bot.step())
    return game


def shoot(game, late=0):
    """A copy of the game once a shot has ended."""
    game = copy.copy(game)
    game.stars, game.grades = bytearray(game.stars), bytearray(game.grades)
    for _ in range(late):
        game.step(0)
    at = game.at
    game.step(1)
    while game.at == at and not game.lost:
        game.step(0)
    return game


def test_the_comet_circles_its_world_and_leaves_on_the_tangent():
    game = aimed(1)
    x, y, kind = game.worlds[0][:3]
    before = complex(game.x_q8, game.y_q8) / 256
    spoke = before - complex(x, y)
    for keys in (1, 0, 0, 0):
        game.step(keys)
    flight = complex(game.x_q8, game.y_q8) / 256 - before
    assert abs(spoke) == pytest.approx(RADII[kind], abs=0.05)
    assert flight == pytest.approx(10j * game.spin * spoke / abs(spoke), abs=0.05)


def test_a_shot_at_the_centre_starts_a_chain_a_wide_one_lands_and_a_wild_one_is_lost():
    game = aimed(1)
    outcomes = [shoot(game, late) for late in (0, 4, 40)]
    assert [(it.at, it.score, it.comets, it.marks()) for it in outcomes] == [
        (1, 2, 3, b"\0"),
        (1, 1, 3, b"\1"),
        (0, 0, 2, b"\2"),
    ]


def test_a_perfect_run_scores_each_world_its_chain_its_stars_and_the_comets_left():
    game = orbit.create(4, (), b"")
    list(players.play(game, Bot(game)))
    chain = chains = 0
    for mark in game.marks():
        chain = 0 if mark else min(chain + 1, 5)
        chains += chain
    assert game.summary() == [
        ("Score", 60 + chains + 5 * game.taken + 3 * 20),
        ("Worlds", 60),
        ("Bullseyes", game.marks().count(0)),
    ]


def test_a_tap_in_the_first_moment_is_ignored():
    game = orbit.create(1, (), b"")
    game.step(1)
    assert not game.flown


@pytest.mark.parametrize("mods", [(), ("decay", "fast spin")])
def test_an_orbit_lasts_a_turn_and_a_half_and_then_falls(mods):
    game = orbit.create(1, mods, b"")
    turned = 0
    while not game.lost:
        game.step(0)
        turned += game.rate
    assert turned > 1.5 * 65536
    list(players.play(game, players.Idle(), 3600))
    assert game.over
    assert game.marks() == b"\2\2\2"


def test_worlds_stay_on_the_screen_and_apart():
    for seed in range(40):
        worlds = orbit.create(seed, (), b"").worlds
        for here, there in zip(worlds, worlds[1:], strict=False):
            assert RADII[there[2]] <= there[0] < 160 - RADII[there[2]]
            assert 0 < here[1] - there[1] <= 70
            assert math.dist(here[:2], there[:2]) > RADII[here[2]] + RADII[there[2]] + 10


def window(game):
    """How many steps of the next turn send the comet to a world."""
    turn = 65536 // game.rate
    game = copy.copy(game)
    game.swept = -65536
    return sum(not shoot(game, late).lost for late in range(turn))


def test_the_window_narrows_but_is_never_under_three_steps():
    assert window(aimed(2)) >= 10
    late = sorted(window(aimed(seed, ("fast spin", "solar wind"), 58)) for seed in range(9))
    assert 3 <= late[0] <= late[4] <= 5


def test_gravity_widens_the_window():
    assert window(aimed(2, ("gravity",))) > window(aimed(2)) + 1


def test_solar_wind_bends_a_flight():
    game = aimed(2, ("solar wind",))
    before = game.dx_q8
    for keys in (1, *[0] * 9):
        game.step(keys)
    assert abs(game.dx_q8 - before) == 90
