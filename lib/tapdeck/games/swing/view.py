"""One run of Swing: the rules with their picture."""

from micropython import const

from tapdeck.canvas import WIDTH
from tapdeck.games.swing.rules import (
    CAT_PX,
    HARBOUR,
    HOME_X,
    HOME_Y,
    HOOKS,
    PITCH_PX,
    START_Y,
    TOWER_PX,
    TUMBLE_STEPS,
    ZONE_HOOKS,
    Flight,
)
from tapdeck.games.swing.scenery import Scenery
from tapdeck.stage import WRITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Stage

_CAT_X = const(46)  # on the screen
_THROW_STEPS = const(4)  # in which the line is seen to fly out
_FRAY_STEPS = const(24)  # for which it flickers before it snaps
_HOME = const(3)  # among the towers
_HOME_PX = const(40)
_YARN = const(0xFFFF)
_GOLD = const(0x2AFF)  # rgb(255, 228, 80)
_FRAYED = const(0x08E1)  # rgb(224, 32, 64)


class Swing(Flight):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__(seed, mods)
        self._left_q8 = -_CAT_X << 8
        self._scenery = Scenery(self.salt)
        self._ends = [0, 0, 0, 0]  # of the line, on the screen
        self.set_stage(self._art, 0, *self._scenery.bands)

    def _art(self) -> "dict[str, list[Sprite]]":
        from tapdeck.games.swing import art  # a board unloads it before the run

        self._scenery.shapes = art.shapes()
        return art.make()

    def step(self, keys: int) -> None:
        super().step(keys)
        # The camera trails the cat, so that a swing carries it across the screen as well.
        lead_px = WIDTH // 2 if self.won else _CAT_X - 20
        self._left_q8 += max(self.x_q8 - (lead_px << 8) - self._left_q8, 0) >> 4

    def show(self, stage: "Stage") -> None:
        left = self._left_q8 >> 8
        stage.look(left)
        self._scenery.show(stage, left)
        if left < TOWER_PX:
            self._scenery.tower(stage, 0, -TOWER_PX // 2, START_Y + CAT_PX, TOWER_PX)
        if left > HOME_X - WIDTH - _HOME_PX:
            self._scenery.tower(stage, _HOME, HOME_X - _HOME_PX // 2, HOME_Y + CAT_PX, _HOME_PX)
        first = (left + PITCH_PX - 77) // PITCH_PX
        for hook in range(max(first, 0), min(first + 3, HOOKS)):
            self._show_hook(stage, hook)
        x = self.x_q8 >> 8
        y = self.y_q8 >> 8
        if self.line_q4:
            self._show_line(stage, x, y)
        elif self.in_reach() and not self.ending:
            stage.put("sight", self.hook_x(self.hook) - 2, self.hook_y(self.hook) - 1)
        self._show_cat(stage, x, y)

    def _show_hook(self, stage: "Stage", hook: int) -> None:
        zone = hook // ZONE_HOOKS
        x = self.hook_x(hook)
        if x < stage.x + WIDTH + 72:
            top = self.tower_y(hook)
            if top:
                self._scenery.tower(stage, zone, self.tower_x(hook) - TOWER_PX // 2, top, TOWER_PX)
            frame = 1 + (self.clock >> 3 & 1) if zone == HARBOUR else 3 * zone >> 1
            stage.put("hook", x - 6, self.hook_y(hook) - 10, frame)
            y = self.fish_y(hook)
            if y:
                stage.put("fish", self.fish_x(hook) - 4, y - 2 - (self.clock >> 4 & 1))

    def _show_line(self, stage: "Stage", x: int, y: int) -> None:
        hook_y = self.hook_y(self.hook)
        stage.put("ring", self.ring_x() - 5, hook_y + (25 * self.line_q4 >> 9))
        age = self.clock - self.caught_at
        flown = min(age + 1, _THROW_STEPS)
        ends = self._ends
        ends[0] = x = x - stage.x
        ends[1] = y
        ends[2] = far_x = max(x + (self.hook_x(self.hook) - stage.x - x) * flown // _THROW_STEPS, 0)
        ends[3] = far_y = y + (hook_y - y) * flown // _THROW_STEPS
        colour = _GOLD if self.in_ring() else _FRAYED if age > self.snap_steps - _FRAY_STEPS else _YARN
        stage.add(WRITING, self, min(x, far_x), min(y, far_y), abs(far_x - x) + 1, abs(far_y - y) + 1, colour)

    def write(self, canvas: "Canvas", colour: int, x1: int, y: int, x2: int) -> None:
        ends = self._ends
        canvas.surface.line(ends[0], ends[1], ends[2], ends[3], colour)

    def _show_cat(self, stage: "Stage", x: int, y: int) -> None:
        if self.perched:
            stage.put("sit", x - 6, y)
        elif self.won and x >= HOME_X - 4:
            hop = self.clock % 32
            stage.put("sit", x - 6, y - max(hop * (20 - hop) >> 3, 0), 1 if hop < 20 else 0)
        elif self.line_q4:
            stage.put("hang", x - 6, y, 1 if x > self.hook_x(self.hook) - 8 else 0)
        elif self.soaring and self.dy_q8 < 0 or self.clock < self.hurt_at + TUMBLE_STEPS or not self.lives:
            stage.put("curl", x - 5, y, self.clock // (4 if self.soaring else -4))
        else:
            stage.put("leap", x - 6, y + 1)
