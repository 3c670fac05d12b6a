"""One trip of Reel: the rules with their picture."""

from micropython import const

from tapdeck.canvas import WIDTH
from tapdeck.games.reel.fight import CHARGING, GOLD_TOP, LINE_OUT, RUNNING, SNAP
from tapdeck.games.reel.rules import (
    AIMING,
    BITING,
    CAST_STEPS,
    DEPTHS_Y,
    FIGHTING,
    LANDED,
    MONSTER,
    NIBBLING,
    SINKING,
    SIZES,
    SLACK,
    SURFACE_Y,
    Trip,
)
from tapdeck.stage.backdrop import Backdrop, Blocks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Stage

_FISH = ("small", "medium", "large", "monster")
_WORDS = ("Tap to cast", "", "Wait...", "NOW!", "", "Got it!", "Too soon", "Too late", "Slack", "Snap!")
_DRIFT_STEPS = const(6)  # for the boat to go a pixel
_ROD_X = const(46)  # its tip, when it is straight
_ROD_Y = const(26)
_NET_X = const(42)
_NET_Y = const(56)
_APPROACH_STEPS = const(24)
_LEAP_STEPS = const(20)
_FOOT_Y = const(120)
_GAUGE_X = const(32)
_GAUGE_PX = const(96)
_HAULING = const(1)  # the otter's frames
_CHEERING = const(2)
_PAPER = const(0x4308)  # rgb(8, 8, 24)
_WHITE = const(0xFFFF)
_GOLD = const(0xE6FE)  # rgb(255, 220, 48)
_RED = const(0x2AFA)  # rgb(255, 68, 80)
_GREY = const(0x769C)  # rgb(152, 140, 176)
_CANE = const(0x45C3)  # rgb(192, 104, 40)
_SLATE = const(0x2C42)  # rgb(64, 68, 96)


