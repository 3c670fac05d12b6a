"""Lanes' rules: the runner, and traffic that can always be survived."""

from micropython import const

from tapdeck.arcade import FAIR, PERFECT, Arcade
from tapdeck.canvas import WIDTH, rgb
from tapdeck.game import BUTTON
from tapdeck.rng import Rng

# The promise: with taps this far apart, and this long to react to a row, any row can be passed.
TAP_STEPS = const(12)
_WARNING_STEPS = const(24)

_FIRST_SPEED_Q4 = const(24)  # 1/16 px a step
_GEAR_Q4 = const(3)
_TURBO_GEAR = const(4)
_TOP_GEAR = const(10)
_GEAR_STEPS = const(420)
FINISH_ROW = const(100)

NOSE_PX = const(28)  # a vehicle hits while its front is left of this and its back is right of the heel
_HEEL_PX = const(24)
CAR_PX = const(22)
_LIMO_PX = const(42)
_GAP_PX = const(70)  # at least, so that two rows at most are on the screen
_FIRST_ROW_PX = const(100)
_GONE_Q4 = const(-2000)
LURE_PX = const(36)  # a pickup lies this far before its row
ROAD_Y = const(50)
LANE_PX = const(26)
_ALL_LANES = const(0b111)
_RUSH = const(9)  # what "rush hour" adds to the odds of a pair, and takes from the slack

_CLOSE_STEPS = const(13)
_CLOSE_POINTS = const(4)  # and the chain
_COIN_POINTS = const(3)
_FINISH_POINTS = const(20)  # for each heart
_MOST_HEARTS = const(3)
_HEART_EVERY_ROWS = const(25)
COIN = const(1)
_HEART = const(2)


class Row:
    """Vehicles abreast. Bit n of `lanes` is set if lane n is taken."""

    def __init__(self) -> None:
        self.number = 0
        self.x_q4 = _GONE_Q4
        self.length = CAR_PX
        self.lanes = 0
        self.wide = False  # a pair of cars, or a limo
        self.pickup = 0
        self.pickup_lane = 0
        self.close = False
        self.hit = False


