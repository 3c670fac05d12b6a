"""One run of Lanes: the rules with their picture."""

from micropython import const

from tapdeck.canvas import WIDTH, rgb
from tapdeck.games.lanes.rules import CAR_PX, COIN, FINISH_ROW, LANE_PX, LURE_PX, ROAD_Y, Road, Row
from tapdeck.stage.backdrop import Backdrop, Blocks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.sprite import Sprite
    from tapdeck.stage import Stage

_ZONES = const(4)
_RUNNER_X = const(21)
_STRIDE_Q4 = const(170)
_TUMBLE_STEPS = const(24)
_DARK_PX = const(90)  # at night, a car beyond this shows only its headlight
_NEAR_PX = const(56)  # a car within this of the runner's next lane crosses out the marker
_WHITE = const(0xFFFF)


class Lanes(Road):
    def __init__(self, seed: int, mods: "tuple[str, ...]", race: bool) -> None:
        from tapdeck.games.lanes import art  # a board unloads it before the run

        super().__init__(seed, mods, race)
        self._night = "night" in mods
        bands = [Blocks(12, 12), Blocks(24, 22, 16, 6), Blocks(46, 5, 32, 1), Blocks(ROAD_Y + 1, LANE_PX - 1)]
        for y in (ROAD_Y + LANE_PX, ROAD_Y + 2 * LANE_PX):
            bands += [Blocks(y, 1, 64, 1), Blocks(y + 1, LANE_PX - 1)]
        self._backdrop = Backdrop(art.ZONES, *bands)
        if self._night:
            art.darken(self._backdrop.zones)
        self.set_stage(self._art, 0, *bands, room=14)

    def _art(self) -> "dict[str, list[Sprite]]":
        from tapdeck.games.lanes import art

        return art.make(self.limos)

    def step(self, keys: int) -> None:
        super().step(keys)
        if self.finish < 0 or self.ahead.number < FINISH_ROW:
            self._backdrop.step(self.ahead.number * _ZONES // FINISH_ROW % _ZONES)

    def show(self, stage: "Stage") -> None:
        self._backdrop.show()
        left = self.run_q4 >> 4
        stage.look(left)
        if not self.ending:
            self._show_marker(stage, left)
        for row in self.rows:
            if -LURE_PX - CAR_PX << 4 < row.x_q4 < WIDTH + LURE_PX << 4:
                self._show_row(stage, row, left + (row.x_q4 >> 4))
        self._show_runner(stage, left)

    def _show_marker(self, stage: "Stage", left: int) -> None:
        """Where a tap leads: a ring, or a cross while a car is there."""
        lane = self.next_lane()
        taken = self.ahead.lanes >> lane & 1 and self.ahead.x_q4 < _NEAR_PX << 4
        stage.put("marker", left + _RUNNER_X + 1, ROAD_Y + lane * LANE_PX + 20, 1 if taken else 0)

    def _show_row(self, stage: "Stage", row: Row, x: int) -> None:
        if row.pickup:
            y = ROAD_Y + row.pickup_lane * LANE_PX + 11
            stage.put("coin" if row.pickup == COIN else "life", x - LURE_PX, y, self.clock >> 3)
        if row.number == self.finish:
            for square in range(6):
                stage.rect(x + square % 2 * 6, ROAD_Y + 1 + square * 13, 6, 13, _WHITE)
        for lane in range(3):
            if row.lanes >> lane & 1:
                y = ROAD_Y + lane * LANE_PX + 9
                if self._night and row.x_q4 > _DARK_PX << 4:
                    stage.rect(x, y + 4, 4, 4, rgb(255, 216, 64))
                else:
                    stage.put("limo" if row.length > CAR_PX else "car", x, y, row.number + lane)

    def _show_runner(self, stage: "Stage", left: int) -> None:
        x = left + _RUNNER_X
        y = ROAD_Y + self.y + 7
        age = self.clock - self.hurt_at
        pose = self.run_q4 // _STRIDE_Q4 & 1
        if age < _TUMBLE_STEPS or not self.lives:  # over the car, and off the screen with the last heart
            y += age * (age - _TUMBLE_STEPS) >> 3
        if self.won:
            y -= abs(self.clock % 24 - 12)  # leaps for joy
        stage.put("runner", x, y - pose, pose)
