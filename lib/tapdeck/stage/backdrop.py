"""Scenery made of boxes, with a look for each zone of a game. As sprites it would not fit the heap."""

from micropython import const

from tapdeck.canvas import WIDTH
from tapdeck.effects import noise
from tapdeck.stage.band import Painted
from tapdeck.stage.boxes import paint_shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tapdeck.canvas import Canvas

    Look = tuple[Any, ...]  # a colour, then any shapes

_WIPE_STEPS = const(4)  # from one band to the next: a frame has no time to paint them all


class Blocks(Painted):
    """A band of a backdrop: a row of blocks, each with one of the band's shapes on the band's colour."""

    look: "Look" = ()

    def __init__(self, top: int, height: int, width: int = WIDTH, depth: int = 0) -> None:
        super().__init__(self._paint_blocks, top, height, depth)
        self._width = width

    def _paint_blocks(self, canvas: "Canvas", x: int, y: int) -> None:
        look = self.look
        canvas.surface.rect(canvas.left, canvas.top, canvas.right, canvas.bottom, look[0])
        if len(look) > 1:
            width = self._width
            for block in range((x + canvas.left) // width, (x + canvas.right - 1) // width + 1):
                shape = look[1 + noise(block) % (len(look) - 1)] if len(look) > 2 else look[1]
                paint_shape(canvas, shape, block * width - x, self.top - y)


class Backdrop:
    """Call `step` in every step and `show` in every frame, and give the stage its `bands`."""

    def __init__(self, text: str, *bands: Blocks) -> None:
        from tapdeck.boxes import read  # a board unloads it before the run

        self.zones = read(text, len(bands))
        self.bands = bands
        self.zone = 0
        self._before = 0
        self._age_steps = 0

    def step(self, zone: int) -> None:
        """A new zone comes to one band after another, from the top."""
        self._age_steps += 1
        if zone != self.zone:
            self._before = self.zone
            self.zone = zone
            self._age_steps = 0

    def show(self) -> None:
        reached = self._age_steps // _WIPE_STEPS
        for at in range(len(self.bands)):
            band = self.bands[at]
            look = self.zones[self.zone if at <= reached else self._before][at]
            if look is not band.look:
                band.look = look
                band.stale = True
