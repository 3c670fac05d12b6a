"""Swing's rules: a row of hooks, a line that pulls only when it is taut, and the roofs below."""

from micropython import const

from tapdeck.arcade import FAIR, PERFECT, Arcade
from tapdeck.fixed import isqrt
from tapdeck.game import BUTTON
from tapdeck.games.swing.city import HOME_X, HOME_Y, HOOKS, City
from tapdeck.rng import Rng

# The cat's place is that of its paw. Speeds are in 1/256 px a step.
START_Y = const(48)
CAT_PX = const(11)  # from its paw down to its feet
_CEILING_Y = const(15)
_ROOFS_Y = const(97)
_GRAVITY_Q8 = const(16)
_MOON_GRAVITY_Q8 = const(12)
_CRUISE_Q8 = const(580)  # a taut line pushes the cat on until it is this fast
_TAILWIND_Q8 = const(70)
_PUSH_UNTIL_Q8 = const(80)
_LEAP_Q8 = const(300)
_BOUNCE_Q8 = const(640)
_SOAR_Q8 = const(50)
TUMBLE_STEPS = const(30)
_WAIT_STEPS = const(180)  # on the first roof

REACH_PX = const(72)
_REST_Q4 = const(46 << 4)  # the line reels in to this
_REEL_Q8 = const(170)
_HAUL_Q8 = const(400)
_HAUL_Y = const(84)
_SNAP_STEPS = const(170)
_FRAYED_STEPS = const(60)
_BUMP_PX = const(10)  # from a tower's middle
_FISH_PX = const(9)
_FISH_POINTS = const(3)
_HOME_POINTS = const(20)  # for each heart, up to three


