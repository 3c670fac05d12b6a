"""One run of Swing: the rules with their picture."""

from micropython import const

from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.games.swing.city import DOWNTOWN, HARBOUR, HOME_X, HOME_Y, HOOKS, PITCH_PX, TOWER_PX, ZONE_HOOKS
from tapdeck.games.swing.rules import CAT_PX, START_Y, TUMBLE_STEPS, Flight
from tapdeck.stage import PLATE
from tapdeck.stage.backdrop import Backdrop, Blocks
from tapdeck.stage.boxes import paint_shape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.canvas import Canvas
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Stage

_CAT_X = const(46)  # on the screen
_THROW_STEPS = const(4)  # in which the line is seen to fly out
_FRAY_STEPS = const(45)  # for which it is red before it snaps
_TOWER = const(6)  # among a zone's looks
_HOME = const(7)
_HOME_PX = const(40)
_YARN = const(0xFFFF)
_GOLD = const(0x2AFF)  # rgb(255, 228, 80)
_FRAYED = const(0x08E1)  # rgb(224, 32, 64)


class Swing(Flight):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        from tapdeck.games.swing.art import CITY  # a board unloads it before the run

        super().__init__(seed, mods)
        self._left_q8 = -_CAT_X << 8
        skies = [Blocks(12, 16), Blocks(28, 20), Blocks(48, 16), Blocks(64, 12)]
        self._backdrop = Backdrop(CITY, *skies + [Blocks(76, 26, 32, 4), Blocks(102, 26, 32, 1)])
        self.set_stage(self._art, 0, *self._backdrop.bands, room=10)

    def _art(self) -> "dict[str, list[Sprite]]":
        from tapdeck.games.swing import art

        return art.make()

    def step(self, keys: int) -> None:
        super().step(keys)
        # The camera trails the cat, so that a swing carries it across the screen as well.
        lead_px = WIDTH // 2 if self.won else _CAT_X - 20
        self._left_q8 += max(self.x_q8 - (lead_px << 8) - self._left_q8, 0) >> 4
        self._backdrop.step(min(((self._left_q8 >> 8) + WIDTH) // (ZONE_HOOKS * PITCH_PX), DOWNTOWN))

    def show(self, stage: "Stage") -> None:
        left = self._left_q8 >> 8
        stage.look(left)
        self._backdrop.show()
        if left < TOWER_PX:
            self._show_tower(stage, 0, _TOWER, 0, START_Y + CAT_PX, TOWER_PX)
        if left > HOME_X - WIDTH - _HOME_PX:
            self._show_tower(stage, DOWNTOWN, _HOME, HOME_X, HOME_Y + CAT_PX, _HOME_PX)
        first = (left + PITCH_PX - 77) // PITCH_PX
        for hook in range(max(first, 0), min(first + 3, HOOKS)):
            self._show_hook(stage, hook)
        x = self.x_q8 >> 8
        y = self.y_q8 >> 8
        if self.line_q4:
            self._show_line(stage, x, y)
        elif self.in_reach() and not self.ending:
            stage.put("sight", self.hook_x() - 2, self.hook_y() - 1)
        self._show_cat(stage, x, y)

    def _show_hook(self, stage: "Stage", hook: int) -> None:
        zone = hook // ZONE_HOOKS
        city = self.city
        x = city.hook_x(hook)
        if x < stage.x + WIDTH + 72:
            top = city.tower_y(hook)
            if top:
                self._show_tower(stage, zone, _TOWER, city.tower_x(hook), top, TOWER_PX)
            frame = 1 + (self.clock >> 3 & 1) if zone == HARBOUR else 3 * zone >> 1
            stage.put("hook", x - 6, city.hook_y(hook, self.clock) - 10, frame)
            y = city.fish_y(hook)
            if y:
                stage.put("fish", city.fish_x(hook) - 4, y - 2 - (self.clock >> 4 & 1))

    def _show_tower(self, stage: "Stage", zone: int, prop: int, x: int, y: int, width: int) -> None:
        """It stands on the foot of the screen, with the middle of its top at a point of the world."""
        x -= stage.x + width // 2
        stage.add(PLATE, self, x, y, width, HEIGHT - y, x << 5 | zone << 3 | prop)

    def write(self, canvas: "Canvas", detail: int, x1: int, y: int, x2: int) -> None:
        paint_shape(canvas, self._backdrop.zones[detail >> 3 & 3][detail & 7][1], detail >> 5, y)

    def _show_line(self, stage: "Stage", x: int, y: int) -> None:
        hook_y = self.hook_y()
        stage.put("ring", self.ring_x() - 5, hook_y + (25 * self.line_q4 >> 9))
        age = self.clock - self.caught_at
        flown = min(age + 1, _THROW_STEPS)
        far_x = x + (self.hook_x() - x) * flown // _THROW_STEPS
        colour = _GOLD if self.in_ring() else _FRAYED if age > self.snap_steps - _FRAY_STEPS else _YARN
        stage.line(x, y, far_x, y + (hook_y - y) * flown // _THROW_STEPS, colour)

    def _show_cat(self, stage: "Stage", x: int, y: int) -> None:
        if self.perched:
            stage.put("sit", x - 6, y)
        elif self.won and x >= HOME_X - 4:
            hop = self.clock % 32
            stage.put("sit", x - 6, y - max(hop * (20 - hop) >> 3, 0), 1 if hop < 20 else 0)
        elif self.line_q4:
            stage.put("hang", x - 6, y, 1 if x > self.hook_x() - 8 else 0)
        elif self.soaring and self.dy_q8 < 0 or self.clock < self.hurt_at + TUMBLE_STEPS or not self.lives:
            stage.put("curl", x - 5, y, self.clock // (4 if self.soaring else -4))
        else:
            stage.put("leap", x - 6, y + 1)
