"""All that stands still: four clouds of gas, the worlds with their orbits, and the glow of home."""

from micropython import const

from tapdeck.cabinet import palette
from tapdeck.canvas import WIDTH
from tapdeck.effects import noise
from tapdeck.fixed import isqrt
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
_RIM_PX = const(24)
_GLOW_PX = const(56)
_INNER_GLOW_PX = const(38)
_FLOTSAM_EVERY_PX = const(64)
_FLOTSAM_PX = const(9)


class Space:
    art: "dict[str, list[Sprite]]"  # the view fills it in

    def __init__(self, chart: "Chart") -> None:
        from tapdeck.games.orbit import art  # a board unloads it before the run

        self.lowest = 0  # no world before this one is in view
        self._chart = chart
        self._rims = palette(_RIMS)
        self._cores = palette(_CORES)
        self._zone_px = (_START_Y - chart.y[HOME] - _GLOW_PX) // _ZONES + 1
        self._rings = [art.ring(radius) for radius in RADII]
        self._centres, self._widths = art.cloud()

    def paint(self, canvas: "Canvas", x: int, y: int) -> None:
        """Every sprite that moves is erased through here, so each part first asks if it is in the clip."""
        left = canvas.left + x
        right = canvas.right + x
        top = canvas.top + y
        bottom = canvas.bottom + y
        canvas.surface.rect(canvas.left, canvas.top, canvas.right, canvas.bottom, _SKY)
        for row in range(top - top % _STRIP_PX, bottom, _STRIP_PX):
            strip = row // _STRIP_PX % len(self._widths)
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
            speck_x = strip * strip * 37 % 251
            if left <= speck_x < right:
                canvas.rect(speck_x - x, row - y, 1, 1, _SPECK)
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
            if down <= RADII[kind] and ring[down] <= RADII[kind]:
                if canvas.left <= x - ring[down] < canvas.right:
                    canvas.rect(x - ring[down], row, 1, 1, colour)
                if canvas.left <= x + ring[down] < canvas.right:
                    canvas.rect(x + ring[down], row, 1, 1, colour)
