"""Climb's rules: two spiked walls, a jump that rises for as long as it is held, and the lava."""

from micropython import const

from tapdeck.arcade import FAIR, PERFECT, Arcade
from tapdeck.game import BUTTON
from tapdeck.rng import Rng

# The rim is at y = 0, and the frog climbs towards it. Its place is that of its middle.
CELL_PX = const(12)  # a cell of a wall is bare or spiked
STOREY_PX = const(144)  # a storey has a firefly, and every other a saw or a bat
ZONE_PX = const(12 * STOREY_PX)
TEMPLE = const(1)  # the zones, under the ice cave
MINE = const(2)
START_Y = const(3 * ZONE_PX - 96)
LEFT_X = const(38)  # where it clings
RIGHT_X = const(122)
_MIDDLE_X = const(80)

JUMP_STEPS = const(34)
HOP_STEPS = const(7)  # a shorter press counts as this, and a longer one than the next as that
LEAP_STEPS = const(23)
_RISE_Q8 = const(474)  # in 1/256 px a step
_GRAVITY_Q8 = const(29)
_KICK_STEPS = const(4)  # either side of landing
_EARLY_STEPS = const(10)  # a press this long before landing still jumps
_ROCK_SLIP = const(1)  # in 1/512 px for each step squared
_ICE_SLIP = const(6)
_WAIT_STEPS = const(180)  # before the lava starts without a jump

_LAVA_Q8 = const(78)  # its speed at the start, which doubles by the rim
_ERUPTION_Q8 = const(40)
_LEAD_PX = const(30)  # further behind than this, it hurries
_SWEEP_PX = const(28)  # of a saw or a bat, either side of its middle
_LOWEST_BAT = const(35)  # a storey
_BITE_PX = const(6)
_GULP_PX = const(11)
_FLY_POINTS = const(10)
_FEAST_FLIES = const(5)
_RIM_POINTS = const(50)  # for each heart


def rise_px(age: int, lift: int) -> int:
    """How high a jump is after `age` steps. Gravity starts when the button is let go."""
    falling = age - lift if age > lift else 0
    return _RISE_Q8 * age - _GRAVITY_Q8 * falling * falling // 2 >> 8


def across_x(side: int, age: int) -> int:
    """Where a jump from the left wall (0) or the right (1) is after `age` steps."""
    gone_px = (RIGHT_X - LEFT_X) * age // JUMP_STEPS
    return RIGHT_X - gone_px if side else LEFT_X + gone_px


