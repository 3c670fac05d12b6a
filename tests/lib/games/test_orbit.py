import copy
import itertools
import math

import pytest

from tapdeck.games import orbit
from tapdeck.games.orbit.bot import Bot
from tapdeck.games.orbit.rules import Voyage
from tapdeck_tools import players
from tapdeck_tools.testing import play

RADII = (22, 20, 18, 17, 16)


def worlds_of(game):
    return list(zip(game.chart.x, game.chart.y, game.chart.kind, strict=True))


def aimed(seed, mods=(), worlds=0):
    """A game at the moment to let go, after so many worlds."""
    game = Voyage(seed, mods)
    bot = Bot(game)
    while game.at < worlds or bot.wait():
        game.step(bot.step())
    return game


def shoot(game, late=0):
    """A copy of the game once a shot has ended."""
    game = copy.deepcopy(game)
    for _ in range(late):
        game.step(0)
    at = game.at
    game.step(1)
    while game.at == at and not game.lost:
        game.step(0)
    return game


def test_the_comet_circles_its_world_and_leaves_on_the_tangent():
    game = aimed(1)
    x, y, kind = worlds_of(game)[0]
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
    assert [(it.at, it.score, it.lives, it.marks()) for it in outcomes] == [
        (1, 2, 3, b"\0"),
        (1, 1, 3, b"\1"),
        (0, 0, 2, b"\2"),
    ]


def test_a_perfect_run_scores_each_world_its_chain_its_stars_and_the_comets_left():
    game = orbit.create(4, (), b"")
    list(players.play(game, Bot(game)))
    chain = chains = 0
    for mark in game.grades():
        chain = 0 if mark else min(chain + 1, 5)
        chains += chain
    assert game.summary() == [
        ("Score", 60 + chains + 5 * (15 - sum(game.chart.starred)) + 3 * 20),
        ("Worlds", 60),
        ("Bullseyes", game.grades().count(0)),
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
        worlds = worlds_of(Voyage(seed, ()))
        for here, there in zip(worlds, worlds[1:], strict=False):
            assert RADII[there[2]] <= there[0] < 160 - RADII[there[2]]
            assert 0 < here[1] - there[1] <= 70
            assert math.dist(here[:2], there[:2]) > RADII[here[2]] + RADII[there[2]] + 10


def window(game):
    """How many steps of the next turn send the comet to a world."""
    turn = 65536 // game.rate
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


def test_a_win_and_a_loss_differ_in_length_sound_and_last_mark():
    endings = []
    for bot in (True, False):
        run = play("orbit", bot=bot, until=lambda game: game.ending)
        decided, sound = run.steps, run.sounds[-1]
        run.play()
        endings.append((run.won, run.steps - decided - 1, sound, run.game.marks()[-1]))
    assert endings == [(True, 120, "home", 3), (False, 45, "lost", 2)]


def colours_at(worlds):
    """For each of these worlds, how many pixels of each colour are below the status line at the landing."""
    run = play("orbit", 0)
    for world in worlds:
        run.play(bot=True, until=lambda game, world=world: game.at >= world)
        yield {colour: count for count, colour in run.picture.crop((0, 12, 160, 128)).getcolors()}


def test_each_quarter_of_the_way_has_a_cloud_of_its_own_colours():
    wide = [
        {colour for colour, count in seen.items() if count > 1500} for seen in colours_at((6, 21, 36, 51))
    ]
    sky = set.intersection(*wide)
    assert len(sky) == 1 and all(len(colours) > 1 for colours in wide)
    assert all(one & other == sky for one, other in itertools.combinations(wide, 2))


def test_home_is_the_only_green_world():
    def green(seen):
        return any(green > 2 * max(red, blue) for red, green, blue in seen)

    *before, home = colours_at([*range(1, 58), 60])
    assert green(home) and not any(map(green, before))
