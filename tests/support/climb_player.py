"""A model of a person who plays Climb. Run this file to print the spread of their scores.

They misjudge heights and a foe's place, need time to react, and press and let go a little off time.
"""

import random

import hourly_scores
from tapdeck.games.climb.rules import HOP_STEPS, JUMP_STEPS, LEAP_STEPS, across_x, rise_px

REACTION_STEPS = 15  # 250 ms
EYE_PX = 3  # as a standard deviation
BEYOND_STEPS = 4  # a hop or a leap is made sure of, by pressing this much less or more than it needs
HOLDS = (LEAP_STEPS + BEYOND_STEPS, HOP_STEPS - BEYOND_STEPS, 17, 14, 11)


class Person:
    def __init__(self, game, seed, spread_ms):
        self.game = game
        self.dice = random.Random(seed)
        self.spread_steps = spread_ms * 60 / 1000
        self.press_at = 0
        self.release_at = 0
        self.think_at = 30

    def step(self):
        game = self.game
        if game.clock == game.hurt_at:  # whatever they meant to do is forgotten
            self.release_at = 0
            self.think_at = game.clock + REACTION_STEPS
        if game.clock >= max(self.think_at, self.release_at) and not 0 < game.age < LEAP_STEPS:
            self._plan(game)
        return int(self.press_at <= game.clock < self.release_at)

    def _plan(self, game):
        """In the air, a jump for the moment of landing. On a wall, one for a reaction's time from now."""
        if game.age:
            side, y = game.side ^ 1, game.from_y - rise_px(JUMP_STEPS, game.lift)
            clock = game.clock + JUMP_STEPS - game.age
        else:
            side, y, clock = game.side, game.y, game.clock + REACTION_STEPS
        seen_y = y + round(self.dice.gauss(0, EYE_PX))
        seen_clock = clock + self._error()
        hold = max(HOLDS, key=lambda hold: self._room_px(side, seen_y, hold, seen_clock))
        cornered = (game.lava_q8 >> 8) - y < 16 or game.spiked(side, y + 6)
        if self._room_px(side, seen_y, hold, seen_clock) or cornered:
            self.press_at = max(clock - 1 + self._error(), game.clock + 1)
            self.release_at = self.press_at + max(hold + self._error(), 2)
            self.think_at = clock + LEAP_STEPS
        else:
            self.think_at = clock if game.age else game.clock + 6

    def _error(self):
        return round(self.dice.gauss(0, self.spread_steps))

    def _room_px(self, side, y, hold, clock):
        """How far from spikes a jump would land, up to 8 px. 0 if it would be hurt."""
        game = self.game
        lift = max(HOP_STEPS, min(hold, LEAP_STEPS))
        for age in range(2, JUMP_STEPS, 2):
            x, path_y = across_x(side, age), y - rise_px(age, lift)
            if any(game.bitten(x, path_y + off, clock + age) for off in (-3, 3)):
                return 0
        end_y = y - rise_px(JUMP_STEPS, lift)
        near = (
            off for off in range(8) if game.spiked(side ^ 1, end_y - off) | game.spiked(side ^ 1, end_y + off)
        )
        return next(near, 8)


if __name__ == "__main__":
    hourly_scores.report("climb", Person)
