"""The course, and how a ball moves over it. The holes lie side by side, a screen each."""

from micropython import const

from tapdeck.canvas import WIDTH
from tapdeck.fixed import isqrt

HOLES = const(9)
ZONE_HOLES = const(3)
CANYON = const(1)  # after the park, which is zone 0
MOON = const(2)
SPAN_PX = const(8)  # the ground is straight over each span

SAND = const(1)  # what covers a span, after the fairway
GREEN = const(2)
WATER = const(3)
FRICTION_Q8 = (5, 40, 3, 40)  # the speed that each takes from a rolling ball in a step

_GRAVITY_Q8 = const(12)
_MOON_GRAVITY_Q8 = const(6)
_BOUNCE_FROM_Q8 = const(100)  # a gentler landing only rolls
_GRIP_PERCENT = const(60)  # of the speed along the ground, left after a bounce


class Links:
    """`deal.py` fills it in."""

    def __init__(self) -> None:
        spans = HOLES * WIDTH // SPAN_PX + 2
        self.tops = bytearray(spans)  # the y at the left of each span
        self.covers = bytearray(spans)
        self.cups: "list[int]" = []  # for each hole: an x
        self.winds: "list[int]" = []  # 1/256 px a step, each step
        self.coins: "list[tuple[int, int]]" = []

    def top(self, x: int) -> int:
        span = x // SPAN_PX
        return self.tops[span] + (self.tops[span + 1] - self.tops[span]) * (x % SPAN_PX) // SPAN_PX


def gravity_q8(hole: int) -> int:
    return _MOON_GRAVITY_Q8 if hole // ZONE_HOLES == MOON else _GRAVITY_Q8


class Ball:
    """Its place is that of its lowest point. Speeds are in 1/256 px a step."""

    def __init__(self, links: Links, spring_percent: int) -> None:
        self._links = links
        self._spring_percent = spring_percent
        self.place(0)

    def place(self, x: int) -> None:
        self.x_q8 = x << 8
        self.y_q8 = self._links.top(x) << 8
        self.dx_q8 = 0
        self.dy_q8 = 0
        self.grounded = True
        self.bounced = False

    def cover(self) -> int:
        return self._links.covers[(self.x_q8 >> 8) // SPAN_PX]

    def step(self, hole: int) -> None:
        links = self._links
        self.dx_q8 += 0 if self.grounded else links.winds[hole]
        self.dy_q8 += gravity_q8(hole)
        x_q8 = max(self.x_q8 + self.dx_q8, 0)
        y_q8 = self.y_q8 + self.dy_q8
        span = (x_q8 >> 8) // SPAN_PX
        drop_px = links.tops[span + 1] - links.tops[span]
        top_q8 = (links.tops[span] << 8) + drop_px * (x_q8 % (SPAN_PX << 8)) // SPAN_PX
        self.grounded = y_q8 >= top_q8
        self.bounced = self.grounded and self._touch(drop_px, links.covers[span])
        self.x_q8 = x_q8
        self.y_q8 = min(y_q8, top_q8)

    def _touch(self, drop_px: int, cover: int) -> bool:
        """Split the speed into that along the slope and that into it. Returns whether the ball bounces."""
        length_q4 = isqrt(SPAN_PX * SPAN_PX + drop_px * drop_px << 8)
        cos_q8 = (SPAN_PX << 12) // length_q4
        sin_q8 = (drop_px << 12) // length_q4
        along_q8 = self.dx_q8 * cos_q8 + self.dy_q8 * sin_q8 + 128 >> 8
        into_q8 = self.dy_q8 * cos_q8 - self.dx_q8 * sin_q8 + 128 >> 8
        bounces = into_q8 > _BOUNCE_FROM_Q8
        out_q8 = into_q8 * self._spring_percent // 100 if bounces and cover != SAND else 0
        if bounces:
            along_q8 = along_q8 * _GRIP_PERCENT // 100
        along_q8 -= max(-FRICTION_Q8[cover], min(along_q8, FRICTION_Q8[cover]))
        self.dx_q8 = along_q8 * cos_q8 + out_q8 * sin_q8 + 128 >> 8
        self.dy_q8 = along_q8 * sin_q8 - out_q8 * cos_q8 + 128 >> 8
        return bounces
