"""Steps and draws a game as the console does, and tells what each call cost."""

from typing import Any, NamedTuple

from tapdeck.canvas import Canvas
from tapdeck.game import Game
from tapdeck_tools.measure.meter import runs
from tapdeck_tools.measure.meter.prices import TICKS_PER_MS
from tapdeck_tools.measure.meter.sandbox import Source
from tapdeck_tools.measure.meter.surface import PricedSurface
from tapdeck_tools.measure.meter.tally import Tally


class Drawn(NamedTuple):
    python_ms: float
    native_ms: float
    dirty: int  # the bands that changed

    @property
    def ms(self) -> float:
        return self.python_ms + self.native_ms


class Rig:
    """A copy of a game, and a canvas for it. Only a `metered` one counts the cost of Python."""

    def __init__(self, source: Source, metered: bool = True, by_line: bool = False) -> None:
        self.tally = Tally(source.home, by_line)
        self.sandbox = runs.load(source, self.tally if metered else None)
        self._surface = PricedSurface(self.tally)
        self.canvas: Canvas = self.sandbox.module("tapdeck.canvas").Canvas(self._surface)

    def step(self, game: Game, keys: int) -> float:
        """Advance the game, and return the milliseconds."""
        tally = self.tally
        tally.python = 0
        game.sound = ""
        game.step(keys)
        return tally.python / TICKS_PER_MS

    def draw(self, game: Game, stale: bool = False) -> Drawn:
        tally, canvas = self.tally, self.canvas
        stage: Any = getattr(game, "stage", None)
        if getattr(stage, "wants_patches", False) and not stage.patches:  # as the console does for a run
            stage.patches = self.sandbox.module("tapdeck.stage.patches").Patches(self._surface.send_patch)
        tally.python = tally.native = canvas.dirty = 0
        canvas.stale = stale
        game.draw(canvas)
        drawn = Drawn(tally.python / TICKS_PER_MS, tally.native / TICKS_PER_MS, canvas.dirty)
        canvas.unclip()
        return drawn