class Reel(Trip):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        from tapdeck.games.reel.art import WATERS  # a board unloads it before the run

        super().__init__(seed, mods)
        self._drifted_steps = 0
        self._murky = "murky" in mods
        sky = Blocks(12, 18)
        shore = Blocks(30, 20, 32, 3)
        waves = Blocks(SURFACE_Y, 6, 32, 1)
        self._waters = Backdrop(
            WATERS, sky, shore, waves, Blocks(56, 18), Blocks(74, 24), Blocks(98, 22, 32, 2)
        )
        self.set_stage(self._art, _PAPER, *self._waters.bands, room=11)

    def _art(self) -> "dict[str, list[Sprite]]":
        from tapdeck.games.reel import art

        return art.make()

    def step(self, keys: int) -> None:
        super().step(keys)
        self._waters.step(self.water)
        self._drifted_steps += self.phase <= SINKING  # a busier frame has no time to scroll

    def earn(self, points: int, x: int, y: int) -> None:
        super().earn(points, x + self._drifted_steps // _DRIFT_STEPS, y)

    def show(self, stage: "Stage") -> None:
        """The rules know nothing of the drift, so their places are those of the screen."""
        stage.look(self._drifted_steps // _DRIFT_STEPS)
        self._waters.show()
        phase = self.phase
        pose = _CHEERING if phase == LANDED else _HAULING if phase == FIGHTING and self.held else 0
        stage.put("otter", stage.x + 12, SURFACE_Y - 13 - (phase == LANDED and self.age >> 3 & 1), pose)
        stage.put("boat", stage.x + 4, SURFACE_Y - 3)
        if phase == FIGHTING:
            self._show_fight(stage)
            return
        stage.text(
            _WORDS[phase], WIDTH // 2, _FOOT_Y, _GOLD if phase == BITING or phase == LANDED else _WHITE
        )
        if phase == LANDED:
            leap_px = self.age * (_LEAP_STEPS - self.age) // 5 if self.age < _LEAP_STEPS else 0
            self._put_fish(stage, self.size, max(_NET_X - 2 * self.age, 8), 30 - leap_px)
            return
        stage.line(stage.x + 22, SURFACE_Y - 6, stage.x + _ROD_X, _ROD_Y, _CANE)
        if phase <= BITING:
            self._show_cast(stage)
        else:  # it gets away
            x = self.hook_x if phase < SLACK else self._fighting_x()
            y = self.hook_y if phase < SLACK else self._fighting_y()
            self._put_fish(stage, self.size, x + self.age * self.age // 16, y)

    def _put_fish(self, stage: "Stage", size: int, x: int, y: int) -> None:
        """With its mouth at a point of the screen."""
        sprite = stage.art[_FISH[size]][0]
        if self._murky and self.phase < FIGHTING:
            stage.rect(stage.x + x, y - 1, sprite.width, 3, _SLATE)
        else:
            stage.put(_FISH[size], stage.x + x, y - sprite.height // 2, self.water)

    def _show_cast(self, stage: "Stage") -> None:
        phase = self.phase
        for size in range(MONSTER if self.last_cast else 0, SIZES + self.last_cast):
            half_px = stage.art[_FISH[size]][0].width // 2
            x = self.fish_x(size) - half_px
            y = DEPTHS_Y[size]
            if phase >= NIBBLING and size == self.size:
                left_steps = max(_APPROACH_STEPS - self.age, 0) if phase == NIBBLING else 0
                near_x = self.hook_x + (-2 if phase == BITING else 1 if self.nibbling() else 5)
                x = near_x + (self.from_x - half_px - near_x) * left_steps // _APPROACH_STEPS
                y = self.hook_y + (y - self.hook_y) * left_steps // _APPROACH_STEPS
            self._put_fish(stage, size, x, y)
        x = stage.x + self.hook_x
        if phase == AIMING:
            stage.put("float", x - 2, SURFACE_Y - 8, 1)
            return
        y = SURFACE_Y + (8 if phase == BITING else 1 if phase == NIBBLING and self.nibbling() else -1)
        if phase == SINKING and self.age < CAST_STEPS:
            left_steps = CAST_STEPS - self.age
            x -= (self.hook_x - _ROD_X) * left_steps // CAST_STEPS
            y -= left_steps + left_steps * self.age // 6
        else:
            stage.rect(x, y, 1, self.hook_y - y, _WHITE)
            stage.put("hook", x - 3, self.hook_y - 2)
        stage.line(stage.x + _ROD_X, _ROD_Y, x, y - 2, _WHITE)
        stage.put("float", x - 2, y - 2)

    def _fighting_x(self) -> int:
        return _NET_X + (self.hook_x - _NET_X) * min(self.fight.line, LINE_OUT) // LINE_OUT

    def _fighting_y(self) -> int:
        return _NET_Y + (self.hook_y - _NET_Y) * min(self.fight.line, LINE_OUT) // LINE_OUT

    def _show_fight(self, stage: "Stage") -> None:
        fight = self.fight
        warning = fight.warning()
        colour = _GOLD if fight.in_gold() else _RED if fight.tension > GOLD_TOP else _WHITE
        gauge_x = stage.x + _GAUGE_X
        stage.text("REEL!" if warning == CHARGING else "slack", 0, _FOOT_Y, _RED if warning < 0 else _GREY)
        stage.text("EASE!" if warning == RUNNING else "snap", WIDTH, _FOOT_Y, _RED if warning > 0 else _GREY)
        stage.rect(gauge_x, _FOOT_Y + 2, _GAUGE_PX, 4, _SLATE)
        gold_px = _GAUGE_PX * (GOLD_TOP - fight.gold_bottom) // SNAP
        stage.rect(gauge_x + _GAUGE_PX * fight.gold_bottom // SNAP, _FOOT_Y + 2, gold_px, 4, _GOLD)
        stage.rect(gauge_x - 1 + _GAUGE_PX * fight.tension // SNAP, _FOOT_Y, 3, 8, _WHITE)
        tip_x = stage.x + _ROD_X + fight.tension // 250
        tip_y = _ROD_Y + fight.tension // 125 * 2
        x = self._fighting_x() + (self.clock >> 1 & 2 if warning else 0)
        y = self._fighting_y()
        stage.line(stage.x + 22, SURFACE_Y - 6, tip_x, tip_y, _CANE)
        stage.line(tip_x, tip_y, stage.x + x, y, colour)
        self._put_fish(stage, self.size, x, y)
