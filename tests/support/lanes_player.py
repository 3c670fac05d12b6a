"""A model of a person who plays Lanes.

They need time to take in a row. When one tap clears it they may wait for a close call, and then tap a little
off time. How often they dare is drawn for each run, from never to always.
"""

import random

from tapdeck.game import BUTTON
from tapdeck.games.lanes.bot import SIGHT_PX
from tapdeck.games.lanes.rules import NOSE_PX, TAP_STEPS

REACTION_STEPS = 15  # 250 ms
MARGIN_STEPS = 7  # the middle of the time that counts as close


class Person:
    def __init__(self, game, seed, spread_ms):
        self.game = game
        self.dice = random.Random(seed)
        self.spread_steps = spread_ms * 60 / 1000
        self.seen_at = {}  # by a row's number
        self.rest = 0
        self.daring = self.dice.random()
        self._plan()

    def _plan(self):
        self.waits = self.dice.random() < self.daring
        self.error = self.dice.gauss(0, self.spread_steps)

    def step(self):
        game, row = self.game, self.game.ahead
        for other in game.rows:
            if other.x_q4 < SIGHT_PX << 4:
                self.seen_at.setdefault(other.number, game.clock)
        self.rest -= 1
        unseen = game.clock < self.seen_at.get(row.number, game.clock) + REACTION_STEPS
        if self.rest > 0 or unseen or game.beside():
            return 0
        lane = game.next_lane()
        is_free = not row.lanes >> lane & 1
        if not (row.pickup and row.pickup_lane == lane and is_free):
            if not row.lanes >> game.route[game.turn] & 1:
                return 0
            steps_left = (row.x_q4 - (NOSE_PX << 4)) / game.speed_q4()
            if is_free and self.waits and steps_left > MARGIN_STEPS + self.error:
                return 0
        self.rest = TAP_STEPS
        self._plan()
        return BUTTON
