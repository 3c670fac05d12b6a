"""The way home: where each world and its star lie."""

from array import array

from micropython import const

from tapdeck.canvas import WIDTH
from tapdeck.fixed import atan2, cos, sin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.rng import Rng

HOME = const(60)  # the last world
RADII = (22, 20, 18, 17, 16)  # of the orbit round each kind of world
ALTITUDE_PX = const(8)  # of an orbit above the ground
FIRST_Y = const(102)

_MARGIN_PX = const(25)  # from a world's centre to the side of the screen
_LEAST_ACROSS_PX = const(26)  # from one world to the next
_MOST_ACROSS_PX = const(54)  # at first
_WIDER_EVERY = const(5)  # worlds, by a pixel
_LEAST_UP_PX = const(42)
_MOST_UP_PX = const(64)
_STEEP_PX = const(20)  # a world no further across than this is higher up
_STEEP_UP_PX = const(70)
_KINDS_AT_ONCE = const(3)
_SMALLER_EVERY = const(16)  # worlds, by a kind
_STAR_EVERY = const(4)
_STAR_OUT_PX = const(5)
_STAR_ANGLE = const(4500)  # 25 degrees


class Chart:
    """A column for each fact, since 61 objects would take 4 KB more. The way leads up, to lesser y."""

    def __init__(self, rng: "Rng", all_starred: bool) -> None:
        self.x = bytearray(HOME + 1)
        self.y = array("h", range(HOME + 1))
        self.kind = bytearray(HOME + 1)
        self.starred = bytearray(HOME + 1)
        self.star_x = array("h", range(HOME + 1))
        self.star_y = array("h", range(HOME + 1))
        self.x[0] = WIDTH // 2
        self.y[0] = FIRST_Y
        self.kind[0] = 1
        for world in range(1, HOME + 1):
            self._place(rng, world)
            self._choose_kind(rng, world)
            self._hang_star(rng, world)
            self.starred[world] = all_starred or (world + 1) % _STAR_EVERY == 0

    def _place(self, rng: "Rng", world: int) -> None:
        x = self.x[world - 1]
        across = rng.between(_LEAST_ACROSS_PX, _MOST_ACROSS_PX + world // _WIDER_EVERY)
        if x + across >= WIDTH - _MARGIN_PX or x - across > _MARGIN_PX and rng.below(2):
            across = max(-across, _MARGIN_PX - x)
        least = max(_LEAST_UP_PX, _STEEP_UP_PX - abs(across) // 2)
        most = _MOST_UP_PX if abs(across) > _STEEP_PX else _STEEP_UP_PX
        self.x[world] = x + across
        self.y[world] = self.y[world - 1] - rng.between(least, most)

    def _choose_kind(self, rng: "Rng", world: int) -> None:
        """Smaller as the way goes on, and never one kind twice running. Home is of the largest."""
        kind = min(rng.below(_KINDS_AT_ONCE) + world // _SMALLER_EVERY, len(RADII) - 1)
        if kind == self.kind[world - 1]:
            kind = kind - 1 if kind else 1
        self.kind[world] = 0 if world == HOME else kind

    def _hang_star(self, rng: "Rng", world: int) -> None:
        """Just outside the orbit and off the centre line: a prize for a bolder shot."""
        x = self.x[world]
        y = self.y[world]
        angle = atan2(self.y[world - 1] - y, self.x[world - 1] - x)
        angle += _STAR_ANGLE if rng.below(2) else -_STAR_ANGLE
        out = RADII[self.kind[world]] + _STAR_OUT_PX
        self.star_x[world] = x + (cos(angle) * out >> 12)
        self.star_y[world] = y + (sin(angle) * out >> 12)
