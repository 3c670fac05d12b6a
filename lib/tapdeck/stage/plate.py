"""A number on a dark plate, which can be read over any scenery and needs nothing erased."""

from micropython import const

from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.stage import PLATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.stage import Stage

_DIGIT_PX = const(8)
_HIGH_PX = const(9)
_MINUS = const(10)


class Plate:
    def __init__(self) -> None:
        self._surface: object = None

    def show(self, stage: "Stage", value: int, x: int, y: int, align: int) -> None:
        """It is moved until all of it shows."""
        width = 2 * _DIGIT_PX if value < 0 else _DIGIT_PX
        rest = -value if value < 0 else value
        while rest > 9:
            rest //= 10
            width += _DIGIT_PX
        x -= width * align >> 1
        x = 0 if x < 0 else WIDTH - width if x + width > WIDTH else x
        y = stage.top if y < stage.top else HEIGHT - _HIGH_PX if y + _HIGH_PX > HEIGHT else y
        stage.add(PLATE, self, x, y, width, _HIGH_PX, value)

    def write(self, canvas: "Canvas", value: int, x1: int, y: int, x2: int) -> None:
        if self._surface is not canvas.surface:
            from tapdeck.digits import bake

            self._images = bake(canvas.surface, 0, 1)
            self._surface = canvas.surface
            self._blit = canvas.surface.blit  # bound once: the lookup costs as much as the call
        blit = self._blit
        images = self._images
        if value < 0:
            blit(images[_MINUS], x1, y, 0, 0, _DIGIT_PX, _HIGH_PX)
            x1 += _DIGIT_PX
            value = -value
        while x2 > x1:
            x2 -= _DIGIT_PX
            blit(images[value % 10], x2, y, 0, 0, _DIGIT_PX, _HIGH_PX)
            value //= 10
