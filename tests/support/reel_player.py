"""A model of a person who plays Reel. Run this file to print the spread of their scores.

They cast a little off time, take a moment to strike, and steer from where the tension was a moment ago.
"""

import random
from collections import deque

import hourly_scores
from tapdeck.games.reel.fight import GOLD_TOP
from tapdeck.games.reel.rules import AIMING, BITING, FIGHTING, NIBBLING

REACTION_STEPS = 15  # 250 ms
PRESS_STEPS = 6
REEL = 13  # they have learnt how fast the needle moves by itself
JUMPY = 0.0005  # the odds of striking at a nibble, for each ms of their spread


class Person:
    def __init__(self, game, seed, spread_ms):
        self.game = game
        self.dice = random.Random(seed)
        self.spread_ms = spread_ms
        self.past = deque(maxlen=REACTION_STEPS)  # (tension, mood, warning, the input that followed)
        self.keys = self.rest = self.error = 0

    def step(self):
        game = self.game
        if game.age == 0:
            self.past.clear()
            self._err()
        if game.phase == AIMING:
            return int(game.age > 40 and abs(game.hook_x - game.fish_x(2) - 1.5 * self.error) < 2)
        if game.phase == NIBBLING:
            return int(game.sound == "plip" and self.dice.random() < JUMPY * self.spread_ms)
        if game.phase == BITING:
            self.keys = 1
            return int(game.age >= REACTION_STEPS + 3 + 2 * self.error)
        return self._steer(game.fight) if game.phase == FIGHTING else 0

    def _err(self):
        self.error = self.dice.gauss(0, self.spread_ms * 60 / 1000)

    def _steer(self, fight):
        tension, mood, warning = self.past[0][:3] if self.past else (fight.tension, 0, 0)
        guess = tension + sum((REEL if keys else -REEL) + 5 * mood for *_, keys in self.past)
        wanted = int(guess + 2 * REEL * self.error < (fight.gold_bottom + GOLD_TOP) / 2 - 110 * warning)
        self.rest -= 1
        if wanted != self.keys and self.rest < 0:
            self.keys, self.rest = wanted, PRESS_STEPS
            self._err()
        self.past.append((fight.tension, fight.mood, fight.warning(), self.keys))
        return self.keys


if __name__ == "__main__":
    hourly_scores.report("reel", Person)
