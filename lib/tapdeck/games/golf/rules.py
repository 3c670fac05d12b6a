"""Golf's rules: stop the aim, set the power, and sink the ball in three strokes."""

from micropython import const

from tapdeck.arcade import FAIR, PERFECT, Arcade
from tapdeck.canvas import WIDTH, rgb
from tapdeck.fixed import cos, isqrt, sin
from tapdeck.game import BUTTON
from tapdeck.games.golf.links import FRICTION_Q8, GREEN, HOLES, WATER, Ball, gravity_q8
from tapdeck.rng import Rng

AIMING = const(0)  # phases
AIMED = const(1)
CHARGING = const(2)
ROLLING = const(3)
LOST = const(4)  # the ball, in the water or off the screen
DONE = const(5)  # with the hole

PAR = const(3)  # there is no fourth stroke
TEE_X = const(20)
TAP_STEPS = const(14)  # a longer press is a hold
_PATIENCE_STEPS = const(600)  # for one stroke
_LONGEST_ROLL_STEPS = const(420)
_LOST_STEPS = const(40)
DONE_STEPS = const(90)

FULL = const(180)  # the aim and the power each rise to this and fall back
_RATE = const(3)  # by this much a step
_HASTY_RATE = const(4)
_FLATTEST = const(4096)  # 22 degrees; a turn is 65,536
_AIM_ANGLE = const(56)
_SHORTEST_PX = const(8)

_CUP_PX = const(2)  # either side of its middle
_BUCKET_PX = const(5)
_DROPS_BELOW_Q8 = const(85)  # a faster ball runs over the cup, unless it comes down clear of the rim
_COIN_PX = const(7)
_COIN_POINTS = const(10)
_HOLE_POINTS = (60, 20, 10)  # by strokes
_CHAIN_POINTS = const(5)
_FINISH_POINTS = const(20)  # for each ball left


class Round(Arcade):
    grace_steps = 0
    shake_px = 0
    lost_steps = 90
    won_steps = 170
    lost_tune = "duff"
    won_tune = "trophy"

    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        from tapdeck.games.golf.deal import lay_out  # a board unloads it before the run

        super().__init__()
        self.tune = "caddie"
        rng = Rng(seed)
        self.salt = rng.next16()  # for the bot
        self.links = lay_out(rng, "gale" in mods)
        self.ball = Ball(self.links, 50 if "rubber" in mods else 30)
        self.cup_px = _BUCKET_PX if "buckets" in mods else _CUP_PX
        self.rate = _HASTY_RATE if "hasty" in mods else _RATE
        self._coin_points = _COIN_POINTS * (3 if "gold rush" in mods else 1)
        self.total = 0  # strokes
        self.aces = 0
        self._tee_up(0)

    def progress(self) -> int:
        return 100 * self.hole // HOLES

    def _enter(self, phase: int) -> None:
        self.phase = phase
        self.age = 0

    def _tee_up(self, hole: int) -> None:
        self.hole = hole
        self.strokes = 0
        self.has_coin = True
        self.sunk = False
        self._address(hole * WIDTH + TEE_X)

    def _address(self, x: int) -> None:
        """A putt needs no aim."""
        self.lie_x = x
        self.ball.place(x)
        self.way = 1 if self.links.cups[self.hole] > x else -1
        self.putting = self.ball.cover() == GREEN
        self.aim = 0
        self.power = 0
        self._due_at = self.clock + _PATIENCE_STEPS
        self._enter(AIMED if self.putting else AIMING)

    def angle(self) -> int:
        return 0 if self.putting else _FLATTEST + _AIM_ANGLE * self.aim

    def speed_q8(self, power: int) -> int:
        """The power is in pixels: how far a shot at 45 degrees carries, or twice a putt's roll."""
        if self.putting:
            return isqrt(FRICTION_Q8[GREEN] * (_SHORTEST_PX + power << 8))
        return isqrt(gravity_q8(self.hole) * (_SHORTEST_PX + power) << 8)

    def update(self, keys: int) -> None:
        self.age += 1
        if self.phase == ROLLING:
            self._roll(self.ball)
        elif self.phase == LOST:
            if self.age == _LOST_STEPS:
                self._play_on(self.lie_x)
        elif self.phase == DONE:
            if self.age == DONE_STEPS:
                self._tee_up(self.hole + 1)
        elif self.clock > self._due_at:
            self._finish_hole()
        else:
            self._swing(keys & BUTTON)

    def _swing(self, down: int) -> None:
        """The press that stops the aim may itself be held for the power."""
        swept = FULL - abs(self.age * self.rate % (2 * FULL) - FULL)
        if self.phase == AIMING:
            self.aim = swept
            if self.tapped:
                self._enter(AIMED)
                self.play("bump", 12)
        elif self.phase == AIMED:
            if self.tapped or down and self.age == TAP_STEPS and not self.putting:
                self._enter(CHARGING)
        elif down:
            self.power = swept
        else:
            speed_q8 = self.speed_q8(self.power)
            self.ball.dx_q8 = self.way * (speed_q8 * cos(self.angle()) >> 12)
            self.ball.dy_q8 = -(speed_q8 * sin(self.angle()) >> 12)
            self.strokes += 1
            self.total += 1
            self._enter(ROLLING)
            self.play("bump" if self.putting else "drive", 7)

    def _roll(self, ball: Ball) -> None:
        ball.step(self.hole)
        x = ball.x_q8 >> 8
        y = ball.y_q8 >> 8
        coin_x, coin_y = self.links.coins[self.hole]
        if self.has_coin and abs(x - coin_x) < _COIN_PX and abs(y - coin_y) < _COIN_PX:
            self.has_coin = False
            self.earn(self._coin_points, x, y)
            self.play("coin")
        inside_px = self.cup_px - abs(x - self.links.cups[self.hole])
        rolls_in = ball.grounded and inside_px >= 0 and abs(ball.dx_q8) < _DROPS_BELOW_Q8
        if rolls_in or ball.bounced and inside_px > 0:
            self.sunk = True
            self._finish_hole()
        elif not 0 < x - self.hole * WIDTH < WIDTH or ball.grounded and ball.cover() == WATER:
            self.effects.burst(x, y, rgb(224, 248, 255))
            self.play("splash")
            self._enter(LOST)
        elif ball.grounded and not (ball.dx_q8 or ball.dy_q8) or self.age > _LONGEST_ROLL_STEPS:
            self._play_on(x)
        elif ball.bounced:
            self.play("bump")

    def _play_on(self, x: int) -> None:
        if self.strokes < PAR:
            self._address(x)
        else:
            self._finish_hole()

    def _finish_hole(self) -> None:
        self._enter(DONE)
        if self.sunk:
            self.aces += self.strokes == 1
            self.chain = self.chain if self.strokes < PAR else 0
            chain = self.link() if self.strokes < PAR else 0
            self.mark(PERFECT if chain else FAIR)
            x = self.links.cups[self.hole]
            self.earn(_HOLE_POINTS[self.strokes - 1] + _CHAIN_POINTS * chain, x, self.links.top(x) - 26)
            self.play("plop", 4 * (PAR - self.strokes))
        else:
            self.hurt()
            self.play("splash", -7)
        if self.hole == HOLES - 1 and self.lives:
            self.score += _FINISH_POINTS * self.lives
            self.win()

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Strokes", self.total), ("Aces", self.aces)]
