"""Orbit's rules: the worlds, and the comet that circles and flies between them."""

from micropython import const

from tapdeck.fixed import atan2, cos, isqrt, sin
from tapdeck.game import Game
from tapdeck.rng import Rng

HOME = const(60)  # the last world
RADII = (22, 20, 18, 17, 16)  # of the orbit round each kind of world, which is 8 px smaller
_SPEED_Q8 = const(640)
_FLIGHT_STEPS = const(60)
_RETURN_STEPS = const(45)  # from a loss to the next comet
_READY_STEPS = const(20)  # a new comet ignores the button, so a stray tap cannot waste it
_START = const(49152)  # the angle at which a comet appears: the top
_BULLSEYE_PX = const(5)
REST_Y = const(102)  # where the camera holds the comet's world


class Voyage(Game):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__()
        rng = Rng(seed)
        self.mods = mods
        self.wind_q8 = rng.below(2) * 18 - 9 if "solar wind" in mods else 0
        self.worlds = [(80, REST_Y, 1, 0, 0)]  # x, y, kind, and where its star is
        self.stars = bytearray(HOME + 1)
        for i in range(1, HOME + 1):
            self._add_world(rng, i)
        self.grades = bytearray(HOME + 3)
        self.takings = bytearray(HOME)  # the worlds whose stars were taken, in order
        self.trail = [0] * 16
        self.comets, self.lowest = 3, 0
        self.spin = rng.below(2) * 2 - 1
        self.at = self.clock = self.ending = self.camera = self.chain = self.bullseyes = self.graded = 0
        self.x_q8 = self.y_q8 = self.dx_q8 = self.dy_q8 = self.flown = self.lost = self.rate = self.taken = 0
        self.burst_at = self.pan_at = -99
        self.ready_at = _READY_STEPS
        self._enter(_START)

    def _add_world(self, rng: Rng, i: int) -> None:
        x, y, before, _, _ = self.worlds[-1]
        across = rng.between(26, 54 + i // 5)
        if not 25 < x + across < 135 or 25 < x - across and rng.below(2):
            across = max(-across, 25 - x)
        up = rng.between(max(42, 70 - abs(across) // 2), 64 if abs(across) > 20 else 70)
        kind = min(4, rng.below(3) + i // 16)
        kind = 0 if i == HOME else kind - 1 if kind == before > 0 else kind + (kind == before)
        # A star lies just outside the orbit and off the centre line: a prize for a bolder shot.
        angle = atan2(up, -across) + rng.below(2) * 9000 - 4500
        out = RADII[kind] + 5
        x += across
        y -= up
        self.worlds.append((x, y, kind, x + (cos(angle) * out >> 12), y + (sin(angle) * out >> 12)))
        self.stars[i] = i % 4 == 3 or "star shower" in self.mods

    def _enter(self, angle: int) -> None:
        mods = self.mods
        self.angle = angle
        self.flown = self.swept = 0
        self.rate = 420 + 10 * self.at + (110 if "fast spin" in mods else -90 if "slow spin" in mods else 0)
        self._circle()

    def _circle(self) -> None:
        """Go round. The orbit sinks to the ground, but it always lasts for a turn and a half."""
        x, y, kind, _, _ = self.worlds[self.at]
        self.swept += self.rate
        self.angle = self.angle + self.spin * self.rate & 65535
        sunk = self.swept // 50 if "decay" in self.mods else max(0, self.swept - 120000 >> 5)
        self.sunk_q8 = sunk
        radius = (RADII[kind] << 8) - sunk
        across = cos(self.angle)
        down = sin(self.angle)
        self.x_q8 = (x << 8) + (across * radius >> 12)
        self.y_q8 = (y << 8) + (down * radius >> 12)
        self.dx_q8 = -self.spin * down * _SPEED_Q8 >> 12
        self.dy_q8 = self.spin * across * _SPEED_Q8 >> 12
        if sunk > 2048:
            self._lose()
        elif sunk and self.swept > 65536 and self.clock % 20 == 0:
            self.play("capture", (sunk >> 8) - 12)

    def step(self, keys: int) -> None:
        self.clock += 1
        tap = self.pressed(keys)
        if self.clock > self.pan_at:  # the camera waits out a capture: no frame has time for both
            self.camera -= min(self.camera - self.worlds[self.at][1] + REST_Y + 3 >> 2, 3)
            self.lowest += self.worlds[self.lowest][1] > self.camera + 160  # the first world in view
        self.trail[self.clock & 7] = self.x_q8 >> 8
        self.trail[8 + (self.clock & 7)] = self.y_q8 >> 8
        if self.lost:
            self.lost -= 1
            if not self.lost and self.comets:
                self._enter(_START)
        elif self.flown:
            self._fly()
        elif self.ending:
            self.swept = 0
            self._circle()
        elif tap and self.clock > self.ready_at:
            self.play("launch")
            self._fly()
        else:
            self._circle()
        self.over = 0 < self.ending < self.clock
        self.lights = self.comets << 24 | (0x400000 if self.lost else 0x302000 if self.chain else 0x001830)

    def _fly(self) -> None:
        self.flown += 1
        self.dx_q8 += self.wind_q8
        self.x_q8 += self.dx_q8
        self.y_q8 += self.dy_q8
        x = self.x_q8 >> 8
        y = self.y_q8 >> 8
        for i in range(self.at + 1, min(self.at + 2, HOME) + 1):  # a long shot may skip a world
            across, down, kind, star_x, star_y = self.worlds[i]
            if self.stars[i] and abs(star_x - x) < 6 and abs(star_y - y) < 6:
                self.stars[i] = 0
                self.takings[self.taken] = i
                self.taken += 1
                self.score += 5
                self.play("star")
            across -= x
            down -= y
            far = isqrt(across * across + down * down)
            if far < RADII[kind] + 18:
                self.pan_at = self.clock + 9
            if far <= RADII[kind]:
                self._capture(i, across, down)
                return
            if i == self.at + 1 and "gravity" in self.mods:
                self.dx_q8 += across * 500 // (far * far)
                self.dy_q8 += down * 500 // (far * far)
        if self.flown > _FLIGHT_STEPS or not 0 < x < 160 or not -90 < y - self.worlds[self.at][1] < 32:
            self._lose()

    def _capture(self, i: int, across: int, down: int) -> None:
        speed = isqrt(self.dx_q8 * self.dx_q8 + self.dy_q8 * self.dy_q8)
        aside = self.dx_q8 * down - self.dy_q8 * across
        true = abs(aside) <= _BULLSEYE_PX * speed
        self._grade(0 if true else 1)
        self.bullseyes += true
        self.score += (i - self.at) ** 2 + self.chain
        self.play("bullseye" if true else "capture", 2 * self.chain)
        self.at = i
        self.spin = 1 if aside > 0 else -1
        self._enter(atan2(-down, -across))
        if i == HOME:
            self.score += 20 * self.comets
            self.ending = self.clock + 120
            self.won = True
            self.play("bullseye", 12)

    def _lose(self) -> None:
        self._grade(2)
        self.comets -= 1
        self.lost = _RETURN_STEPS
        self.ready_at = self.clock + _RETURN_STEPS + _READY_STEPS
        self.play("lost")
        if not self.comets:
            self.lost += 9
            self.ending = self.clock + _RETURN_STEPS

    def _grade(self, grade: int) -> None:
        self.grades[self.graded] = grade
        self.graded += 1
        self.chain = 0 if grade else min(self.chain + 1, 5)
        if grade != 1:
            self.burst_at = self.clock

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Worlds", self.at), ("Bullseyes", self.bullseyes)]

    def marks(self) -> bytes:
        return bytes(self.grades[: self.graded])