class Road(Arcade):
    grace_steps = 0
    lost_steps = 49
    won_steps = 120
    lost_tune = "wreck"
    won_tune = "ribbon"

    def __init__(self, seed: int, mods: "tuple[str, ...]", race: bool) -> None:
        super().__init__(_MOST_HEARTS if "extra hearts" in mods else 1)
        self.tune = "sprint"
        self._rng = Rng(seed)
        self.salt = self._rng.next16()  # for the bot
        self.finish = FINISH_ROW if race else -1
        self.route = (0, 1, 2) if "one way" in mods else (0, 1, 2, 1)  # the lane of each turn
        self.turn = 1
        self.y = LANE_PX  # glides after the lane
        self.gear = _TURBO_GEAR if "turbo" in mods else 0
        self.run_q4 = 0
        self.coins = 0
        self.close_calls = 0
        self._rush = _RUSH if "rush hour" in mods else 0
        self.limos = "limos" in mods
        self._gold = "gold rush" in mods
        self.rows = [Row() for _ in range(4)]
        self._newest = self.rows[0]
        self._newest.x_q4 = _FIRST_ROW_PX << 4
        self._add_row()
        self.ahead = self._newest  # the next to be passed

    def speed_q4(self) -> int:
        return _FIRST_SPEED_Q4 + _GEAR_Q4 * self.gear

    def next_lane(self) -> int:
        return self.route[(self.turn + 1) % len(self.route)]

    def beside(self) -> int:
        """The lanes in which a vehicle is level with the runner, as bits."""
        return self.ahead.lanes if self.ahead.x_q4 < NOSE_PX << 4 else 0

    def progress(self) -> int:
        return 100 * self.ahead.number // self.finish if self.finish > 0 else -1

    def update(self, keys: int) -> None:
        if self.tapped & BUTTON:
            self._hop()
        if self.clock % _GEAR_STEPS == 0 and self.gear < _TOP_GEAR:
            self.gear += 1
            self.play("gear", self.gear)
        self._run()
        if self._newest.x_q4 < WIDTH << 4 and self._newest.number != self.finish:
            self._add_row()
        self._meet(self.ahead, self.route[self.turn])

    def coast(self) -> None:
        if self.won:
            self._run()

    def _run(self) -> None:
        gap = self.route[self.turn] * LANE_PX - self.y
        self.y += gap + (gap > 0) >> 1
        speed = self.speed_q4()
        self.run_q4 += speed
        for row in self.rows:
            if row.x_q4 > _GONE_Q4:
                row.x_q4 -= speed

    def _hop(self) -> None:
        row = self.ahead
        if row.lanes >> self.route[self.turn] & 1:
            row.close = row.x_q4 - (NOSE_PX << 4) < _CLOSE_STEPS * self.speed_q4()
        self.turn = (self.turn + 1) % len(self.route)
        self.play("hop", 4 - 2 * self.route[self.turn])

    def _meet(self, row: Row, lane: int) -> None:
        x = row.x_q4 >> 4
        if row.pickup and row.pickup_lane == lane and -14 < x - LURE_PX - NOSE_PX < 4:
            self._pick_up(row)
        if x + row.length <= _HEEL_PX:
            self.ahead = self.rows[(row.number + 1) % len(self.rows)]
            self._pass(row)
        elif self.beside() >> lane & 1 and not row.hit:
            row.hit = self.hurt()
            self.effects.burst((self.run_q4 >> 4) + NOSE_PX, ROAD_Y + self.y + 12, rgb(255, 216, 64))
            self.play("crash", 4 if self.lives else 0)

    def _pick_up(self, row: Row) -> None:
        if row.pickup == _HEART:
            self.lives = min(self.lives + 1, _MOST_HEARTS)
            self.play("shield", 12)
        else:
            self.coins += 1
            self._earn(_COIN_POINTS * (2 if self._gold else 1))
            self.play("coin")
        row.pickup = 0

    def _pass(self, row: Row) -> None:
        if row.number == self.finish:
            self._earn(_FINISH_POINTS * self.lives)
            self.win()
        elif not row.hit:
            self.score += 1
            self.mark(PERFECT if row.close else FAIR)
            if row.close:
                self.close_calls += 1
                chain = self.link()
                self._earn(_CLOSE_POINTS + chain)
                self.play("whoosh", 2 * chain)

    def _earn(self, points: int) -> None:
        self.earn(points, (self.run_q4 >> 4) + 2 * NOSE_PX, ROAD_Y + self.y)

    def _taps(self, before: int, lanes: int) -> int:
        """The most taps that a runner who has just passed `before` can need to get clear of `lanes`."""
        route = self.route
        most = 0
        for turn in range(len(route)):
            if not before >> route[turn] & 1:
                taps = 0
                while lanes >> route[(turn + taps) % len(route)] & 1:
                    taps += 1
                most = max(most, taps)
        return most

    def _add_row(self) -> None:
        """Make the next row, off the screen. Nothing that the player does changes it."""
        last = self._newest
        row = self._newest = self.rows[(last.number + 1) % len(self.rows)]
        row.number = last.number + 1
        row.close = False
        row.hit = False
        speed = self.speed_q4() + (_GEAR_Q4 if self.gear < _TOP_GEAR else 0)  # by the time it arrives
        taps = self._fill(row, last, speed)
        slack_steps = max(24 - self.gear - self._rush - row.number // 8, 2) + self._rng.below(8)
        gap_q4 = max((TAP_STEPS * taps + slack_steps) * speed + (NOSE_PX - _HEEL_PX << 4), _GAP_PX << 4)
        row.x_q4 = last.x_q4 + (last.length << 4) + gap_q4
        luck = self._rng.below(6)
        row.pickup_lane = luck % 3
        row.pickup = COIN if luck < 3 or self._gold else 0
        if row.number % _HEART_EVERY_ROWS == _HEART_EVERY_ROWS // 2:
            row.pickup = _HEART
        if row.number == self.finish:
            row.lanes = 0
            row.length = 0

    def _fill(self, row: Row, last: Row, speed_q4: int) -> int:
        """Choose a row's vehicles. Returns the most taps that it can need."""
        rng = self._rng
        lane = rng.below(3) if last.lanes else 1  # the first comes straight at the runner
        row.wide = not last.wide and row.number > 2 and rng.below(10) < 4 + self.gear + self._rush
        row.length = _LIMO_PX if row.wide and self.limos and rng.below(3) else CAR_PX
        row.lanes = _ALL_LANES ^ 1 << lane if row.wide and row.length == CAR_PX else 1 << lane
        taps = self._taps(last.lanes, row.lanes)
        if taps and (_WARNING_STEPS + TAP_STEPS * (taps - 1) + 2) * speed_q4 <= WIDTH - NOSE_PX << 4:
            return taps
        while last.lanes >> lane & 1:  # too easy or too hard, so one car in a lane that was free
            lane = (lane + 1) % 3
        row.lanes = 1 << lane
        return 1

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Close calls", self.close_calls), ("Coins", self.coins)]
