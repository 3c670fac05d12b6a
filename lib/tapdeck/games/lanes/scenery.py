"""The road and what lies beyond it: a coast, a desert, a forest and a city."""

from micropython import const

from tapdeck.cabinet import STATUS_PX, palette
from tapdeck.effects import noise
from tapdeck.games.lanes.rules import LANE_PX, ROAD_Y
from tapdeck.stage.band import Band, Painted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas

_COAST = const(0)
_DESERT = const(1)
_FOREST = const(2)
ZONES = const(4)
# High sky, low sky, the skyline, its detail, the verge, its detail, the road and its lines.
_COLOURS = (
    "38e 7cf 2bc fff fd9 db7 556 dde",
    "e74 fb6 b53 e85 ec8 a74 654 fd6",
    "326 a59 143 275 263 5a4 344 bdc",
    "002 215 113 fd6 335 f4a 213 6df",
)
_NIGHT = "002 114 002 225 223 334 112 557"
_SKYLINE_Y = const(22)
_VERGE_Y = const(46)
_BLOCK_PX = const(16)  # the skyline is a row of blocks
_SKYLINE_DEPTH = const(6)
_DASH_PX = const(32)
_HULL = const(0x2699)  # rgb(152, 36, 48)


class Scenery:
    def __init__(self, night: bool) -> None:
        self._zones = [palette(_NIGHT if night else colours) for colours in _COLOURS]
        self._zone = 0
        self._colours = self._zones[0]
        self._sky = Band(STATUS_PX, _SKYLINE_Y - STATUS_PX)
        self._lanes = [Band(ROAD_Y + lane * LANE_PX + 1, LANE_PX - 1) for lane in range(3)]
        self.bands = [
            self._sky,
            Painted(self._skyline, _SKYLINE_Y, _VERGE_Y - _SKYLINE_Y, _SKYLINE_DEPTH),
            Painted(self._verge, _VERGE_Y, ROAD_Y + 1 - _VERGE_Y),
            self._lanes[0],
        ]
        for lane in (1, 2):
            self.bands += [Painted(self._line, ROAD_Y + lane * LANE_PX, 1), self._lanes[lane]]

    def enter(self, zone: int) -> None:
        colours = self._zones[zone]
        if zone != self._zone:
            for band in self.bands:
                band.stale = True
        self._zone = zone
        self._colours = colours
        self._sky.colour = colours[0]
        for band in self._lanes:
            band.colour = colours[6]

    def _skyline(self, canvas: "Canvas", x: int, y: int) -> None:
        _, sky, land, detail, _, _, _, _ = self._colours
        zone = self._zone
        canvas.fill(sky)
        for block in range((x + canvas.left) // _BLOCK_PX, (x + canvas.right - 1) // _BLOCK_PX + 1):
            left = block * _BLOCK_PX - x
            dice = noise(block)
            top = _SKYLINE_Y + 2 + dice % 14
            if zone == _COAST:  # the sea, and a sail or a wave
                canvas.rect(left, _VERGE_Y - 10, _BLOCK_PX, 10, land)
                if dice < 64:
                    canvas.rect(left + 7, _VERGE_Y - 18, 2, 4, detail)
                    canvas.rect(left + 4, _VERGE_Y - 14, 5, 4, detail)
                    canvas.rect(left + 3, _VERGE_Y - 9, 9, 2, _HULL)
                else:
                    canvas.rect(left + dice % 8, _VERGE_Y - 8 + dice % 7, 6, 1, detail)
            elif zone == _DESERT:  # mesas, three blocks wide, with a lit rim
                top = _SKYLINE_Y + 4 + noise(block // 3) % 10 + (block % 3 != 1) * (4 + dice % 6)
                canvas.rect(left, top, _BLOCK_PX, _VERGE_Y, land)
                canvas.rect(left, top, _BLOCK_PX, 2, detail)
            elif zone == _FOREST:  # a fir
                canvas.rect(left + 7, top - 2, 2, 4, detail)
                canvas.rect(left + 4, top + 2, 8, 5, land)
                canvas.rect(left + 1, top + 7, 14, _VERGE_Y, land)
            else:  # a tower and its windows
                canvas.rect(left + 1, top, _BLOCK_PX - 2, _VERGE_Y, land)
                canvas.rect(left + 3, top + 3, 2 + dice % 8, 1, detail)
                canvas.rect(left + 5 + dice % 5, top + 7, 3, 1, detail)

    def _verge(self, canvas: "Canvas", x: int, y: int) -> None:
        self._dashes(canvas, x, _DASH_PX // 2, self._colours[4], self._colours[5])

    def _line(self, canvas: "Canvas", x: int, y: int) -> None:
        self._dashes(canvas, x, _DASH_PX, self._colours[6], self._colours[7])

    def _dashes(self, canvas: "Canvas", x: int, length: int, paper: int, ink: int) -> None:
        for dash in range((x + canvas.left) // length, (x + canvas.right - 1) // length + 1):
            canvas.rect(dash * length - x, 0, length, canvas.bottom, ink if dash & 1 else paper)
