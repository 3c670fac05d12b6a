import pytest

from tapdeck.games.reel import rules
from tapdeck.games.reel.fight import CHARGING, RUNNING, Fight
from tapdeck.rng import Rng
from tapdeck_tools.testing import play


def at(phase, **options):
    return play("reel", bot=True, until=lambda game: game.phase == phase, **options)


def moods(water):
    """(warning, mood) in each step of a long fight."""
    fight = Fight(Rng(1), ())
    fight.start(water, 0)
    return [(fight.step(0), fight.warning(), fight.mood)[1:] for _ in range(3000)]


@pytest.mark.parametrize("size", range(3))
def test_the_fish_under_the_float_takes_the_hook(size):
    run = play("reel", until=lambda game: game.age > 12 and abs(game.hook_x - game.fish_x(size)) < 2)
    assert run.play(presses=[0], until=lambda game: game.phase == rules.NIBBLING).game.size == size


@pytest.mark.parametrize(
    ("phase", "presses", "outcome"),
    [
        (rules.NIBBLING, [5], rules.TOO_SOON),
        (rules.BITING, [], rules.TOO_LATE),
        (rules.FIGHTING, [], rules.SLACK),
        (rules.FIGHTING, [range(999)], rules.SNAPPED),
    ],
)
def test_each_way_to_lose_a_fish_costs_a_heart(phase, presses, outcome):
    game = at(phase).play(presses=presses, until=lambda game: game.phase >= rules.LANDED).game
    assert (game.phase, game.lives, game.caught, game.score) == (outcome, 2, 0, 0)


def test_a_bite_leaves_half_a_second_to_strike():
    assert at(rules.BITING).play(32, presses=[30]).game.phase == rules.FIGHTING


def test_line_comes_in_three_times_as_fast_in_the_gold():
    def gain(tension):
        fight = Fight(Rng(1), ())
        fight.tension, before = tension, fight.line
        fight.step(1)
        return before - fight.line

    assert (gain(700), gain(300), gain(900)) == (9, 3, 3)


@pytest.mark.parametrize("water", range(3))
def test_every_run_and_charge_is_announced_and_pond_fish_never_charge(water):
    steps = moods(water)
    assert all(steps[at - 8][0] == mood for at, (_, mood) in enumerate(steps) if mood)
    assert {mood for _, mood in steps} - {0} == ({RUNNING, CHARGING} if water else {RUNNING})


def test_the_ninth_fish_is_the_monster_and_wins():
    run = play("reel", bot=True, until=lambda game: game.caught == 8)
    assert run.game.size < rules.MONSTER and not run.won
    assert run.play(bot=True).won and run.game.size == rules.MONSTER
