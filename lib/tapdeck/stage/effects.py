"""Particles, floating score text and shake. The rules start them, and they never touch the rules."""

from micropython import const

from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.effects import shake, sparks
from tapdeck.stage import WRITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.stage import Stage

_SPARKS = const(4)
_FLOAT_STEPS = const(30)
_LONG_AGO = const(-99)
_WHITE = const(0xFFFF)


class Effects:
    """Call `step` in every step and `show` in every frame. Places are in the world.

    A frame has time for one burst and one score, so a new one takes the last one's place.
    """

    def __init__(self) -> None:
        self._clock = 0
        self._burst = [_LONG_AGO, 0, 0, 0]  # when, x, y and colour
        self._score = [_LONG_AGO, 0, 0, 0]  # when, x, y and points
        self._shaken_at = _LONG_AGO
        self._shake_px = 0

    def burst(self, x: int, y: int, colour: int) -> None:
        self._start(self._burst, x, y, colour)

    def score(self, points: int, x: int, y: int) -> None:
        """Let "+5" float up from a point. It shows 1 to 999."""
        if 0 < points < 1000:
            self._start(self._score, x, y, points)

    def _start(self, effect: "list[int]", x: int, y: int, value: int) -> None:
        effect[0] = self._clock
        effect[1] = x
        effect[2] = y
        effect[3] = value

    def shake(self, power_px: int) -> None:
        self._shaken_at = self._clock
        self._shake_px = power_px

    def step(self) -> None:
        self._clock += 1

    def shake_px(self) -> int:
        """For `stage.begin`."""
        return shake(self._clock - self._shaken_at, self._shake_px)

    def show(self, stage: "Stage") -> None:
        start, x, y, colour = self._burst
        sparks(stage, x, y, self._clock - start, colour, _SPARKS)
        start, x, y, points = self._score
        if self._clock - start < _FLOAT_STEPS:
            width = 9 if points < 10 else 15 if points < 100 else 21
            x = max(0, min(x - stage.x - width // 2, WIDTH - width))
            y = max(stage.top, min(y - stage.y - (self._clock - start) // 3, HEIGHT - 7))
            stage.add(WRITING, self, x, y, width, 7, points)

    def write(self, canvas: "Canvas", points: int, x1: int, y: int, x2: int) -> None:
        canvas.rect(x1, y + 3, 3, 1, _WHITE)
        canvas.rect(x1 + 1, y + 2, 1, 3, _WHITE)
        canvas.number(points, x1 + 4, y, _WHITE)
