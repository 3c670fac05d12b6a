"""The track: waves of hazards, laid along a route that takes every prize with one press a wave at most."""

from micropython import const

from tapdeck.games.remix.parts import DARE, FLAGS, FLIP, JUMP, Parts
from tapdeck.pool import Pool
from tapdeck.rng import Rng

HAZARD = const(1)  # kinds of thing. A thing's x is its place on the track, and its y is its lane
PRIZE = const(2)
FLAG = const(3)
PAD_UP = const(4)
PAD_DOWN = const(5)
HEART = const(6)
FINISH_LANE = const(-1)  # the finish is the flag of no lane

_REACH_PX = (8, 6, 8, 13)  # from the middle of each hazard to a hero that it just touches
_START_PX = const(120)
_GAP_PX = const(112)  # between the first waves. It closes by a pixel every two
_RUSH_GAP_PX = const(84)
_LEAST_GAP_PX = const(76)
_CLEARANCE_PX = const(15)  # between a hazard and a prize
_PAD_LEAD_PX = const(36)
_PAD_ROOM_PX = const(20)
_FLAG_WAVES = const(8)
_HEART_WAVES = const(32)
_CALM_WAVES = const(6)  # after these, the odds of a close pair rise by one a wave
_PAIR_ODDS = const(80)
_RUSH_PAIR_ODDS = const(30)
_NEVER_PX = const(999)
_NO_LANE = const(-1)


class Track:
    def __init__(self, seed: int, parts: Parts, mods: "tuple[str, ...]") -> None:
        self._rng = Rng(seed ^ 1)
        self._parts = parts
        self._rush = "rush hour" in mods
        self._first_aid = "first aid" in mods
        self.pool = Pool(12)
        self.reach_px = _REACH_PX[parts.hazard]
        self.laid_px = _START_PX
        self.gap_px = 0
        self._waves = 0
        self._route = 0  # its lane, after the last wave

    def lay(self, last: bool) -> None:
        """Add a wave, or the finish."""
        rng = self._rng
        parts = self._parts
        lane = self._route
        self._waves += 1
        self.gap_px = max(_LEAST_GAP_PX, (_RUSH_GAP_PX if self._rush else _GAP_PX) - self._waves // 2)
        x = self.laid_px + self.gap_px
        beside_px = self.reach_px + _CLEARANCE_PX
        other = (lane + 1 + rng.below(parts.lanes - 1)) % parts.lanes  # the lane of a second hazard
        if last:
            self.pool.add(x, FINISH_LANE, FLAG)
            self.laid_px += _NEVER_PX
            return
        if parts.goal == FLAGS and self._waves % _FLAG_WAVES == 5:
            self.pool.add(x - self.gap_px // 2, 0, FLAG)
        elif self._first_aid and self._waves % _HEART_WAVES == 20:
            self.pool.add(x - beside_px, lane, HEART)
        elif self._waves & 1:
            if parts.goal < DARE:
                self.pool.add(x - beside_px if rng.below(3) else self.laid_px + beside_px, lane, PRIZE)
        elif parts.action >= JUMP and rng.below(2):  # a hero who cannot steer is led to the next lane
            self.pool.add(x - _PAD_LEAD_PX, lane, PAD_DOWN if other > lane else PAD_UP)
            lane, other = lane + (1 if other > lane else -1), lane
            x += _PAD_ROOM_PX
        elif rng.below(_RUSH_PAIR_ODDS if self._rush else _PAIR_ODDS) < self._waves - _CALM_WAVES:
            x = self.laid_px + 2 * beside_px + 6  # hard on the heels of the last wave
            other = _NO_LANE
        self._block(x, lane, other)

    def _block(self, x: int, lane: int, other: int) -> None:
        """Four waves in five stand in the route's own lane, and so need a press."""
        if other == _NO_LANE or self._rush or self._rng.below(5):
            self.pool.add(x, lane, HAZARD)
            lane = self._parts.lane_after(lane)
            if self._parts.action == FLIP or other == lane:
                other = _NO_LANE
        if other != _NO_LANE:
            self.pool.add(x, other, HAZARD)
        self._route = lane
        self.laid_px = x
