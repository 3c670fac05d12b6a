"""Glide's rules: the bird's flight, and what it meets."""

from micropython import const

from tapdeck.arcade import FAIR, PERFECT, Arcade
from tapdeck.games.glide.cave import (
    COLUMN_PX,
    EXIT,
    FLOOR_SPIKE,
    KEPT,
    LAYER_PX,
    RING,
    ROOF_SPIKE,
    SLOT,
    START_Y,
    Cave,
)

BIRD_X = const(36)  # on the screen, and in the cave at the start
_SIGHT = const(12)  # columns that are dug ahead of the bird
_HOVER_STEPS = const(120)  # level flight at the start, unless the button comes first

# Speeds are in 1/256 px a step.
_FIRST_PACE_Q8 = const(290)
_TOP_PACE_Q8 = const(620)
_PX_A_GAIN = const(20)  # the pace gains 1 in this distance
_TAILWIND_Q8 = const(90)
_HEADWIND_Q8 = const(-50)
GUST_Q8 = const(9)  # always weaker than the wings
_ROOF_BOUNCE_Q8 = const(-200)
_FLOOR_BOUNCE_Q8 = const(280)
_FALL_Q8 = const(40)

_BACK_PX = const(2)  # from the bird's middle
_BELLY_PX = const(3)
_SPIKE_PX = const(12)
_RING_PX = const(10)  # its radius

_PAID_AT = const(2)  # the column of each slot that pays a point
_UNPAID = const(16)  # the first columns
_EXIT_POINTS = const(20)  # for each feather
_SOAR_Y = const(56)
_FEATHER_COLOUR = const(0xFFFF)


class Flight(Arcade):
    grace_steps = 75
    lost_tune = "fall"
    won_tune = "daylight"

    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__()
        self.tune = "echoes"
        self.cave = Cave(seed, mods)
        self.wind_q8 = _TAILWIND_Q8 if "tailwind" in mods else _HEADWIND_Q8 if "headwind" in mods else 0
        self.wing_q8 = 32 if "heavy" in mods else 22  # what the rise gains or loses in a step
        self.limit_q8 = 500 if "heavy" in mods else 300 if "calm air" in mods else 400
        self.x_q8 = BIRD_X << 8
        self.y_q8 = START_Y << 8
        self.pace_q8 = 0
        self.rise_q8 = 0
        self.flying = False
        self.rings = 0
        self.threaded = -SLOT  # the column of the last ring taken

    def column(self) -> int:
        return (self.x_q8 >> 8) // COLUMN_PX

    def progress(self) -> int:
        return 100 * self.column() // EXIT

    def update(self, keys: int) -> None:
        if self.tapped:
            self.play("flap")
        before = self.x_q8 >> 8
        self.pace_q8 = min(_FIRST_PACE_Q8 + before // _PX_A_GAIN, _TOP_PACE_Q8) + self.wind_q8
        self.x_q8 += self.pace_q8
        x = self.x_q8 >> 8
        column = x // COLUMN_PX
        if self.cave.dug < column + _SIGHT:
            self.cave.dig()
        self.flying = self.flying or keys > 0 or self.clock > _HOVER_STEPS
        if self.flying:
            self._push((self.wing_q8 if keys else -self.wing_q8) + GUST_Q8 * self.cave.lift(column))
        if self._bounce(x) and self.hurt():
            self.effects.burst(x, self.y_q8 >> 8, _FEATHER_COLOUR)
            self.play("scrape" if self.lives else "splat")
        if before < column * COLUMN_PX + COLUMN_PX // 2 <= x:
            self._reach(column)

    def coast(self) -> None:
        """The bird soars out into the day, or drops where it is."""
        if self.won:
            self.pace_q8 -= self.pace_q8 >> 6
            self.x_q8 += self.pace_q8
            self.y_q8 += (_SOAR_Y << 8) - self.y_q8 >> 5
        else:
            self._push(-_FALL_Q8)
            self._bounce(self.x_q8 >> 8)

    def _push(self, lift_q8: int) -> None:
        self.rise_q8 = max(-self.limit_q8, min(self.rise_q8 + lift_q8, self.limit_q8))
        self.y_q8 -= self.rise_q8

    def _bounce(self, x: int) -> bool:
        """Keep the bird in the air. Returns whether it touched rock."""
        cave = self.cave
        at = x // COLUMN_PX & KEPT
        top = cave.roof[at] * LAYER_PX + _BACK_PX
        bottom = cave.floor[at] * LAYER_PX - _BELLY_PX
        spike_px = _SPIKE_PX - abs(2 * (x % COLUMN_PX) - COLUMN_PX)
        if cave.things[at] == ROOF_SPIKE:
            top += spike_px
        elif cave.things[at] == FLOOR_SPIKE:
            bottom -= spike_px
        y = self.y_q8 >> 8
        if top <= y <= bottom:
            return False
        self.y_q8 = (top if y < top else bottom) << 8
        self.rise_q8 = _ROOF_BOUNCE_Q8 if y < top else _FLOOR_BOUNCE_Q8
        return True

    def _reach(self, column: int) -> None:
        """The bird is at the middle of a column."""
        cave = self.cave
        if cave.things[column & KEPT] == RING:
            self._try_ring(column)
        elif column == EXIT and self.lives:
            self._earn(_EXIT_POINTS * self.lives)
            self.win()
        elif column % SLOT == _PAID_AT and column > _UNPAID:
            self.score += 1
            if cave.lift(column):
                self.play("gust", 4 * cave.lift(column))

    def _try_ring(self, column: int) -> None:
        if abs((self.y_q8 >> 8) - self.cave.way[column & KEPT]) < _RING_PX:
            self.threaded = column
            self.rings += 1
            self.mark(PERFECT)
            worth = self.link()
            self._earn(worth)
            self.play("ring", 2 * worth - 2)
        else:
            self.mark(FAIR)
            self.chain = 0

    def _earn(self, points: int) -> None:
        self.earn(points, self.x_q8 >> 8, (self.y_q8 >> 8) - 2 * _RING_PX)

    def summary(self) -> "list[tuple[str, int]]":
        metres = min(self.column(), EXIT) - BIRD_X // COLUMN_PX
        return [("Score", self.score), ("Metres", metres), ("Rings", self.rings)]
