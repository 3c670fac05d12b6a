"""The city behind the cat: the old town by day, the harbour at sunset and downtown at night."""

from micropython import const

from tapdeck.cabinet import palette
from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.effects import noise
from tapdeck.games.swing.rules import DOWNTOWN, PITCH_PX, ZONE_HOOKS
from tapdeck.stage import PLATE, WRITING
from tapdeck.stage.band import Band, Painted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from tapdeck.canvas import Canvas
    from tapdeck.stage import Stage

# For each zone, the colour of each band from the top: four of sky, then what is behind each skyline.
_COLOURS = (
    "38e 4ae 6bf 9df cef 8ac",
    "427 838 c57 e76 fa6 648",
    "002 013 114 215 427 224",
)
_FAR = const(4)  # places among the bands
_NEAR = const(5)
_FAR_Y = const(76)
_NEAR_Y = const(102)
_FAR_DEPTH = const(4)
_BLOCK_PX = const(32)
_WIPE_PX = const(16)  # a zone comes to one band after another, since a frame has no time to paint them all
_PROPS = ("light", "cloud", "tower")
_LIGHT = const(0)
_CLOUD = const(1)
_TOWER = const(2)


class Scenery:
    shapes: "dict[str, list[list[array[int]]]]"  # made with the sprites

    def __init__(self, salt: int) -> None:
        self._salt = salt
        self._colours = [palette(colours) for colours in _COLOURS]
        self.bands = [
            Band(12, 16),
            Band(28, 20),
            Band(48, 16),
            Band(64, _FAR_Y - 64),
            Painted(self._far, _FAR_Y, _NEAR_Y - _FAR_Y, _FAR_DEPTH),
            Painted(self._near, _NEAR_Y, HEIGHT - _NEAR_Y),
        ]

    def show(self, stage: "Stage", left: int) -> None:
        """The bands, the sun or the moon, and a cloud, for a camera at `left`."""
        for i in range(len(self.bands)):
            self.bands[i].recolour(self._colours[_zone(left - i * _WIPE_PX)][i])
        self._far_zone = _zone(left - _FAR * _WIPE_PX)
        self._near_zone = _zone(left - _NEAR * _WIPE_PX)
        zone = _zone(left)
        self._add(stage, _LIGHT, zone, 136, 58 if zone == 1 else 16, 14, 14)
        self._add(stage, _CLOUD, zone, WIDTH - (left // 8 + 60) % (WIDTH + 30), 17, 30, 7)

    def tower(self, stage: "Stage", zone: int, x: int, y: int, width: int) -> None:
        """It stands on the foot of the screen, with its top left at a point of the world."""
        self._add(stage, _TOWER, zone, x - stage.x, y, width, HEIGHT - y)

    def _add(self, stage: "Stage", prop: int, zone: int, x: int, y: int, width: int, height: int) -> None:
        stage.add(PLATE if prop == _TOWER else WRITING, self, x, y, width, height, x << 4 | prop << 2 | zone)

    def write(self, canvas: "Canvas", detail: int, x1: int, y: int, x2: int) -> None:
        _paint(canvas, self.shapes[_PROPS[detail >> 2 & 3]][detail & 3][0], detail >> 4, y)

    def _far(self, canvas: "Canvas", x: int, y: int) -> None:
        self._row(canvas, self.bands[_FAR], self.shapes["far"][self._far_zone], x)

    def _near(self, canvas: "Canvas", x: int, y: int) -> None:
        self._row(canvas, self.bands[_NEAR], self.shapes["near"][self._near_zone], x)

    def _row(self, canvas: "Canvas", band: Band, shapes: "list[array[int]]", x: int) -> None:
        canvas.fill(band.colour or 0)
        for block in range((x + canvas.left) // _BLOCK_PX, (x + canvas.right - 1) // _BLOCK_PX + 1):
            _paint(canvas, shapes[noise(block + self._salt) % len(shapes)], block * _BLOCK_PX - x, band.top)


def _zone(left: int) -> int:
    zone = (left + WIDTH) // (ZONE_HOOKS * PITCH_PX)
    return zone if zone < DOWNTOWN else DOWNTOWN


def _paint(canvas: "Canvas", shape: "array[int]", x: int, y: int) -> None:
    # Most calls paint an edge two pixels wide, so it pays to pass over the boxes beside it.
    left = canvas.left - x
    right = canvas.right - x
    for i in range(0, len(shape), 5):
        if shape[i] < right and shape[i] + shape[i + 2] > left:
            canvas.rect(x + shape[i], y + shape[i + 1], shape[i + 2], shape[i + 3], shape[i + 4])
