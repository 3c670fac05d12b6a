"""The ground of each hole, in front of its zone's picture."""

from micropython import const

from tapdeck.cabinet import palette
from tapdeck.canvas import WIDTH
from tapdeck.games.golf.links import SPAN_PX, WATER, ZONE_HOLES
from tapdeck.stage.boxes import paint_shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.games.golf.links import Links

FOOT_Y = const(120)
# For each zone: the fairway, sand, the green, water, the soil and the rock under it.
_COLOURS = (
    "3a4 fe9 9f5 28f 963 742",
    "e94 feb 8d5 2bc b53 823",
    "ccd 778 4ec f4b 889 556",
)
_SOIL = const(4)
_ROCK = const(5)
_TURF_PX = const(4)
_SOIL_PX = const(14)
_SLOPE_PX = const(2)  # a slope is painted in columns this wide


class Scenery:
    def __init__(self, links: "Links") -> None:
        from tapdeck.boxes import read  # a board unloads these before the run
        from tapdeck.games.golf.art import ZONES

        self._links = links
        self._pictures = read(ZONES, 0)
        self._colours = [palette(colours) for colours in _COLOURS]

    def paint(self, canvas: "Canvas", x: int, y: int) -> None:
        links = self._links
        left = max(x + canvas.left, 0)
        for hole in range((x + canvas.left) // WIDTH, (x + canvas.right - 1) // WIDTH + 1):
            props = self._pictures[max(0, min(hole // ZONE_HOLES, len(_COLOURS) - 1))]
            paint_shape(canvas, props[0][1], hole * WIDTH - x, 0)
            paint_shape(canvas, props[1 + hole % ZONE_HOLES][1], hole * WIDTH - x, 0)
        for span in range(left // SPAN_PX, (x + canvas.right - 1) // SPAN_PX + 1):
            if links.tops[span] < canvas.bottom or links.tops[span + 1] < canvas.bottom:
                self._paint_span(canvas, span, span * SPAN_PX - x)

    def _paint_span(self, canvas: "Canvas", span: int, x: int) -> None:
        links = self._links
        colours = self._colours[min(span * SPAN_PX // WIDTH // ZONE_HOLES, len(_COLOURS) - 1)]
        cover = links.covers[span]
        drop_px = links.tops[span + 1] - links.tops[span]
        width = _SLOPE_PX if drop_px else SPAN_PX
        for column in range(SPAN_PX // width):
            left = x + column * width
            if canvas.left - width < left < canvas.right:
                top = links.tops[span] + drop_px * (2 * column + 1) // SPAN_PX
                canvas.rect(left, top, width, _SOIL_PX, colours[WATER if cover == WATER else _SOIL])
                canvas.rect(left, top, width, _TURF_PX, colours[cover])
                canvas.rect(left, top + _SOIL_PX, width, FOOT_Y, colours[_ROCK])
