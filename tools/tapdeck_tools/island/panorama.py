"""The whole island in close-up, drawn by the handheld's own modules on a larger canvas."""

from datetime import date, datetime

from PIL import Image

from tapdeck.canvas import Canvas
from tapdeck.island.colony import catch_up
from tapdeck.island.colony_state import Colony
from tapdeck.island.draw import light, sayings
from tapdeck.island.draw.brush import Brush
from tapdeck.island.draw.closeup import CloseUp
from tapdeck.island.draw.scene import TURN_MS, Scene
from tapdeck.island.draw.sky import event
from tapdeck.island.draw.weather import Weather
from tapdeck.island.make import passes
from tapdeck.island.make.draft import Draft, seed_of
from tapdeck.island.world import COLUMNS, ROWS, World, tick_of
from tapdeck.surface import MemorySurface
from tapdeck_emulator.picture import from_surface

Size = tuple[int, int]

FRAME = (960, 540)  # the part of the map that an island can fill
_LONGEST = 5760  # six times as tall as the frame is wide
_TICK_MS = 600_000
_PIXELS_A_SHOWER = 30_000  # a handheld's specks, spread more thinly
_QUIET_TURNS = 4  # everyone is in sight, so most turns to speak pass in silence


def seed_for(now: datetime, seed: int | None) -> int:
    """The seed that was asked for, or else that of the local date."""
    return seed_of((now.date() - date(1970, 1, 1)).days) if seed is None else seed


def ms_of(now: datetime) -> int:
    """Since midnight, by the clock on the wall."""
    return ((now.hour * 60 + now.minute) * 60 + now.second) * 1000 + now.microsecond // 1000


def _keep(module: str) -> None:
    """A desktop has room for all of the code, so nothing is released."""


def make(seed: int) -> Draft:
    """A new island, in the draft's `world`."""
    draft = Draft(World(), seed)
    for _ in passes.make(draft, _keep, watch=lambda row: None):
        pass
    return draft


def advance(colony: Colony, ms: int) -> None:
    """Bring a colony and its light forward to a time of day."""
    for _ in catch_up(colony, tick_of(ms)):
        pass
    for _ in light.mix(colony.world, colony.tick):
        pass


def script(colony: Colony) -> list["sayings.Line"]:
    """A tick's lines. The islanders take turns, and now and then give their name."""
    lines = []
    for count in range(_TICK_MS // TURN_MS // (_QUIET_TURNS + 1)):
        who = (count * 5 + colony.tick) % 12
        lines += [(who, "", 0)] * _QUIET_TURNS
        lines.append(sayings.remark(colony, who, count) if count % 7 else sayings.introduce(who))
    return lines


class Panorama:
    """One day's island at one size. A shape other than 16:9 gets more sea."""

    def __init__(self, seed: int, size: Size = FRAME) -> None:
        self.seed = seed
        self.size = size
        zoom = min(size[0] / FRAME[0], size[1] / FRAME[1])
        width, height = (min(round(side / zoom), _LONGEST) for side in size)
        self.colony = Colony(make(seed).world)
        self._surface = MemorySurface(width, height)
        self._brush = Brush(Canvas(self._surface, width, height), self.colony.world)
        self._scene: Scene | None = None
        self._weather: Weather | None = None

    def picture(self, ms: int) -> Image.Image:
        """The island `ms` after midnight, unscaled."""
        canvas = self._brush.canvas
        self._brush.spent = 0
        if self._scene and self.colony.tick == tick_of(ms):
            if self._weather:
                self._weather.lift()
            self._scene.cast(ms)
        else:
            if tick_of(ms) < self.colony.tick:  # the clock was put back, or the same seed starts a new day
                self.colony = Colony(make(self.seed).world)
                self._brush.world = self.colony.world
            advance(self.colony, ms)
            corner = (COLUMNS * 8 - canvas.width) // 2, (ROWS * 8 - canvas.height) // 2
            self._brush.lines = script(self.colony)
            began_ms = self.colony.tick * _TICK_MS - _TICK_MS // 2
            self._scene = Scene(self._brush, CloseUp(self._brush, *corner), self.colony, event, began_ms)
            self._scene.cast(ms)
            self._scene.stage.soil(0, 0, canvas.width, canvas.height)
            self._scene.stage.paint()
            self._scene.stage.live = True
            if self.colony.world.weather:
                self._weather = Weather(self._scene.stage, canvas.width * canvas.height // _PIXELS_A_SHOWER)
        if self._weather:
            self._weather.lay(ms)
        return from_surface(self._surface)
