"""All that stands still: four clouds of gas, the worlds with their orbits, and the glow of home."""

from micropython import const

from tapdeck.cabinet import palette
from tapdeck.canvas import WIDTH
from tapdeck.effects import noise
from tapdeck.fixed import TURN, cos, isqrt, sin
from tapdeck.games.orbit.chart import HOME, RADII

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.orbit.chart import Chart
    from tapdeck.sprite import Sprite

# Each zone has a cloud that winds up the sky: a nebula, dust, ice and the sun's wind. Then comes home's glow.
_ZONES = const(4)
_RIMS = "214 311 023 014 126"
_CORES = "427 532 055 138 25a"
_SKY = const(0x0308)  # rgb(8, 0, 24)
_SPECK = const(0xFABD)  # rgb(184, 188, 208)
_RING = const(0xF7AD)  # rgb(168, 188, 184)
GOLD = const(0xE6FE)  # rgb(255, 220, 48)

_START_Y = const(200)  # of the first zone
_STRIP_PX = const(4)  # a cloud is painted in strips this high
_STRIPS = const(128)  # after which its shape repeats
_BENDS = const(2)  # in that many strips
_BEND_PX = const(36)
_SWELLS = const(7)
_SWELL_PX = const(12)
_RAGGED_PX = const(10)
_CLOUD_PX = const(48)  # half its mean width
_RIM_PX = const(24)
_GLOW_PX = const(56)
_INNER_GLOW_PX = const(38)
_FLOTSAM_EVERY_PX = const(64)
_FLOTSAM_PX = const(9)
_RING_DOTS = const(24)
_NO_DOT = const(255)


class Space:
    art: "dict[str, list[Sprite]]"  # the view fills it in

    def __init__(self, chart: "Chart") -> None:
        self.lowest = 0  # no world before this one is in view
        self._chart = chart
        self._rims = palette(_RIMS)
        self._cores = palette(_CORES)
        self._zone_px = (_START_Y - chart.y[HOME] - _GLOW_PX) // _ZONES + 1
        self._rings = [_ring(radius) for radius in RADII]
        self._dice = bytearray(_STRIPS)
        self._centres = bytearray(_STRIPS)
        self._widths = bytearray(_STRIPS)
        for strip in range(_STRIPS):
            angle = TURN * strip // _STRIPS
            self._dice[strip] = noise(strip)
            self._centres[strip] = WIDTH // 2 + (sin(_BENDS * angle) * _BEND_PX >> 12)
            self._widths[strip] = (
                _CLOUD_PX + (sin(_SWELLS * angle) * _SWELL_PX >> 12) + noise(strip) % _RAGGED_PX
            )

    def paint(self, canvas: "Canvas", x: int, y: int) -> None:
        """Every sprite that moves is erased through here, so each part first asks if it is in the clip."""
        left = canvas.left + x
        right = canvas.right + x
        top = canvas.top + y
        bottom = canvas.bottom + y
        canvas.surface.rect(canvas.left, canvas.top, canvas.right, canvas.bottom, _SKY)
        for row in range(top - top % _STRIP_PX, bottom, _STRIP_PX):
            strip = row // _STRIP_PX % _STRIPS
            way = _START_Y - row
            zone = way // self._zone_px
            if zone < _ZONES:  # a cloud tapers to nothing at each end of its zone
                way %= self._zone_px
                centre = self._centres[strip]
                width = min(self._widths[strip], way, self._zone_px - way)
                core = width - _RIM_PX
            else:
                centre = self._chart.x[HOME]
                down = row + _STRIP_PX // 2 - self._chart.y[HOME]
                width = isqrt(max(_GLOW_PX * _GLOW_PX - down * down, 0))
                core = isqrt(max(_INNER_GLOW_PX * _INNER_GLOW_PX - down * down, 0))
            if centre - width < right and centre + width > left:
                if left < centre - core or right > centre + core:
                    canvas.rect(centre - width - x, row - y, 2 * width, _STRIP_PX, self._rims[zone])
                if centre - core < right and centre + core > left:
                    canvas.rect(centre - core - x, row - y, 2 * core, _STRIP_PX, self._cores[zone])
            if left <= self._dice[strip] < right:
                canvas.rect(self._dice[strip] - x, row - y, 1, 1, _SPECK)
        for row in range(top - top % _FLOTSAM_EVERY_PX, bottom, _FLOTSAM_EVERY_PX):
            if row + _FLOTSAM_PX > top:
                zone = min((_START_Y - row) // self._zone_px, _ZONES - 1)
                canvas.blit(self.art["flotsam"][zone], noise(row) % WIDTH - x, row - y)
        chart = self._chart
        for world in range(self.lowest, HOME + 1):
            radius = RADII[chart.kind[world]]
            if chart.y[world] + radius < top:
                return
            if chart.y[world] - radius < bottom and left - radius <= chart.x[world] < right + radius:
                self._world(canvas, world, chart.x[world] - x, chart.y[world] - y)

    def _world(self, canvas: "Canvas", world: int, x: int, y: int) -> None:
        kind = self._chart.kind[world]
        globe = self.art["home"][0] if world == HOME else self.art["globe"][kind]
        canvas.blit(globe, x - globe.width // 2, y - globe.width // 2)
        ring = self._rings[kind]
        colour = GOLD if world == HOME else _RING
        for row in range(canvas.top, canvas.bottom):
            down = row - y if row > y else y - row
            if down <= RADII[kind] and ring[down] != _NO_DOT:
                if canvas.left <= x - ring[down] < canvas.right:
                    canvas.rect(x - ring[down], row, 1, 1, colour)
                if canvas.left <= x + ring[down] < canvas.right:
                    canvas.rect(x + ring[down], row, 1, 1, colour)


def _ring(radius: int) -> bytearray:
    """For each row from an orbit's centre out, how far to either side its dots are."""
    ring = bytearray([_NO_DOT] * (radius + 1))
    for dot in range(_RING_DOTS // 4 + 1):
        angle = TURN * dot // _RING_DOTS
        ring[sin(angle) * radius + 2048 >> 12] = cos(angle) * radius + 2048 >> 12
    return ring
