"""A model of a person who plays Golf. Run this file to print the spread of their scores.

They aim as the game's bot does, but misjudge how far a shot will go and let go a little off time.
"""

import random

import hourly_scores
from tapdeck.games.golf.bot import Bot

EYE_PX = 4  # as a standard deviation


class Person(Bot):
    def __init__(self, game, seed, spread_ms):
        super().__init__(game)
        self.dice = random.Random(seed)
        self.spread_power = spread_ms * 60 / 1000 * game.rate

    def error_power(self):
        return round(self.dice.gauss(0, EYE_PX) + self.dice.gauss(0, self.spread_power))


if __name__ == "__main__":
    hourly_scores.report("golf", Person)
