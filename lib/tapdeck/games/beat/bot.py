"""Plays each note a little off time, and more so as the song quickens."""

from tapdeck.game import BUTTON
from tapdeck.games.beat.rules import Concert
from tapdeck.rng import Rng


class Bot:
    def __init__(self, game: Concert) -> None:
        self._game = game
        self._rng = Rng(game.salt)
        self._due = 0
        self._late_steps = 0

    def step(self) -> int:
        game = self._game
        if game.due != self._due:
            self._due = game.due
            spread = 3 + game.movement
            self._late_steps = self._rng.below(spread) - self._rng.below(spread)
        if game.holding:
            return BUTTON
        ready = game.clock + 1 >= game.song.times[game.due] + self._late_steps
        return BUTTON if ready and not game.held else 0
