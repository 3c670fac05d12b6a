"""One run of Climb: the rules with their picture."""

from micropython import const

from tapdeck.canvas import HEIGHT
from tapdeck.games.climb.rules import (
    HOP_STEPS,
    JUMP_STEPS,
    LEFT_X,
    RIGHT_X,
    START_Y,
    STOREY_PX,
    TEMPLE,
    ZONE_PX,
    Shaft,
    rise_px,
)
from tapdeck.games.climb.scenery import LEFT_WALL_X, RIGHT_WALL_X, Scenery
from tapdeck.stage import WRITING
from tapdeck.stage.band import Painted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Stage

_FROG_Y = const(88)  # on the screen
_SLACK_PX = const(12)  # that it may slide before the camera follows
_VAULT_STEPS = const(41)  # from the shaft on to the rim
_RIM_Y = const(-6)
_STAR_STEPS = const(10)


class Climb(Shaft):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__(seed, mods)
        self._marked = "guesswork" not in mods
        self._top_q8 = START_Y - _FROG_Y << 8
        self._scenery = Scenery(self.spikes, "black ice" in mods)
        self.set_stage(self._art, 0, Painted(self._scenery.paint), room=8)
        self._scenery.stage = self.stage

    def _art(self) -> "dict[str, list[Sprite]]":
        from tapdeck.games.climb import art  # a board unloads it before the run

        return art.make()

    def step(self, keys: int) -> None:
        super().step(keys)
        y = _RIM_Y if self.won else self.y
        gap_q8 = (y - _FROG_Y << 8) - self._top_q8
        if self.lives and not 0 <= gap_q8 <= _SLACK_PX << 8:
            self._top_q8 += gap_q8 >> 3

    def coast(self) -> None:
        if self.won:
            age = min(self.clock + self.won_steps - self.ending, _VAULT_STEPS)
            self.x += ((LEFT_X - 20 if self.side else RIGHT_X + 20) - self.x) // (_VAULT_STEPS + 1 - age)
            self.y = 4 - age * (_VAULT_STEPS + 3 - age) // 12
            self.lava_q8 += (14 << 8) - self.lava_q8 >> 5
        else:
            self.x += (LEFT_X + RIGHT_X - 2 * self.x) // 48
            self.y += min((self.clock - self.hurt_at) // 6 - 3, 2)
            self.lava_q8 -= 96

    def show(self, stage: "Stage") -> None:
        top = self._top_q8 >> 8
        stage.look(0, top)
        for storey in range(max(top // STOREY_PX, 0), (top + HEIGHT) // STOREY_PX + 1):
            self._show_storey(stage, storey)
        if self._marked and not self.ending:
            self._show_mark(stage)
        self._show_frog(stage, self.x, self.y)
        y = (self.lava_q8 >> 8) - top
        roll_px = 1 + abs(self.clock // 3 % 36 - 18)
        stage.add(
            WRITING, self._scenery, LEFT_WALL_X - stage.x, y, RIGHT_WALL_X - LEFT_WALL_X, HEIGHT, roll_px
        )

    def _show_storey(self, stage: "Stage", storey: int) -> None:
        beat = self.clock >> 2
        if storey != self.eaten:
            stage.put("fly", self.fly_x(storey) - 4, storey * STOREY_PX + 7, beat >> 1)
        x = self.foe_x(storey, self.clock)
        if x:
            y = self.foe_y(storey, self.clock)
            if y // ZONE_PX == TEMPLE:
                stage.put("saw", x - 6, y - 6, beat)
            else:
                stage.put("bat", x - 7, y - 4, beat >> 1)

    def _show_mark(self, stage: "Stage") -> None:
        """Where the frog will land if the button is let go now: an arrow, or a cross on spikes."""
        y = self.from_y if self.age else self.y
        y -= rise_px(JUMP_STEPS, self.lift if self.age else HOP_STEPS)
        if y > 0:
            frame = 2 if self.spiked(self.side ^ 1, y) else self.side
            stage.put("mark", LEFT_X + 1 if self.side else RIGHT_X - 7, y - 2, frame)

    def _show_frog(self, stage: "Stage", x: int, y: int) -> None:
        if self.won and self.ending - self.clock < self.won_steps - _VAULT_STEPS:
            hop = self.clock % 32
            stage.put("cheer", x - 6, y - 6 - max(hop * (20 - hop) >> 3, 0))
        elif not self.lives or self.clock < self.hurt_at + JUMP_STEPS - 6:
            stage.put("ouch", x - 6, y - 6)
        elif self.age or self.won:
            if self.chain and self.age < _STAR_STEPS and not self.won:
                stage.put("star", (RIGHT_X if self.side else LEFT_X) - 4, self.from_y)
            stage.put("leap", x - 6, y - 6, self.side)
        else:
            stage.put("cling", x - 6, y - 6, self.side)
