"""One run of Glide: the rules with their picture."""

from micropython import const

from tapdeck.canvas import WIDTH
from tapdeck.effects import noise
from tapdeck.games.glide.cave import COLUMN_PX, DOWN_GUST, EXIT, KEPT, SLOT, THING_AT
from tapdeck.games.glide.rules import BIRD_X, Flight
from tapdeck.games.glide.scenery import RING_X, RING_Y, Scenery
from tapdeck.stage.band import Painted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Stage

_CAVE_Y = const(16)  # the display takes 8 rows at a time, and these never change
_PAPER = const(0x4308)  # rgb(8, 8, 24), as behind the score
_WIND = const(0x7BBE)  # rgb(184, 204, 216)

_DIVING = const(0)  # the bird's frames; the wing beats from 1 to 3
_LEVEL = const(2)
_DAZED = const(4)
_STEEP_Q8 = const(-120)
_GUST_STEPS = const(24)
_FLOCK = const(2)


class Glide(Flight):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__(seed, mods)
        self._scenery = Scenery(self.cave)
        self.set_stage(self._art, _PAPER, Painted(self._scenery.paint, _CAVE_Y), room=7)

    def _art(self) -> "dict[str, list[Sprite]]":
        from tapdeck.games.glide import art  # a board unloads it before the run

        return art.make()

    def show(self, stage: "Stage") -> None:
        self._scenery.art = stage.art
        x = self.x_q8 >> 8
        y = self.y_q8 >> 8
        stage.look(x - BIRD_X)
        if not self.won:
            self._show_air(stage)
        if stage.x + WIDTH > EXIT * COLUMN_PX:
            self._show_flock(stage, x)
        ring_y = self.cave.way[self.threaded & KEPT] + RING_Y
        stage.put("ring", self.threaded * COLUMN_PX + RING_X, ring_y, 1)  # lit, over the scenery's
        stage.put("bird", x - 6, y - 4, self._pose())

    def _pose(self) -> int:
        if self.in_grace() and not self.won:
            return _DAZED
        if self.held or self.won or not self.flying:
            return 1 + abs(self.clock // 3 % 4 - 2)
        return _DIVING if self.rise_q8 < _STEEP_Q8 else _LEVEL

    def _show_air(self, stage: "Stage") -> None:
        """The gusts on the screen, and a streak of any wind."""
        cave = self.cave
        first = stage.x // COLUMN_PX
        for column in range(first + (THING_AT - first) % SLOT, first + WIDTH // COLUMN_PX + 1, SLOT):
            if cave.things[column & KEPT] >= DOWN_GUST:
                lift = cave.lift(column)
                y = cave.way[column & KEPT] - lift * (self.clock % _GUST_STEPS - _GUST_STEPS // 2)
                stage.put("gust", column * COLUMN_PX + 2, y - 4, lift > 0)
        if self.wind_q8:
            blown = self.clock * (3 if self.wind_q8 > 0 else -5)
            y = cave.way[self.column() + 3 & KEPT] + noise(blown // WIDTH) % 8 - 4
            stage.rect(stage.x + blown % WIDTH, y, 8, 1, _WIND)

    def _show_flock(self, stage: "Stage", x: int) -> None:
        """Others wait outside, and fall in ahead of the bird."""
        for i in range(1, _FLOCK + 1):
            waits_at = (EXIT + 2 + 2 * i) * COLUMN_PX
            stage.put("bird", max(waits_at, x + 18 * i), 16 + 25 * i, 1 + (self.clock // 4 + i) % 3)
