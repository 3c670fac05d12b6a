"""A model of a person who plays Cup Jam: they have understood it but do not plan, and use no booster.

No press needs timing here, so the spread is not used.
"""

import random

from tapdeck.game import BUTTON
from tapdeck_tools.levels.habits import digging

THINK_STEPS = (60, 180)
TAP_STEPS = 6


class Person:
    def __init__(self, game, seed, spread_ms):
        self.game = game
        self.dice = random.Random(seed)
        self.habit = digging(self.dice)
        self.place = None  # of the group that they have settled on
        self.rest = 0

    def step(self):
        game, cursor = self.game, self.game.cursor
        if game.busy or game.ending or not game.board.count:
            self.place = None
            return 0
        if self.place is None:
            self.place = list(game.board.moves).index(self.habit(game.board))
            self.rest = self.dice.randint(*THINK_STEPS)
        self.rest -= 1
        if self.rest > 0:
            return 0
        if cursor.place <= self.place < cursor.place + cursor.span:
            return 0 if game.held and not game.down else BUTTON
        if game.down < TAP_STEPS:
            return BUTTON
        self.rest = TAP_STEPS
        return 0
