"""The cave's four zones, and the day beyond its mouth."""

from micropython import const

from tapdeck.cabinet import palette
from tapdeck.canvas import HEIGHT
from tapdeck.effects import noise
from tapdeck.games.glide.cave import COLUMN_PX, EXIT, FLOOR_SPIKE, KEPT, LAYER_PX, RING, ROOF_SPIKE, Cave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.sprite import Sprite

ZONE_COLUMNS = const(224)
# The air, the far wall and the deep rock.
_COLOURS = (
    "145 134 112",
    "437 326 102",
    "258 147 013",
    "522 412 101",
)
_DAY = "26d 38e 9df adf 5aa 5a4 be5"  # three skies, a cloud, far hills, the meadow and its edge
_FAR_PX = const(16)  # the most that the far wall shows
_ROOF_PX = const(8)  # of a wall's picture, which is over the rock
_GRASS_PX = const(2)  # and over the air
_SKY_PX = const(28)
_MEADOW_Y = const(112)
_FLARE_PX = const(10)  # by which the mouth's walls part in each column
_MOUTH_COLUMNS = const(8)
RING_X = const(2)  # from its column's left, and from the way
RING_Y = const(-10)


class Scenery:
    art: "dict[str, list[Sprite]]"  # the view gives it

    def __init__(self, cave: Cave) -> None:
        self._cave = cave
        self._zones = [palette(colours) for colours in _COLOURS]
        self._day = palette(_DAY)

    def paint(self, canvas: "Canvas", x: int, y: int) -> None:
        for column in range((x + canvas.left) // COLUMN_PX, (x + canvas.right - 1) // COLUMN_PX + 1):
            if column > EXIT:
                self._outside(canvas, column, column * COLUMN_PX - x)
            else:
                self._inside(canvas, column, column * COLUMN_PX - x)

    def _inside(self, canvas: "Canvas", column: int, left: int) -> None:
        cave = self._cave
        art = self.art
        at = column & KEPT
        roof = cave.roof[at] * LAYER_PX
        floor = cave.floor[at] * LAYER_PX
        thing = cave.things[at]
        zone = (cave.first_zone + column // ZONE_COLUMNS) % len(_COLOURS)
        air, far, deep = self._zones[zone]
        canvas.rect(left, roof, COLUMN_PX, floor - roof, air)
        if canvas.top < roof + _FAR_PX:
            dice = noise(column)
            canvas.rect(left, 0, COLUMN_PX, roof, deep)
            canvas.rect(left, roof, COLUMN_PX, 5 + dice % 12, far)
            canvas.blit(art["roof"][zone], left, roof - _ROOF_PX)
            if dice < 64:
                canvas.blit(art["find"][zone], left + 2, roof - 17 - dice % 32)
            if thing == ROOF_SPIKE:
                canvas.blit(art["spike"][0], left + 1, roof)
        if canvas.bottom > floor - _FAR_PX:
            dice = noise(~column)
            canvas.rect(left, floor - 5 - dice % 12, COLUMN_PX, _FAR_PX, far)
            canvas.rect(left, floor, COLUMN_PX, HEIGHT, deep)
            canvas.blit(art["floor"][zone], left, floor - _GRASS_PX)
            if dice < 64:
                canvas.blit(art["find"][zone], left + 2, floor + 11 + dice % 32)
            if thing == FLOOR_SPIKE:
                canvas.blit(art["spike"][1], left + 1, floor - COLUMN_PX)
        if thing == RING:
            canvas.blit(art["ring"][0], left + RING_X, cave.way[at] + RING_Y)

    def _outside(self, canvas: "Canvas", column: int, left: int) -> None:
        high, middle, low, cloud, hills, meadow, edge = self._day
        canvas.rect(left, 0, COLUMN_PX, 2 * _SKY_PX, high)
        canvas.rect(left, 2 * _SKY_PX, COLUMN_PX, _SKY_PX, middle)
        canvas.rect(left, 3 * _SKY_PX, COLUMN_PX, _SKY_PX, low)
        if column % 5 < 3:  # a cloud is three columns wide, and tallest in the middle
            height = 9 if column % 5 == 1 else 5
            canvas.rect(left, 32 + noise(column // 5) % 48 - height, COLUMN_PX, height, cloud)
        if canvas.bottom > 3 * _SKY_PX:
            canvas.rect(left, _MEADOW_Y - 6 - 4 * abs(column % 8 - 4), COLUMN_PX, _SKY_PX, hills)
            canvas.rect(left, _MEADOW_Y, COLUMN_PX, HEIGHT, meadow)
            canvas.rect(left, _MEADOW_Y, COLUMN_PX, 2, edge)
        if column <= EXIT + _MOUTH_COLUMNS:
            self._mouth(canvas, (column - EXIT) * _FLARE_PX, left)

    def _mouth(self, canvas: "Canvas", flare_px: int, left: int) -> None:
        cave = self._cave
        zone = (cave.first_zone + EXIT // ZONE_COLUMNS) % len(_COLOURS)
        _, _, deep = self._zones[zone]
        roof = cave.roof[EXIT & KEPT] * LAYER_PX - 2 * flare_px
        floor = cave.floor[EXIT & KEPT] * LAYER_PX + flare_px
        canvas.rect(left, 0, COLUMN_PX, roof, deep)
        canvas.rect(left, floor, COLUMN_PX, HEIGHT, deep)
        canvas.blit(self.art["roof"][zone], left, roof - _ROOF_PX)
        canvas.blit(self.art["floor"][zone], left, floor - _GRASS_PX)
