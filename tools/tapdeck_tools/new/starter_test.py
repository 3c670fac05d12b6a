"""Tests of Starter. Run them with `pytest`."""

from pathlib import Path

from tapdeck_tools.testing import play

GAME = Path(__file__).with_name("starter.py")


def test_a_press_makes_the_hero_rise() -> None:
    run = play(GAME, steps=60)  # a step is 1/60 s
    before = run.game.y_q4
    run.play(steps=5, presses=[0])
    assert run.game.y_q4 < before
    assert "hop" in run.sounds


def test_walking_away_ends_the_run() -> None:
    run = play(GAME)
    assert run.over
    assert run.score == 0


def test_the_bot_scores_and_the_screen_changes() -> None:
    run = play(GAME, steps=0, seed=7)
    before = run.picture  # to look at it: run.picture.save("screen.png")
    run.play(bot=True, until=lambda game: game.score >= 3)
    assert not run.over
    assert run.picture != before
