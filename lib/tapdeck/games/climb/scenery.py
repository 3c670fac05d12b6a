"""The shaft: a mine, a temple and an ice cave, with the summit above and the lava below."""

from micropython import const

from tapdeck.canvas import HEIGHT
from tapdeck.games.climb.rules import CELL_PX, LEFT_X, MINE, RIGHT_X, STOREY_PX, ZONE_PX
from tapdeck.stage.boxes import paint_shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.stage import Stage

LEFT_WALL_X = LEFT_X - 6  # their faces
RIGHT_WALL_X = RIGHT_X + 6
_WALL_PX = const(16)
_SPIKE_PX = const(6)
_WAVE_PX = const(32)
_LAVA = const(0x02F2)  # rgb(240, 64, 16)
_GLOW = const(0x84FC)  # rgb(248, 144, 32)
_CREST = const(0x2CFF)  # rgb(248, 228, 96)


class Scenery:
    stage: "Stage"

    def __init__(self, spikes: bytearray, black_ice: bool) -> None:
        from tapdeck.boxes import read  # a board unloads these before the run
        from tapdeck.games.climb.art import STOREYS

        self._spikes = spikes
        self._black_ice = black_ice
        self._storeys = [zone[0][1] for zone in read(STOREYS, 0)]

    def paint(self, canvas: "Canvas", x: int, y: int) -> None:
        top = y + canvas.top
        last = y + canvas.bottom - 1
        for storey in range(top // STOREY_PX, last // STOREY_PX + 1):
            zone = storey * STOREY_PX // ZONE_PX
            paint_shape(canvas, self._storeys[zone + 1 if zone < MINE else -1], -x, storey * STOREY_PX - y)
        for cell in range(top // CELL_PX if top > 0 else 0, last // CELL_PX + 1):
            self._paint_walls(canvas, cell, x, cell * CELL_PX - y)

    def _paint_walls(self, canvas: "Canvas", cell: int, x: int, y: int) -> None:
        art = self.stage.art
        wall = art["wall"][0 if self._black_ice else cell * CELL_PX // ZONE_PX]
        spikes = self._spikes[cell]
        if canvas.left + x < LEFT_WALL_X:
            canvas.blit(wall, LEFT_WALL_X - _WALL_PX - x, y)
        if canvas.right + x > RIGHT_WALL_X:
            canvas.blit(wall, RIGHT_WALL_X - x, y)
        if spikes & 1:
            canvas.blit(art["spike"][0], LEFT_WALL_X - x, y)
        if spikes & 2:
            canvas.blit(art["spike"][1], RIGHT_WALL_X - _SPIKE_PX - x, y)

    def write(self, canvas: "Canvas", roll_px: int, x1: int, y: int, x2: int) -> None:
        """The lava, from its waves down to the foot of the screen."""
        canvas.rect(x1, y + 2, x2 - x1, 2, _CREST)
        canvas.rect(x1, y + 4, x2 - x1, HEIGHT, _LAVA)
        for x in range(x1 + roll_px, x2, _WAVE_PX):
            canvas.rect(x, y, 12, 2, _CREST)
            canvas.rect(x - 1, y + 2, 14, 4, _GLOW)
