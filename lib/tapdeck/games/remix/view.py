"""One run of Remix: the rules with their picture."""

from micropython import const

from tapdeck.canvas import WIDTH
from tapdeck.games.remix.parts import BATS, DARTS, FIRE, JUMP, SHIELD
from tapdeck.games.remix.rules import COURSE_STEPS, HEAT_PX, JAM_PX, WINDOW_PX, Course
from tapdeck.games.remix.scenery import FOOT_Y, Scenery
from tapdeck.games.remix.track import FINISH_LANE, FLAG, HAZARD, HEART, PAD_DOWN, PRIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.pool import Thing
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Stage

_HERO_X = const(20)  # on the screen
_HERO_PX = const(12)
_JUMP_HEIGHT_PX = const(13)
_HIDDEN_FROM_PX = const(64)  # ahead of the hero, with "ghosts"
_HIDDEN_TO_PX = const(16)
_SWOOPED_PX = const(84)  # ahead of the hero, where a bat has reached its lane
_SWOOP_PX = const(32)
_SHOT_STEPS = const(4)
_BURST_STEPS = const(12)
_CHEER_STEPS = const(24)
_WHITE = const(0xFFFF)
_GOLD = const(0xE6FE)  # rgb(255, 220, 48)
_CYAN = const(0xFF56)  # rgb(80, 220, 248)


class Remix(Course):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        from tapdeck.games.remix import art  # a board unloads it before the run

        super().__init__(seed, mods)
        self._ghosts = "ghosts" in mods
        self._first_lane_y = FOOT_Y - self.parts.lanes * self.lane_px + (self.lane_px - _HERO_PX) // 2
        colours, skyline = art.look(self.parts.look)
        self._scenery = Scenery(colours, skyline, self.parts.lanes, self.lane_px)
        self.set_stage(self._art, 0, *self._scenery.bands, room=14)
        self._scenery.stage = self.stage

    def _art(self) -> "dict[str, list[Sprite]]":
        from tapdeck.games.remix import art

        return art.make(self.parts)

    def earn(self, points: int, x: int, y: int) -> None:
        super().earn(points, x, self._first_lane_y + y)

    def show(self, stage: "Stage") -> None:
        stage.look(self.x - _HERO_X)
        self._scenery.show(min(100 * self.clock // COURSE_STEPS, 100))
        y = self._first_lane_y + self.y
        if not self.ending:
            self._show_action(stage, y)
        for thing in self.track.pool.things:
            if thing.alive and thing.x - self.x < WIDTH:
                self._show_thing(stage, thing)
        if self.won:
            self._show_finish(stage, self.x)
        self._show_hero(stage, y)
        if self.clock < self.smashed_at + _BURST_STEPS:
            stage.put("burst", self.smashed_x, y)

    def _show_thing(self, stage: "Stage", thing: "Thing") -> None:
        y = self._first_lane_y + thing.y * self.lane_px
        if thing.kind == HAZARD:
            self._show_hazard(stage, thing, y)
        elif thing.y == FINISH_LANE:
            self._show_finish(stage, thing.x)
        elif thing.kind == FLAG:
            stage.rect(thing.x - 1, y, 2, FOOT_Y - y, _WHITE)
            stage.put("badge", thing.x, y)
        elif thing.kind == PRIZE:
            stage.put("badge", thing.x, y)
        elif thing.kind == HEART:
            stage.put("life", thing.x, y + 3)
        else:
            stage.put("pad", thing.x, y, thing.kind == PAD_DOWN)

    def _show_finish(self, stage: "Stage", x: int) -> None:
        high_px = self.parts.lanes * self.lane_px // 4
        for square in range(4):
            stage.rect(x + square % 2 * 8, FOOT_Y - (square + 1) * high_px, 8, high_px, _WHITE)

    def _show_hazard(self, stage: "Stage", thing: "Thing", y: int) -> None:
        parts = self.parts
        ahead_px = thing.x - self.x
        if self._ghosts and _HIDDEN_TO_PX < ahead_px < _HIDDEN_FROM_PX:
            return
        if parts.hazard == BATS and ahead_px > _SWOOPED_PX:  # it comes in from the next lane
            away_px = ((thing.y + 1) % parts.lanes - thing.y) * self.lane_px
            y += away_px * min(ahead_px - _SWOOPED_PX, _SWOOP_PX) // _SWOOP_PX
        stage.put(
            "hazard", thing.x + (ahead_px >> 1 if parts.hazard == DARTS else 8 - self.track.reach_px), y
        )

    def _show_action(self, stage: "Stage", y: int) -> None:
        """Where a press leads, or else how ready the gun or the shield is."""
        action = self.parts.action
        nose_x = self.x + _HERO_PX
        if action < JUMP:
            y = self._first_lane_y + self.parts.lane_after(self.lane) * self.lane_px
            stage.rect(self.x + 3, y + 5, 6, 2, _CYAN)
        elif action > JUMP:
            stage.rect(self.x, y + _HERO_PX + 1, _HERO_PX - _HERO_PX * self.busy_px // HEAT_PX, 2, _CYAN)
        if action == SHIELD and self.guarded:
            stage.put("shield", nose_x, y - 1)
        elif action == FIRE and (self.busy_px > JAM_PX - 12 or self.clock < self.smashed_at + _SHOT_STEPS):
            stage.rect(nose_x, y + 5, WINDOW_PX, 2, _GOLD)
        elif action == FIRE:  # a mark at the gun's range
            stage.rect(nose_x + WINDOW_PX - 2, y + 5, 2, 2, _GOLD)

    def _show_hero(self, stage: "Stage", y: int) -> None:
        x = self.x
        if self.won:  # it runs on through the finish, and leaps for joy
            age = self.clock + self.won_steps - self.ending
            x += min(2 * age, 2 * _CHEER_STEPS)
            y -= _CHEER_STEPS // 2 - abs(age % _CHEER_STEPS - _CHEER_STEPS // 2)
        elif self.parts.action == JUMP and self.busy_px:
            y -= 4 * _JUMP_HEIGHT_PX * self.busy_px * (self.jump_px - self.busy_px) // self.jump_px**2
        else:
            y -= x >> 3 & 1
        if self.lives:
            stage.put("hero", x, y)
        if self.clock < self.hurt_at + _BURST_STEPS or not self.lives:
            stage.put("burst", x + 2, y)