class Shaft(Arcade):
    grace_steps = 2 * JUMP_STEPS + 2
    shake_px = 0  # no frame has time to scroll both ways
    lost_steps = 80
    won_steps = 170
    lost_tune = "sunk"
    won_tune = "daylight"

    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        from tapdeck.games.climb.deal import lay_spikes  # a board unloads it before the run

        super().__init__()
        self.tune = "magma"
        rng = Rng(seed)
        self.salt = rng.next16()  # for the bot, and the places of all that flies
        self.spikes = lay_spikes(rng, "thorny" in mods)
        self._lava_speed_q8 = _LAVA_Q8 + (_ERUPTION_Q8 if "eruption" in mods else 0)
        self._black_ice = "black ice" in mods
        self._belfry = "belfry" in mods
        self._feast = "feast" in mods
        self.x = LEFT_X
        self.y = START_Y
        self.side = 0  # the wall that it is on, or has left
        self.from_y = START_Y  # where it landed or jumped
        self.age = 0  # of its jump, or 0 on a wall
        self.lift = 0  # the steps of the jump before gravity
        self.landed_at = _WAIT_STEPS
        self._pressed_at = -_WAIT_STEPS
        self._top_cell = START_Y // CELL_PX
        self.lava_q8 = START_Y + _LEAD_PX << 8
        self.eaten = -1  # the storey whose firefly was the last
        self.flies = 0
        self.kicks = 0

    def spiked(self, side: int, y: int) -> int:
        return self.spikes[y // CELL_PX] >> side & 1 if 0 <= y < START_Y else 0

    def fly_x(self, storey: int) -> int:
        return _MIDDLE_X - 24 + self.salt // (storey + 1) % 49

    def foe_x(self, storey: int, clock: int) -> int:
        """A saw runs from side to side, and a bat keeps to the middle. 0 if the storey has neither."""
        zone = storey * STOREY_PX // ZONE_PX
        if not storey & 1 or zone == MINE and not (self._belfry and storey < _LOWEST_BAT):
            return 0
        return _MIDDLE_X + (self._sweep_px(storey, clock) if zone == TEMPLE else 0)

    def foe_y(self, storey: int, clock: int) -> int:
        y = storey * STOREY_PX + STOREY_PX // 2
        return y if y // ZONE_PX == TEMPLE else y + self._sweep_px(storey, clock)

    def _sweep_px(self, storey: int, clock: int) -> int:
        return abs((clock * 2 // 3 + self.salt * storey) % (4 * _SWEEP_PX) - 2 * _SWEEP_PX) - _SWEEP_PX

    def bitten(self, x: int, y: int, clock: int) -> bool:
        storey = y // STOREY_PX
        across = self.foe_x(storey, clock) - x
        if not -_BITE_PX < across < _BITE_PX:
            return False
        return abs(self.foe_y(storey, clock) - y) < _BITE_PX

    def progress(self) -> int:
        return 100 - 100 * self._top_cell * CELL_PX // START_Y

    def update(self, keys: int) -> None:
        if self.tapped & BUTTON:
            self._pressed_at = self.clock
        if self.age:
            self._fly(keys)
        if not self.age:
            self._cling()
        if (self.y < START_Y or self.clock > _WAIT_STEPS) and not self.in_grace():
            behind_q8 = self.lava_q8 - (self.y + _LEAD_PX << 8)
            self.lava_q8 -= self._lava_speed_q8 + _LAVA_Q8 * (START_Y - self.y) // START_Y
            if behind_q8 > 0:
                self.lava_q8 -= behind_q8 >> 4

    def _fly(self, keys: int) -> None:
        if keys & BUTTON and self.lift == self.age < LEAP_STEPS:
            self.lift += 1
        self.age += 1
        self.x = x = across_x(self.side, self.age)
        self.y = y = self.from_y - rise_px(self.age, self.lift)
        storey = y // STOREY_PX
        if y < 4:
            self.earn(_RIM_POINTS * self.lives, _MIDDLE_X, -24)
            self.win()
        elif self.bitten(x, y, self.clock) and self.hurt():
            self.play("croak")
        elif y % STOREY_PX < 2 * _GULP_PX and storey != self.eaten and abs(x - self.fly_x(storey)) < _GULP_PX:
            self._gulp(storey)
        if self.age == JUMP_STEPS:
            self._land()

    def _gulp(self, storey: int) -> None:
        self.eaten = storey
        self.flies += 1
        self.earn(_FLY_POINTS, self.x, self.y + 10)
        self.play("gulp")
        if self._feast and self.flies % _FEAST_FLIES == 0:
            self.lives += 1

    def _land(self) -> None:
        """Each new cell of height pays once, times the chain."""
        self.side ^= 1
        self.age = 0
        self.from_y = self.y
        self.landed_at = self.clock
        cell = min(self.y // CELL_PX, self._top_cell)
        self.score += (self._top_cell - cell) * max(1, min(self.chain, 5))
        self._top_cell = cell

    def _cling(self) -> None:
        rest = max(self.clock - self.landed_at, 0)
        slip = _ICE_SLIP if self._black_ice or self.from_y < ZONE_PX else _ROCK_SLIP
        self.y = self.from_y + (rest * rest * slip >> 9)
        burnt = self.y << 8 > self.lava_q8
        if burnt or self.spiked(self.side, self.y):
            if self.hurt():
                self.play("sizzle" if burnt else "croak")
            self._jump(LEAP_STEPS)
        elif self.clock - self._pressed_at <= _EARLY_STEPS:
            kicked = abs(self._pressed_at - self.landed_at) <= _KICK_STEPS
            self.mark(PERFECT if kicked else FAIR)
            if kicked:
                self.kicks += 1
                self.play("kick", 2 * self.link())
            else:
                self.chain = 0
                self.play("hop")
            self._jump(HOP_STEPS)

    def _jump(self, lift: int) -> None:
        self.from_y = self.y
        self.age = 1
        self.lift = lift

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Kicks", self.kicks), ("Fireflies", self.flies)]
