"""A model of a person who plays Beat. Run this file to print the spread of their scores.

They press a little off time, and now and then overlook a note that comes hard on the heels of another.
"""

import random

import hourly_scores

PRESS_STEPS = 4
QUICK_STEPS = 20
OVERLOOKS = 0.001  # the odds of that, for each ms of their spread


class Person:
    def __init__(self, game, seed, spread_ms):
        self.game = game
        self.dice = random.Random(seed)
        self.spread_ms = spread_ms
        self.slot = 0
        self._plan()

    def _plan(self):
        song = self.game.song
        before, self.slot = song.times[self.slot], song.next_note(self.slot)
        self.press_at = song.times[self.slot] + round(self.dice.gauss(0, self.spread_ms * 60 / 1000))
        last = self.slot == len(song.kinds) - 1
        self.release_at = (
            1 << 20 if last else max(song.times[song.end_of(self.slot)], self.press_at + PRESS_STEPS)
        )
        quick = song.times[self.slot] - before < QUICK_STEPS
        if last or quick and self.dice.random() < OVERLOOKS * self.spread_ms:
            self.press_at = self.release_at

    def step(self):
        now = self.game.clock + 1
        if now >= self.release_at:
            self._plan()
            return 0
        return int(now >= self.press_at)


if __name__ == "__main__":
    hourly_scores.report("beat", Person)
