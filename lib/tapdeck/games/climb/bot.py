"""Plans each jump as the last one ends, and presses and lets go a little early or late."""

from tapdeck.game import BUTTON
from tapdeck.games.climb.rules import HOP_STEPS, JUMP_STEPS, LEAP_STEPS, Shaft, across_x, rise_px
from tapdeck.rng import Rng

HOLDS = (LEAP_STEPS, HOP_STEPS, 15, 11)  # in the order that it likes them
PLAN_AGE = JUMP_STEPS - 6
PATIENCE_STEPS = 30  # after which it jumps, come what may


class Bot:
    def __init__(self, game: Shaft) -> None:
        self._game = game
        self._rng = Rng(game.salt)
        self._press_at = 0
        self._release_at = 0

    def step(self) -> int:
        game = self._game
        if game.clock > self._release_at and (game.age >= PLAN_AGE or not game.age and game.clock % 4 == 0):
            self._plan(game)
        return BUTTON if self._press_at <= game.clock < self._release_at else 0

    def _plan(self, game: Shaft) -> None:
        side = game.side ^ 1 if game.age else game.side
        y = game.from_y - rise_px(JUMP_STEPS, game.lift) if game.age else game.y
        clock = game.clock + JUMP_STEPS - game.age if game.age else game.clock + 1
        for lift in HOLDS:
            if _is_clear(game, side, y, lift, clock) or clock > game.landed_at + JUMP_STEPS + PATIENCE_STEPS:
                self._press_at = clock + self._rng.between(-3, 5) if game.age else game.clock
                self._release_at = max(self._press_at, clock) + lift + self._rng.between(-2, 1)
                return


def _is_clear(game: Shaft, side: int, y: int, lift: int, clock: int) -> bool:
    end_y = y - rise_px(JUMP_STEPS, lift)
    if game.spiked(side ^ 1, end_y - 2) or game.spiked(side ^ 1, end_y + 5):
        return False
    for age in range(5, JUMP_STEPS - 3, 3):
        if game.bitten(across_x(side, age), y - rise_px(age, lift), clock + age):
            return False
    return True
