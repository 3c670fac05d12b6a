"""One run of Orbit: the rules with their picture."""

from micropython import const

from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.games.orbit.chart import FIRST_Y, HOME, RADII
from tapdeck.games.orbit.rules import Voyage
from tapdeck.games.orbit.scenery import GOLD, Space
from tapdeck.stage.band import Painted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Stage

_HOME_Y = const(74)  # where the camera holds home. It holds any other world where the first one is
_PAN_PX = const(4)  # a step, at most
_PAN_WAIT_STEPS = const(4)
_DOTS = const(3)  # gold ones, along the tangent
_FIRST_DOT_STEPS = const(3)  # of flight
_SIGHT_STEPS = const(2)  # from one dot to the next
_LONG_SIGHT_STEPS = const(7)
_TRAIL_STEPS = const(8)
_LEAP_STEPS = const(16)
_COMET_PX = const(9)
_FRIGHT = const(2)  # the comet's frame
_STAR_PX = const(7)
_FLAG_UP_PX = const(19)
_ICE = const(0x7F9F)  # rgb(152, 236, 248)


class Orbit(Voyage):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__(seed, mods)
        self._sight = 0 if "no sight" in mods else _LONG_SIGHT_STEPS if "long sight" in mods else _SIGHT_STEPS
        self._camera = 0
        self._landed_at = 0
        self._panning = False
        self._trail_x = [0] * _TRAIL_STEPS
        self._trail_y = [0] * _TRAIL_STEPS
        self._space = Space(self.chart)
        self.set_stage(self._art, 0, Painted(self._space.paint), room=9)

    def _art(self) -> "dict[str, list[Sprite]]":
        from tapdeck.games.orbit import art  # a board unloads it before the run

        return art.make(self.wind_q8)

    def step(self, keys: int) -> None:
        self._trail_x[self.clock % _TRAIL_STEPS] = self.x_q8 >> 8
        self._trail_y[self.clock % _TRAIL_STEPS] = self.y_q8 >> 8
        at = self.at
        super().step(keys)
        if self.at != at:
            self._landed_at = self.clock
        self._pan()

    def _pan(self) -> None:
        """The camera waits out a landing: no frame has time to scroll and to change the status line too."""
        gap = self._camera - self.chart.y[self.at] + (_HOME_Y if self.won else FIRST_Y)
        self._panning = gap > 0
        if self.clock > self._landed_at + _PAN_WAIT_STEPS:
            self._camera -= min(gap + 1 >> 1, _PAN_PX)
        if self.chart.y[self._space.lowest] - RADII[0] > self._camera + HEIGHT:
            self._space.lowest += 1

    def show(self, stage: "Stage") -> None:
        chart = self.chart
        self._space.art = stage.art
        stage.look(0, self._camera)
        for world in range(self.at + 1, min(self.at + 2, HOME) + 1):
            if chart.starred[world]:
                stage.put("star", chart.star_x[world] - _STAR_PX // 2, chart.star_y[world] - _STAR_PX // 2)
        if self.won:
            stage.put("flag", chart.x[HOME], chart.y[HOME] - _FLAG_UP_PX)
        x = self.x_q8 >> 8
        y = self.y_q8 >> 8
        if self.lost:  # it leaps, and drops out of the sky
            age = self.clock - self.hurt_at
            x = max(_COMET_PX, min(x, WIDTH - _COMET_PX))
            y += age * (age - _LEAP_STEPS) >> 3
        else:
            self._show_trail(stage)
            self._show_sight(stage, x, y)
        frame = _FRIGHT if self.lost or self.falling() else self.dx_q8 > 0
        stage.put("comet", x - _COMET_PX // 2, y - _COMET_PX // 2, frame)

    def _show_trail(self, stage: "Stage") -> None:
        if not self._panning and (self.flown or self.won or self.swept > _TRAIL_STEPS * self.rate):
            oldest = self.clock % _TRAIL_STEPS
            newer = (self.clock + _TRAIL_STEPS // 2) % _TRAIL_STEPS
            stage.rect(self._trail_x[oldest] - 1, self._trail_y[oldest] - 1, 2, 2, _ICE)
            stage.rect(self._trail_x[newer] - 1, self._trail_y[newer] - 1, 3, 3, _ICE)

    def _show_sight(self, stage: "Stage", x: int, y: int) -> None:
        if self._sight and not (self.flown or self.won):
            for dot in range(_DOTS - self._panning):
                ahead = _FIRST_DOT_STEPS + dot * self._sight
                stage.rect(x + (ahead * self.dx_q8 >> 8) - 1, y + (ahead * self.dy_q8 >> 8) - 1, 2, 2, GOLD)
