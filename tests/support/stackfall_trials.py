"""Measures Stack Fall's solo game with the bot, and with the bot's choices pressed by an unsteady hand."""

import argparse
import random
from dataclasses import dataclass, field
from statistics import median, quantiles

from tapdeck import schedule
from tapdeck.game import BUTTON
from tapdeck.games import stackfall
from tapdeck.games.stackfall.phases import AIMING, DROPPING, SHIFTING
from tapdeck.games.stackfall.solo_bot import SoloBot


class Unsteady:
    """Each press is early or late by a normal error, so it may fall on a neighbouring stop."""

    def __init__(self, game, seed, error_ms):
        self._game, self._bot = game, SoloBot(game)
        self._dice, self._error_steps = random.Random(seed), error_ms * 60 / 1000
        self._cycle = self._off = 0

    def step(self):
        game = self._game
        self._bot.step()
        if self._cycle != game.cycle:
            self._cycle, self._off = game.cycle, self._dice.gauss(0, self._error_steps)
        now = game.stop * game.stop_steps + game.timer
        due = max(42, (self._bot.target + 0.5) * game.stop_steps + self._off)
        return BUTTON if game.phase == AIMING and now >= due else 0


@dataclass
class Trial:
    game: object
    waits: list = field(default_factory=list)  # in steps, from each release until the game goes on


def play(seed, mods=(), error_ms=0):
    game = stackfall.create(seed, mods, stackfall.SOLO)
    player = Unsteady(game, seed, error_ms) if error_ms else SoloBot(game)
    trial, waited = Trial(game), 0
    while not game.over:
        game.step(player.step())
        if game.phase in (DROPPING, SHIFTING):
            waited += 1
        elif waited:
            trial.waits.append(waited)
            waited = 0
    return trial


def describe(trials):
    games = [trial.game for trial in trials]
    waits = [wait / 60 for trial in trials for wait in trial.waits]
    lost = [game.cycle for game in games if not game.won]
    scores = [game.score for game in games]
    return (
        f"won {len(games) - len(lost)} of {len(games)}; earliest loss at piece {min(lost, default='-')}; "
        f"median score {median(scores):.0f} (best {max(scores)}), "
        f"{median(game.cycle for game in games):.0f} pieces, "
        f"{median(game.steps for game in games) / 60:.0f} s; waits {median(waits):.1f} s, "
        f"one in twenty {quantiles(waits, n=20)[-1]:.1f}, longest {max(waits):.1f}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    count = parser.parse_args().games
    hours = range(schedule.SECOND_LINE_UP_HOUR, schedule.SECOND_LINE_UP_HOUR + count)
    builds = [schedule.build_for("stackfall", hour) for hour in hours]
    for error_ms in (0, 50, 100):
        print(f"seeds, {error_ms} ms:", describe([play(seed, (), error_ms) for seed in range(count)]))
        hourly = [play(build.seed(), build.mods(stackfall), error_ms) for build in builds]
        print(f"hours, {error_ms} ms:", describe(hourly))
