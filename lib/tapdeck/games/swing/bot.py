"""Throws when the hook is near and lets go at the ring, each a little early or late."""

from tapdeck.game import BUTTON
from tapdeck.games.swing.rules import Flight
from tapdeck.rng import Rng

THROW_PX = 42  # before the hook
LOW_Y = 66  # falling below this, it throws at once


class Bot:
    rest_steps = 12  # between letting go and the next throw

    def __init__(self, game: Flight) -> None:
        self._game = game
        self._rng = Rng(game.salt)
        self._keys = 0
        self._moved_at = 20
        self._early_steps = 0
        self._caught = False

    def error_steps(self) -> int:
        """How early its next move will be."""
        return self._rng.between(-2, 2) + self._rng.between(-2, 2)

    def step(self) -> int:
        game = self._game
        if self._lets_go() if self._keys else self._throws():
            self._keys ^= BUTTON
            self._moved_at = game.clock
            self._early_steps = self.error_steps()
        self._caught = game.line_q4 > 0
        return self._keys

    def _throws(self) -> bool:
        game = self._game
        x = game.x_q8 + game.dx_q8 * self._early_steps >> 8
        y = game.y_q8 + game.dy_q8 * self._early_steps >> 8
        due = game.perched or x >= game.hook_x() - THROW_PX or y > LOW_Y and game.dy_q8 > 0
        return due and game.clock > self._moved_at + self.rest_steps

    def _lets_go(self) -> bool:
        game = self._game
        if not game.line_q4:
            return self._caught  # the line has been lost
        x = game.x_q8 + game.dx_q8 * (2 * self._early_steps + 1) // 2 >> 8
        stalls = game.dx_q8 < 128 and x > game.hook_x()
        return x >= game.ring_x() or stalls
