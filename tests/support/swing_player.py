"""A model of a person who plays Swing. Run this file to print the spread of their scores.

They aim where the game's bot aims, but need time to react, and press and let go a little off time.
"""

import random

import hourly_scores
from tapdeck.games.swing.bot import Bot

REACTION_STEPS = 15  # 250 ms


class Person(Bot):
    rest_steps = REACTION_STEPS

    def __init__(self, game, seed, spread_ms):
        super().__init__(game)
        self.dice = random.Random(seed)
        self.spread_steps = spread_ms * 60 / 1000

    def error_steps(self):
        return round(self.dice.gauss(0, self.spread_steps))


if __name__ == "__main__":
    hourly_scores.report("swing", Person)
