"""Lays out a seed's worlds and stars. A board unloads this before the run."""

from micropython import const

from tapdeck.canvas import WIDTH
from tapdeck.fixed import atan2, cos, sin
from tapdeck.games.orbit.chart import FIRST_Y, HOME, RADII, Chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.rng import Rng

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


def lay_out(rng: "Rng", all_starred: bool) -> Chart:
    chart = Chart()
    chart.x[0] = WIDTH // 2
    chart.y[0] = FIRST_Y
    chart.kind[0] = 1
    for world in range(1, HOME + 1):
        _place(chart, rng, world)
        _choose_kind(chart, rng, world)
        _hang_star(chart, rng, world)
        chart.starred[world] = all_starred or (world + 1) % _STAR_EVERY == 0
    return chart


def _place(chart: Chart, rng: "Rng", world: int) -> None:
    x = chart.x[world - 1]
    across = rng.between(_LEAST_ACROSS_PX, _MOST_ACROSS_PX + world // _WIDER_EVERY)
    if x + across >= WIDTH - _MARGIN_PX or x - across > _MARGIN_PX and rng.below(2):
        across = max(-across, _MARGIN_PX - x)
    least = max(_LEAST_UP_PX, _STEEP_UP_PX - abs(across) // 2)
    most = _MOST_UP_PX if abs(across) > _STEEP_PX else _STEEP_UP_PX
    chart.x[world] = x + across
    chart.y[world] = chart.y[world - 1] - rng.between(least, most)


def _choose_kind(chart: Chart, rng: "Rng", world: int) -> None:
    """Smaller as the way goes on, and never one kind twice running. Home is of the largest."""
    kind = min(rng.below(_KINDS_AT_ONCE) + world // _SMALLER_EVERY, len(RADII) - 1)
    if kind == chart.kind[world - 1]:
        kind = kind - 1 if kind else 1
    chart.kind[world] = 0 if world == HOME else kind


def _hang_star(chart: Chart, rng: "Rng", world: int) -> None:
    """Just outside the orbit and off the centre line: a prize for a bolder shot."""
    x = chart.x[world]
    y = chart.y[world]
    angle = atan2(chart.y[world - 1] - y, chart.x[world - 1] - x)
    angle += _STAR_ANGLE if rng.below(2) else -_STAR_ANGLE
    out = RADII[chart.kind[world]] + _STAR_OUT_PX
    chart.star_x[world] = x + (cos(angle) * out >> 12)
    chart.star_y[world] = y + (sin(angle) * out >> 12)
