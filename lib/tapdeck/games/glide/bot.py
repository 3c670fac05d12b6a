"""Steers where the bird will soon be to the cave's safe way."""

from tapdeck.game import BUTTON
from tapdeck.games.glide.cave import COLUMN_PX, KEPT
from tapdeck.games.glide.rules import GUST_Q8, Flight

_AHEAD_STEPS = 15
_LAG_PX = 3
_GUST_DRIFT_Q8 = 80 * GUST_Q8  # how far a gust carries the bird meanwhile
_FIRST_STEP = 60
_REST_STEPS = 4  # no faster than a thumb


class Bot:
    def __init__(self, game: Flight) -> None:
        self.game = game
        self._keys = 0
        self._rest_steps = 0

    def wants(self, x_q8: int, y_q8: int, rise_q8: int) -> int:
        """Whether a bird there should climb."""
        cave = self.game.cave
        x = (x_q8 + _AHEAD_STEPS * self.game.pace_q8 >> 8) - _LAG_PX
        column = x // COLUMN_PX
        way = cave.way[column & KEPT]
        way += (cave.way[column + 1 & KEPT] - way) * (x % COLUMN_PX) // COLUMN_PX
        return y_q8 - _AHEAD_STEPS * rise_q8 - _GUST_DRIFT_Q8 * cave.lift(column) > way << 8

    def step(self) -> int:
        game = self.game
        self._rest_steps -= 1
        ready = self._rest_steps < 0 and game.clock > _FIRST_STEP
        if ready and self._keys != self.wants(game.x_q8, game.y_q8, game.rise_q8):
            self._keys ^= BUTTON
            self._rest_steps = _REST_STEPS
        return self._keys
