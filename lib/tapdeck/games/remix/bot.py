"""Presses when the next hazard in its lane is a little way off."""

from tapdeck.games.remix.parts import SHIELD
from tapdeck.games.remix.rules import Course

LEAD_PX = 15
NEVER_STEPS = 999


class Bot:
    def __init__(self, game: Course) -> None:
        self._game = game

    def wait(self) -> int:
        """Steps until the best moment to press."""
        game = self._game
        threat = game.threat()
        if not threat:
            return NEVER_STEPS
        return (threat.x - game.x - game.track.reach_px - LEAD_PX << 8) // (game.pace_q8 + 1)

    def step(self) -> int:
        game = self._game
        return int(self.wait() <= 0 and (game.parts.action == SHIELD or not (game.held or game.busy_px)))
