"""Medals against the fair players. test_five_channels.py has those of the other games."""

from statistics import median

import pytest

import medals
from tapdeck_tools import games


@pytest.mark.slow
@pytest.mark.parametrize("name", ["stacker", "stackfall", "cups", "lanes", "orbit", "glide", "remix"])
def test_a_fair_player_often_wins_bronze_and_seldom_gold(name):
    bronze, _, gold = games.load(name).rules.MEDALS
    scores = list(medals.scores(name, medals.HOURLY, 15))
    assert sum(score >= bronze for score in scores) >= 3
    assert median(scores) < gold
