"""Tests of Starter. Run them with `pytest`."""

from pathlib import Path

from tapdeck_tools.testing import play

GAME = Path(__file__).with_name("starter.py")


def test_a_press_far_from_the_pin_costs_a_life() -> None:
    run = play(GAME, steps=5)  # a step is 1/60 s
    lives = run.game.lives
    run.play(steps=1, presses=[0])
    assert run.game.lives == lives - 1
    assert run.sounds == ["thud"]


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
