"""Lets a model of a person play a game. A model is made from the game, a seed and a timing spread."""

import statistics

from tapdeck import schedule
from tapdeck_tools import games, players

STEADY_MS = 25  # standard deviations of a press
FAIR_MS = 45
SHAKY_MS = 75


def play(name, person, spread_ms, seed, mods=(), go=0):
    """The finished game. Each `go` errs in its own way."""
    game = games.load(name).create(seed, mods, b"")
    for _ in players.play(game, person(game, seed + go, spread_ms)):
        pass
    return game


def deals(name, count):
    """The seed and mods of the first `count` hourly builds."""
    rules = games.load(name).rules
    builds = [schedule.build_for(name, schedule.SECOND_LINE_UP_HOUR + hour) for hour in range(count)]
    return [(build.seed(), build.mods(rules)) for build in builds]


def hourly(name, person, spread_ms, count):
    """Their finished games."""
    return [play(name, person, spread_ms, *deal) for deal in deals(name, count)]


def report(name, person, count=200):
    for spread_ms in (STEADY_MS, FAIR_MS, SHAKY_MS):
        runs = hourly(name, person, spread_ms, count)
        scores = statistics.quantiles([game.score for game in runs], n=100)
        wins = [game.clock / 60 for game in runs if game.won]
        print(
            f"{spread_ms} ms: wins {len(wins) / count:.0%}, in {statistics.median(wins or [0]):.0f} s; "
            f"median run {statistics.median(game.clock / 60 for game in runs):.0f} s; "
            f"percentiles 35, 50, 70 and 93: {[round(scores[at - 1]) for at in (35, 50, 70, 93)]}"
        )
