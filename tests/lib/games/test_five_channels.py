"""What Swing, Beat, Climb, Golf and Reel all promise."""

import statistics
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

import hourly_scores
from hourly_scores import FAIR_MS, SHAKY_MS, STEADY_MS
from repaint import assert_incremental_equals_full
from tapdeck.arcade import BAD, FLAG
from tapdeck_tools import games, players
from tapdeck_tools.testing import play

pytestmark = pytest.mark.parametrize("name", ["swing", "beat", "climb", "golf", "reel"])


def person(name):
    return import_module(f"{name}_player").Person


@cache
def won(name):
    """The first of the bot's runs that it wins, and its seed."""
    return next((run, seed) for seed in range(9) if (run := play(name, bot=True, seed=seed)).won)


def test_its_rules_take_at_most_200_lines(name):
    source = Path(import_module(f"tapdeck.games.{name}.rules").__file__)
    assert len(source.read_text("utf-8").splitlines()) <= 200


def test_a_win_and_a_loss_differ_in_picture_sound_and_marks(name):
    win, loss = won(name)[0], play(name)
    assert (win.game.marks()[-1], loss.game.marks()[-1]) == (FLAG, BAD)
    assert (win.game.tune, win.sounds[-1]) != (loss.game.tune, loss.sounds[-1])
    assert win.picture.crop((40, 0, 116, 12)) != loss.picture.crop((40, 0, 116, 12))


def test_each_third_of_a_run_has_scenery_of_its_own(name):
    run = play(name, 0, seed=won(name)[1])
    commonest = set()
    for percent in (10, 40, 85):
        run.play(bot=True, until=lambda game, percent=percent: game.progress() >= percent)
        commonest.add(max(run.picture.crop((0, 12, 160, 120)).getcolors())[1])
    assert len(commonest) == 3


@pytest.mark.slow
def test_every_mod_changes_what_the_player_sees(name):
    def film(mods):
        run = play(name, 0, seed=3, mods=mods)
        while not run.over:
            yield run.play(97, bot=True).picture

    plain = list(film(()))
    for mod in games.load(name).rules.MODS:
        assert any(ours != theirs for ours, theirs in zip(film([mod]), plain, strict=False)), mod


@pytest.mark.slow
def test_skill_shows_and_a_win_takes_a_minute_or_two(name):
    steady, fair, shaky = (
        hourly_scores.hourly(name, person(name), ms, 40) for ms in (STEADY_MS, FAIR_MS, SHAKY_MS)
    )
    medians = [statistics.median(game.score for game in runs) for runs in (steady, fair, shaky)]
    assert medians[0] > medians[1] > medians[2]
    assert 55 < statistics.median(game.clock / 60 for game in fair if game.won) < 120
    bronze, _, gold = games.load(name).rules.MEDALS
    assert 0.8 * bronze < medians[1] < gold


@pytest.mark.slow
def test_no_deal_is_hopeless(name):
    """Each hourly build is won by a steady player, given a few goes."""
    for seed, mods in hourly_scores.deals(name, 40):
        goes = (hourly_scores.play(name, person(name), STEADY_MS, seed, mods, go) for go in range(30))
        assert any(game.won for game in goes), (seed, mods)


@pytest.mark.slow
@pytest.mark.parametrize("who", players.PLAYERS)
def test_painting_what_moved_equals_painting_everything(name, who):
    seed, mods = hourly_scores.deals(name, 1)[0]
    assert_incremental_equals_full(
        games.load(name), seed, mods, player=who, steps=2400 if who == "bot" else 500
    )
