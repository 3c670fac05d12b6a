"""Lets go when the tangent points at the next world."""

from tapdeck.fixed import TURN, atan2, isqrt
from tapdeck.games.orbit.chart import RADII
from tapdeck.games.orbit.rules import Voyage

NEVER = 999
LATE_ANGLE = TURN // 8  # up to this far past the moment, the wait is negative
DRIFT = 3400  # the wind carries a flight aside by its square times the wind, over this


class Bot:
    def __init__(self, game: Voyage) -> None:
        self.game = game

    def wait(self) -> int:
        """Steps until the tangent points at the next world: from a few too late to nearly a turn."""
        game = self.game
        if game.flown or game.ending or game.clock < game.ready_at:
            return NEVER
        chart = game.chart
        across = chart.x[game.at + 1] - chart.x[game.at]
        down = chart.y[game.at + 1] - chart.y[game.at]
        radius = RADII[chart.kind[game.at]] - (game.sunk_q8 >> 8)
        across -= game.wind_q8 * (across * across + down * down - 2 * radius * radius) // DRIFT
        lean = atan2(isqrt(across * across + down * down - radius * radius), radius)
        ahead = (atan2(down, across) - game.angle) * game.spin - lean
        return ((ahead + LATE_ANGLE) % TURN - LATE_ANGLE + game.rate // 2) // game.rate

    def step(self) -> int:
        wait = self.wait()  # a sinking orbit can skip the exact step
        return int(wait == 0 or wait == -1 and self.game.swept > 2 * self.game.rate)
