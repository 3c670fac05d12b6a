"""Orbit's rules: a comet circles a world, lets go, and is caught by the next."""

from micropython import const

from tapdeck.arcade import FAIR, PERFECT, Arcade
from tapdeck.canvas import WIDTH
from tapdeck.fixed import TURN, atan2, cos, isqrt, sin
from tapdeck.games.orbit.chart import ALTITUDE_PX, HOME, RADII
from tapdeck.rng import Rng

_TOP = const(49152)  # the angle at which a comet appears; a turn is 65,536
_FIRST_RATE = const(420)  # angle a step
_RATE_A_WORLD = const(10)
_FAST_RATE = const(110)
_SLOW_RATE = const(-90)
_STEADY_ANGLE = const(120000)  # an orbit sinks once it has swept this
_SINK_ANGLE = const(32)  # by 1/256 px for each this much
_DECAY_ANGLE = const(50)  # the same with "decay", which sinks from the start
_WARN_EVERY_STEPS = const(20)

_SPEED_Q8 = const(640)  # 1/256 px a step
_WIND_Q8 = const(9)
_PULL_Q8 = const(500)  # of "gravity", at 1 px
_FLIGHT_STEPS = const(60)
_ABOVE_PX = const(90)  # a flight that gets this far from its world is lost
_BELOW_PX = const(32)
_RETURN_STEPS = const(45)  # from a loss to the next comet
_READY_STEPS = const(20)  # a new comet ignores the button, so a stray tap cannot waste it

_BULLSEYE_PX = const(5)
_STAR_PX = const(6)
_STAR_POINTS = const(5)
_HOME_POINTS = const(20)  # for each comet
_BESIDE_PX = const(34)  # from a world to the points of the whole flight, stars and all
_RED = const(0x2AFA)  # rgb(255, 68, 80)


class Voyage(Arcade):
    grace_steps = 0
    lost_steps = _RETURN_STEPS
    won_steps = 120

    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        from tapdeck.games.orbit.deal import lay_out  # a board unloads it before the run

        super().__init__()
        rng = Rng(seed)
        self.wind_q8 = (_WIND_Q8 if rng.below(2) else -_WIND_Q8) if "solar wind" in mods else 0
        self.chart = lay_out(rng, "star shower" in mods)
        self.spin = 1 if rng.below(2) else -1  # 1 is clockwise
        self._extra_rate = _FAST_RATE if "fast spin" in mods else _SLOW_RATE if "slow spin" in mods else 0
        self._decay = "decay" in mods
        self._gravity = "gravity" in mods
        self.at = 0  # the world last reached
        self.bullseyes = 0
        self._launch_score = 0
        self.lost = 0  # steps until the next comet
        self.ready_at = _READY_STEPS
        self._enter(_TOP)

    def progress(self) -> int:
        return 100 * self.at // HOME

    def update(self, keys: int) -> None:
        if self.lost:
            self.lost -= 1
            if not self.lost:
                self._enter(_TOP)
        elif self.flown:
            self._fly()
        elif self.tapped and self.clock > self.ready_at:
            self._launch_score = self.score
            self.play("launch")
            self._fly()
        else:
            self._circle()

    def coast(self) -> None:
        if self.won:
            self.swept = 0  # the orbit of home never sinks
            self._circle()

    def _enter(self, angle: int) -> None:
        self.angle = angle
        self.rate = _FIRST_RATE + _RATE_A_WORLD * self.at + self._extra_rate
        self.swept = 0  # the angle gone through in this orbit
        self.flown = 0  # steps since letting go
        self._circle()

    def _circle(self) -> None:
        """Go round. The orbit sinks to the ground, but it always lasts for a turn and a half."""
        chart = self.chart
        self.swept += self.rate
        self.angle = (self.angle + self.spin * self.rate) % TURN
        if self._decay:
            self.sunk_q8 = self.swept // _DECAY_ANGLE
        else:
            self.sunk_q8 = max(self.swept - _STEADY_ANGLE, 0) // _SINK_ANGLE
        radius_q8 = (RADII[chart.kind[self.at]] << 8) - self.sunk_q8
        across = cos(self.angle)
        down = sin(self.angle)
        self.x_q8 = (chart.x[self.at] << 8) + (across * radius_q8 >> 12)
        self.y_q8 = (chart.y[self.at] << 8) + (down * radius_q8 >> 12)
        self.dx_q8 = -self.spin * down * _SPEED_Q8 >> 12
        self.dy_q8 = self.spin * across * _SPEED_Q8 >> 12
        if self.sunk_q8 > ALTITUDE_PX << 8:
            self._burn_out()
        elif self.falling() and self.clock % _WARN_EVERY_STEPS == 0:
            self.play("capture", (self.sunk_q8 >> 8) - 12)

    def falling(self) -> bool:
        return self.sunk_q8 > 0 and self.swept > TURN

    def _fly(self) -> None:
        chart = self.chart
        self.flown += 1
        self.dx_q8 += self.wind_q8
        self.x_q8 += self.dx_q8
        self.y_q8 += self.dy_q8
        x = self.x_q8 >> 8
        y = self.y_q8 >> 8
        for world in range(self.at + 1, min(self.at + 2, HOME) + 1):  # a long shot may skip one
            if chart.starred[world]:
                self._reach_for_star(world, x, y)
            across = chart.x[world] - x
            down = chart.y[world] - y
            far = isqrt(across * across + down * down)
            if far <= RADII[chart.kind[world]]:
                self._capture(world, across, down)
                return
            if self._gravity and world == self.at + 1:
                self.dx_q8 += across * _PULL_Q8 // (far * far)
                self.dy_q8 += down * _PULL_Q8 // (far * far)
        if self.flown > _FLIGHT_STEPS or not (
            0 < x < WIDTH and -_ABOVE_PX < y - chart.y[self.at] < _BELOW_PX
        ):
            self._burn_out()

    def _reach_for_star(self, world: int, x: int, y: int) -> None:
        chart = self.chart
        if abs(chart.star_x[world] - x) < _STAR_PX and abs(chart.star_y[world] - y) < _STAR_PX:
            chart.starred[world] = False
            self.earn(_STAR_POINTS, x, y)
            self.play("star")

    def _capture(self, world: int, across: int, down: int) -> None:
        speed_q8 = isqrt(self.dx_q8 * self.dx_q8 + self.dy_q8 * self.dy_q8)
        aside = self.dx_q8 * down - self.dy_q8 * across  # how far the line misses the centre, times the speed
        points = (world - self.at) ** 2
        if abs(aside) <= _BULLSEYE_PX * speed_q8:
            chain = self.link()
            points += chain
            self.bullseyes += 1
            self.mark(PERFECT)
            self.play("bullseye", 2 * chain)
        else:
            self.chain = 0
            self.mark(FAIR)
            self.play("capture")
        self.at = world
        self.spin = 1 if aside > 0 else -1
        self._enter(atan2(-down, -across))
        if world == HOME:
            points += _HOME_POINTS * self.lives
            self.win()
            self.play("home")
        self.score += points
        x = self.chart.x[world]
        x += _BESIDE_PX if x < WIDTH // 2 else -_BESIDE_PX
        self.effects.score(self.score - self._launch_score, x, self.chart.y[world] + _BESIDE_PX // 2)

    def _burn_out(self) -> None:
        self.hurt()
        self.lost = _RETURN_STEPS
        self.ready_at = self.clock + _RETURN_STEPS + _READY_STEPS
        self.effects.burst(self.x_q8 >> 8, self.y_q8 >> 8, _RED)
        self.play("lost")

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Worlds", self.at), ("Bullseyes", self.bullseyes)]