class Flight(Arcade):
    lost_steps = 80
    won_steps = 150
    lost_tune = "stray"
    won_tune = "home"

    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__(9 if "nine lives" in mods else 3)
        self.tune = "prowl"
        rng = Rng(seed)
        self.salt = rng.next16()  # for the bot
        self.city = City(rng, "high rise" in mods)
        self._gravity_q8 = _MOON_GRAVITY_Q8 if "moon" in mods else _GRAVITY_Q8
        self._cruise_q8 = _CRUISE_Q8 + (_TAILWIND_Q8 if "tailwind" in mods else 0)
        self.snap_steps = _FRAYED_STEPS if "frayed" in mods else _SNAP_STEPS
        self.bullseye = "bullseye" in mods
        self.x_q8 = 0
        self.y_q8 = START_Y << 8
        self.dx_q8 = 0
        self.dy_q8 = 0
        self.perched = True
        self.hook = 0  # the one that holds the line, or else the next
        self.line_q4 = 0  # its length, or 0 in flight
        self.caught_at = 0
        self._ready = False  # a press catches one hook
        self.soaring = False
        self.fish = 0
        self.rings = 0

    def hook_x(self) -> int:
        return self.city.hook_x(self.hook)

    def hook_y(self) -> int:
        return self.city.hook_y(self.hook, self.clock)

    def ring_x(self) -> int:
        """The ring is on the cat's arc, 39 degrees past the bottom."""
        return self.hook_x() + (5 * self.line_q4 >> 7)

    def in_ring(self) -> bool:
        return abs((self.x_q8 >> 8) - self.ring_x()) <= (4 if self.bullseye else 6) and self.dx_q8 > 0

    def _range_q4(self) -> int:
        """How far the cat is from its hook."""
        across = (self.hook_x() << 4) - (self.x_q8 >> 4)
        up = (self.hook_y() << 4) - (self.y_q8 >> 4)
        return isqrt(across * across + up * up)

    def in_reach(self) -> bool:
        return self.hook < HOOKS and self._range_q4() <= REACH_PX << 4

    def progress(self) -> int:
        return 100 * self.hook // HOOKS

    def update(self, keys: int) -> None:
        self._ready = bool(keys & BUTTON and (self._ready or self.tapped & BUTTON))
        if self.perched:
            if not self._ready and self.clock < _WAIT_STEPS:
                return
            self.perched = False
            self.dx_q8 = _LEAP_Q8
        if not self.line_q4:
            self._throw()
        elif not keys & BUTTON:
            self._let_go()
        elif self.clock - self.caught_at >= self.snap_steps:
            self.line_q4 = 0
            self.play("snap")
        self._fall()
        if self.line_q4:
            self._pull()
        self._meet(self.x_q8 >> 8, self.y_q8 >> 8)

    def coast(self) -> None:
        if self.won:
            self.x_q8 += ((HOME_X << 8) - self.x_q8) // 12
            self.y_q8 += ((HOME_Y << 8) + 128 - self.y_q8) // 12
        else:
            self._fall()

    def _fall(self) -> None:
        self.dy_q8 += self._gravity_q8
        self.x_q8 += self.dx_q8
        self.y_q8 = max(self.y_q8 + self.dy_q8, _CEILING_Y << 8)

    def _throw(self) -> None:
        if self.x_q8 >> 8 > self.hook_x() + 8 and self.hook < HOOKS:
            self.hook += 1
            self.score += 1
        if self._ready and self.in_reach() and self.clock > self.hurt_at + TUMBLE_STEPS:
            self._ready = False
            self.soaring = False
            self.line_q4 = _REST_Q4
            self.caught_at = self.clock
            self.play("throw")

    def _pull(self) -> None:
        """The yarn gives a little, so the cat's speeds along it and round the hook ease to what it wants."""
        self.line_q4 = line_q4 = max(self._range_q4(), 256)
        out_x_q8 = (self.x_q8 - (self.hook_x() << 8) << 4) // line_q4
        out_y_q8 = (self.y_q8 - (self.hook_y() << 8) << 4) // line_q4
        out_q8 = self.dx_q8 * out_x_q8 + self.dy_q8 * out_y_q8 >> 8
        round_q8 = self.dx_q8 * out_y_q8 - self.dy_q8 * out_x_q8 >> 8
        reel_q8 = min(line_q4 - _REST_Q4, _HAUL_Q8 if self.y_q8 > _HAUL_Y << 8 else _REEL_Q8)
        out_q8 -= (out_q8 + reel_q8) // 3 + round_q8 * round_q8 // line_q4 // 16
        if out_x_q8 < _PUSH_UNTIL_Q8 and self.clock - self.caught_at < _FRAYED_STEPS:
            round_q8 += (self._cruise_q8 - round_q8) // 12
        self.dx_q8 = out_q8 * out_x_q8 + round_q8 * out_y_q8 >> 8
        self.dy_q8 = out_q8 * out_y_q8 - round_q8 * out_x_q8 >> 8

    def _let_go(self) -> None:
        self.soaring = self.in_ring()
        self.line_q4 = 0
        self.dx_q8 = max(self.dx_q8, _LEAP_Q8 // 2)
        self.mark(PERFECT if self.soaring else FAIR)
        if self.soaring:
            self.rings += 1
            self.dx_q8 += _SOAR_Q8
            self.dy_q8 -= _SOAR_Q8
            chain = self.link()
            self.earn(chain + (3 if self.bullseye else 1), (self.x_q8 >> 8) - 4, (self.y_q8 >> 8) + 16)
            self.play("soar", 2 * chain)
        else:
            self.chain = 0
            self.play("fly")

    def _meet(self, x: int, y: int) -> None:
        hook = self.hook
        city = self.city
        fish_y = city.fish_y(hook)
        if fish_y and abs(x - city.fish_x(hook)) < _FISH_PX and abs(y + CAT_PX // 2 - fish_y) < _FISH_PX:
            city.eaten = hook
            self.fish += 1
            self.earn(_FISH_POINTS, x - 12, y + 16)
            self.play("fish")
        if x > HOME_X - 50:
            self.line_q4 = 0
            self.earn(_HOME_POINTS * min(self.lives, 3), HOME_X + 24, HOME_Y)
            self.win()
        elif y > _ROOFS_Y or abs(x - city.tower_x(hook)) < _BUMP_PX and 0 < city.tower_y(hook) < y + 9:
            self._crash()

    def _crash(self) -> None:
        if self.hurt():
            self.play("yowl")
        self.line_q4 = 0
        self.soaring = False
        self._ready = True
        if self.x_q8 >> 8 > self.hook_x() - 40 and self.hook < HOOKS:
            self.hook += 1
        self.dx_q8 = ((self.hook_x() - 40 << 8) - self.x_q8) // 48 if self.lives else 0
        self.dy_q8 = -_BOUNCE_Q8 if self.lives else -_LEAP_Q8

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Rings", self.rings), ("Fish", self.fish)]
