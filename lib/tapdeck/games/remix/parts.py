"""The five parts of which a seed composes a game."""

from tapdeck.rng import Rng

HOP = 0  # actions
FLIP = 1
JUMP = 2
FIRE = 3
SHIELD = 4

DARTS = 1  # hazards, after mines
BATS = 2
WORMS = 3

FUEL = 1  # goals, after gems
DARE = 2
FLAGS = 3


class Parts:
    def __init__(self, seed: int) -> None:
        rng = Rng(seed)
        self.action = rng.below(5)
        self.lanes = 2 + rng.below(3)
        self.hazard = rng.below(4)
        self.goal = rng.below(4)
        self.look = rng.below(7)

    def lane_after(self, lane: int) -> int:
        """The lane that a press leads to."""
        if self.action == HOP:
            return (lane + 1) % self.lanes
        return self.lanes - 1 - lane if self.action == FLIP else lane
