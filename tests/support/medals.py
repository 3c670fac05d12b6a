"""Prints each game's medals beside the scores of its fair player, which is a model with a 45 ms error."""

import argparse
import statistics
from importlib import import_module

import fair_player
from hourly_scores import FAIR_MS
from stackfall_trials import Unsteady
from tapdeck import schedule
from tapdeck.build import DATE, SEED, Build
from tapdeck.games import lanes, stackfall
from tapdeck.games.stacker.bot import Bot
from tapdeck.ticket import deal
from tapdeck_tools import games, players

PERCENTILES = (35, 70, 93)
LIMIT_STEPS = 5 * 60 * 60
SETUPS = {"stackfall": stackfall.SOLO, "lanes": lanes.RACE}  # of their hourly builds and of free play
HOURLY, PLAIN = "hourly", "no mods"


def person(name, game, seed):
    if name in ("orbit", "glide", "remix"):
        return fair_player.person(name, game, seed)
    if name == "stacker":
        return Bot(game, FAIR_MS, seed)
    model = Unsteady if name == "stackfall" else import_module(f"{name}_player").Person
    return model(game, seed, FAIR_MS)


def build_of(name, kind, number):
    """With no mods, Stacker and Cup Jam are played by the day and the others as free play."""
    if kind == HOURLY:
        return schedule.build_for(name, schedule.SECOND_LINE_UP_HOUR + number)
    if name in ("stacker", "cups"):
        return Build(name, DATE, schedule.SECOND_LINE_UP_HOUR // 24 + number)
    return Build(name, SEED, number)


def scores(name, kind, runs):
    cartridge = games.load(name)
    for number in range(runs):
        build = build_of(name, kind, number)
        ticket = deal(cartridge.rules, build, setup=SETUPS.get(name))
        game = cartridge.create(build.seed(), ticket.mods, ticket.setup)
        for _ in players.play(game, person(name, game, build.seed()), LIMIT_STEPS):
            pass
        yield game.score


def shares(name, found):
    """The part of the runs that reach each medal."""
    return [sum(score >= least for score in found) / len(found) for least in games.load(name).rules.MEDALS]


def _cells(name, kind, runs):
    found = list(scores(name, kind, runs))
    spread = statistics.quantiles(found, n=100)
    yield ", ".join(f"{spread[at - 1]:.0f}" for at in PERCENTILES)
    yield ", ".join(f"{100 * share:.0f}" for share in shares(name, found))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=schedule.LINE_UP, metavar="GAME")
    parser.add_argument("--runs", type=int, default=200)
    args = parser.parse_args()
    print("| Game | Medals | Hourly: percentiles | % of runs | No mods: percentiles | % of runs |")
    print("|---|--:|--:|--:|--:|--:|")
    for game_id in args.games:
        rules = games.load(game_id).rules
        cells = [cell for kind in (HOURLY, PLAIN) for cell in _cells(game_id, kind, args.runs)]
        print("|", " | ".join([rules.TITLE, ", ".join(map(str, rules.MEDALS)), *cells]), "|", flush=True)
