"""Dodges the next row and takes an easy coin. It dithers over each row, more as it tires."""

from tapdeck.game import BUTTON
from tapdeck.games.lanes.rules import TAP_STEPS, Road
from tapdeck.rng import Rng

SIGHT_PX = 130


class Bot:
    def __init__(self, game: Road) -> None:
        self._game = game
        self._rng = Rng(game.salt)
        self._number = 0
        self._wait_steps = 0

    def step(self) -> int:
        game = self._game
        row = game.ahead
        if row.number != self._number:
            self._number = row.number
            self._wait_steps = max(self._wait_steps, self._rng.below(8 + row.number // 4))
        if self._wait_steps or game.beside() or row.x_q4 > SIGHT_PX << 4:
            self._wait_steps = max(self._wait_steps - 1, 0)
            return 0
        lane = game.next_lane()
        lured = row.pickup and row.pickup_lane == lane and not row.lanes >> lane & 1
        if lured or row.lanes >> game.route[game.turn] & 1:
            self._wait_steps = TAP_STEPS - 1
            return BUTTON
        return 0
