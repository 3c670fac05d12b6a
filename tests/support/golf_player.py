"""A model of a person who plays Golf. Run this file to print the spread of their scores.

They aim as the game's bot does and know roughly what power a shot needs, but let go a little off time.
"""

import bisect
import copy
import random

import hourly_scores
from tapdeck.fixed import cos, sin
from tapdeck.games.golf.bot import Bot
from tapdeck.games.golf.rules import AIMED, CHARGING, FULL

EYE_POWER = 8  # their misjudgement, as a standard deviation; a shot goes about a pixel for each


class Person:
    def __init__(self, game, seed, spread_ms):
        self.game, self.bot = game, Bot(game)
        self.dice = random.Random(seed)
        self.spread_power = spread_ms * 60 / 1000 * game.rate
        self.power = 0

    def step(self):
        game = self.game
        if game.phase == AIMED and game.age == 1:
            right = bisect.bisect(range(FULL), False, key=self._passes_the_cup)
            self.power = right + self.dice.gauss(0, EYE_POWER) + self.dice.gauss(0, self.spread_power)
        return int(game.power < min(self.power, FULL)) if game.phase == CHARGING else self.bot.step()

    def _passes_the_cup(self, power):
        game, ball = self.game, copy.copy(self.game.ball)
        ball.dx_q8 = game.way * (game.speed_q8(power) * cos(game.angle()) >> 12)
        ball.dy_q8 = -(game.speed_q8(power) * sin(game.angle()) >> 12)
        for _ in range(300):
            ball.step(game.hole)
            if game.way * ((ball.x_q8 >> 8) - game.links.cups[game.hole]) >= 0:
                return True
            if ball.grounded and not ball.dx_q8:
                break
        return False


if __name__ == "__main__":
    hourly_scores.report("golf", Person)
