"""Reel's rules: cast over a fish, strike when it bites, and bring it in."""

from micropython import const

from tapdeck.arcade import FAIR, PERFECT, Arcade
from tapdeck.game import BUTTON
from tapdeck.games.reel.fight import GOLD_TOP, SNAP, Fight
from tapdeck.rng import Rng

AIMING = const(0)  # phases
SINKING = const(1)
NIBBLING = const(2)
BITING = const(3)
FIGHTING = const(4)
LANDED = const(5)
TOO_SOON = const(6)  # this and those after it are ways to lose a fish
TOO_LATE = const(7)
SLACK = const(8)
SNAPPED = const(9)

CATCHES = const(9)
WATER_CATCHES = const(3)  # in the pond, then at sea, then under the ice
SIZES = const(3)
MONSTER = const(3)  # the size of the last fish
SURFACE_Y = const(50)
DEPTHS_Y = (64, 82, 100, 94)  # by size
_REACH_PX = (8, 9, 9, 99)  # a fish takes a hook that sinks this near its middle
_NEAREST_X = const(58)
_SWEEP_PX = const(84)
_COLUMN_PX = const(28)  # from one fish to the next
_SWAY_PX = const(6)

CAST_STEPS = const(20)
_PATIENCE_STEPS = const(360)  # after which the otter casts by itself
_DEAF_STEPS = const(12)  # at the start of a cast, so that the last fight's presses are not taken for one
_NIBBLE_STEPS = const(36)
TWITCH_STEPS = const(8)
_BITE_STEPS = const(34)
_SHY_BITE_STEPS = const(27)
_CREAK_STEPS = const(5)
_SHOW_STEPS = const(80)

_POINTS = (3, 6, 10, 20)  # by size, times the number of the water and the worth
_CHAIN_POINTS = const(5)
_FINISH_POINTS = const(20)  # for each heart, up to three


class Trip(Arcade):
    grace_steps = 0
    shake_px = 0
    lost_steps = 90
    won_steps = 180
    lost_tune = "gone"
    won_tune = "haul"

    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__(5 if "spare bait" in mods else 3)
        self._rng = Rng(seed)
        self.salt = self._rng.next16()  # for the bot
        self.fight = Fight(Rng(self._rng.next16()), mods)
        self._shy = "shy" in mods
        self._worth = 3 if "big game" in mods else 2
        self.caught = 0
        self.big_ones = 0
        self.size = 0  # of the fish that has the hook
        self.hook_x = _NEAREST_X
        self.hook_y = SURFACE_Y
        self._columns = bytearray(range(SIZES))
        self._bait()

    def progress(self) -> int:
        return 100 * self.caught // CATCHES

    def fish_x(self, size: int) -> int:
        """Its middle. Each holds its own place in the current."""
        sway_px = abs((self.clock // 10 + 7 * size) % (4 * _SWAY_PX) - 2 * _SWAY_PX)
        return _NEAREST_X + _SWAY_PX + self._columns[size % SIZES] * _COLUMN_PX + sway_px

    def _enter(self, phase: int) -> None:
        self.phase = phase
        self.age = 0
        self.tune = "tug" if phase == FIGHTING else "ripples"

    def _bait(self) -> None:
        self.water = self.caught // WATER_CATCHES
        self.last_cast = self.caught == CATCHES - 1  # only the monster is left
        self._rng.shuffle(self._columns)
        self._nibbles = self._rng.below(2 + self.water) + self._shy
        self._enter(AIMING)

    def update(self, keys: int) -> None:
        self.age += 1
        if self.phase == AIMING:
            self._aim()
        elif self.phase == SINKING:
            self._sink()
        elif self.phase <= BITING:
            self._watch()
        elif self.phase == FIGHTING:
            self._play(self.fight, keys & BUTTON)
        elif self.age == _SHOW_STEPS:
            self._bait()

    def _aim(self) -> None:
        self.hook_x = _NEAREST_X + _SWEEP_PX - abs(3 * self.age // 2 % (2 * _SWEEP_PX) - _SWEEP_PX)
        self.hook_y = SURFACE_Y
        if self.tapped and self.age > _DEAF_STEPS or self.age > _PATIENCE_STEPS:
            self._enter(SINKING)
            self.play("cast")

    def _sink(self) -> None:
        """If the hook passes them all, the smallest comes down for it."""
        if self.age == CAST_STEPS:
            self.play("plip", -5)
        self.hook_y += self.age > CAST_STEPS
        for size in range(MONSTER if self.last_cast else 0, SIZES + self.last_cast):
            if self.hook_y == DEPTHS_Y[size] and abs(self.hook_x - self.fish_x(size)) <= _REACH_PX[size]:
                self._tempt(size)
        if self.hook_y > DEPTHS_Y[SIZES - 1]:
            self._tempt(0)

    def _tempt(self, size: int) -> None:
        self.size = size
        self.from_x = self.fish_x(size)
        self._enter(NIBBLING)

    def nibbling(self) -> bool:
        return self.age >= _NIBBLE_STEPS and self.age % _NIBBLE_STEPS < TWITCH_STEPS

    def _watch(self) -> None:
        if self.phase == BITING:
            if self.tapped:
                self.fight.start(self.water, self.size)
                self._enter(FIGHTING)
            elif self.age > (_SHY_BITE_STEPS if self._shy else _BITE_STEPS):
                self._lose_fish(TOO_LATE)
        elif self.tapped:
            self._lose_fish(TOO_SOON)
        elif self.age == _NIBBLE_STEPS * (self._nibbles + 1):
            self._enter(BITING)
            self.play("bite")
        elif self.age % _NIBBLE_STEPS == 0:
            self.play("plip")

    def _play(self, fight: Fight, reeling: int) -> None:
        fight.step(reeling)
        if fight.tension >= SNAP:
            self._lose_fish(SNAPPED)
        elif fight.tension <= 0:
            self._lose_fish(SLACK)
        elif fight.line <= 0:
            self._land(fight)
        elif fight.tension > GOLD_TOP and self.age % _CREAK_STEPS == 0:
            self.play("creak", (fight.tension - GOLD_TOP) // 12)

    def _land(self, fight: Fight) -> None:
        """A fish pays up to double, by the share of its fight that was in the gold."""
        clean = 3 * fight.gold_steps >= 2 * fight.steps
        self.chain = self.chain if clean else 0
        chain = self.link() if clean else 0
        points = _POINTS[self.size] * (self.water + 1) * self._worth
        self.earn(points + points * fight.gold_steps // fight.steps + _CHAIN_POINTS * chain, 66, 36)
        self.mark(PERFECT if clean else FAIR)
        self.caught += 1
        self.big_ones += self.size >= SIZES - 1
        self._enter(LANDED)
        self.play("catch", 2 * chain)
        if self.caught == CATCHES:
            self.score += _FINISH_POINTS * min(self.lives, 3)
            self.win()

    def _lose_fish(self, how: int) -> None:
        self._enter(how)
        self.hurt()
        self.play("snap", 0 if how == SNAPPED else -9)

    def coast(self) -> None:
        self.age += 1

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Fish", self.caught), ("Big ones", self.big_ones)]
