"""Lets go when the tangent points at the next world."""

from tapdeck.fixed import atan2, isqrt
from tapdeck.games.orbit.rules import RADII, Voyage


class Bot:
    def __init__(self, game: Voyage) -> None:
        self.game = game

    def wait(self) -> int:
        """Steps until the tangent points at the next world: from a few too late to nearly a turn."""
        game = self.game
        if game.flown or game.ending or game.clock < game.ready_at:
            return 999
        x, y, kind, _, _ = game.worlds[game.at]
        across, down, _, _, _ = game.worlds[game.at + 1]
        across -= x
        down -= y
        radius = RADII[kind] - (game.sunk_q8 >> 8)
        across -= game.wind_q8 * (across * across + down * down - 2 * radius * radius) // 3400
        lean = atan2(isqrt(across * across + down * down - radius * radius), radius)
        ahead = (atan2(down, across) - game.angle) * game.spin - lean
        return ((ahead + 8192 & 65535) - 8192 + game.rate // 2) // game.rate

    def step(self) -> int:
        wait = self.wait()  # a sinking orbit can skip the exact step
        return int(wait == 0 or wait == -1 and self.game.swept > 2 * self.game.rate)
