"""Stacker's rules. Level 0 is the plinth, and block n lands on level n."""

from micropython import const

from tapdeck.fixed import sin
from tapdeck.game import BUTTON, Game
from tapdeck.games.stacker.modes import ICE, JAM, JELLY
from tapdeck.games.stacker.slider import SKID_STEPS, Slider
from tapdeck.rng import Rng

PERFECT = const(0)  # marks
FAIR = const(1)
BAD = const(2)
WAITING = const(0)  # phases
AIMING = const(1)
SKIDDING = const(2)
ENDING = const(3)

_WIDTH_PX = const(56)
_NARROW_PX = const(36)
_PERFECT_PX = const(3)
_FIRST_SPEED_Q8 = const(320)  # 1/256 px a step
_SPEED_GAIN_Q8 = const(19)  # for each level
_JAM_GAIN_Q8 = const(8)  # gentler, so that a tower can last the minute
_TOP_SPEED_Q8 = const(1100)
_SPREAD_PERCENT = const(12)  # a block's own speed is within this of its level's
_WAIT_STEPS = const(8)
_MISS_WAIT_STEPS = const(40)
_JAM_STEPS = const(3600)
_MISS_COST_STEPS = const(180)
SWAY_STEPS = const(150)
_SWAY_PX = const(7)
_MARGIN_PX = const(20)  # widening keeps the tower this far from the screen's edges
_FIRST_RISES_PX = b"\x00\x00\x03\x09\x0f\x15"  # the camera's, by level; after these, a block each
_CAMERA_SPEED_PX = const(2)
_MAX_MARKS = const(250)
_TRACED = const(63)  # levels that fit a trace
_SCALE = b"\x00\x02\x04\x05\x07\x09\x0b\x0c\x0e\x10\x11\x13\x15\x17\x18"  # two major octaves

BLOCK_PX = const(10)
DROP_STEPS = const(600)  # a block left alone drops by itself
_WARN_STEPS = const(180)
WIDEN_STEPS = const(7)  # from a landing to the look and sound of its widening
FALL_STEPS = const(48)  # the ending: the fall, then the whole tower from afar
_END_STEPS = const(130)
LEVELS = const(127)  # a mask: `lefts` and `widths` are rings


def rise_px(level: int) -> int:
    """Where the camera comes to rest while that level is on top."""
    early = min(level, len(_FIRST_RISES_PX) - 1)
    return _FIRST_RISES_PX[early] + (level - early) * BLOCK_PX


class Tower(Game):
    def __init__(self, seed: int, mods: "tuple[str, ...]", theme: int, mode: int) -> None:
        super().__init__()
        self.theme = theme
        self.jam = mode == JAM
        self.clock_steps = _JAM_STEPS
        self.spares = 1 if "spare block" in mods else 0
        self.widen_every = 1 if "regrow" in mods else 3
        self._percent = 130 if "turbo" in mods else 100
        self._rng = Rng(seed)
        self.look = self._rng.next16()  # picks the colours
        self.width = self.full_width = _NARROW_PX if "narrow" in mods else _WIDTH_PX
        self.left = 80 - self.width // 2
        self.lefts = bytearray(LEVELS + 1)
        self.widths = bytearray(LEVELS + 1)
        self._trace = bytearray(2 + 2 * _TRACED)
        self._marks = bytearray(_MAX_MARKS)
        self.drops = 0
        self.perfects = 0
        self.streak = 0
        self.best_streak = 0
        self.slider = Slider("swing" in mods, "gusts" in mods)
        self.phase = WAITING
        self.timer = 0  # steps in this phase
        self.countdown = 0  # seconds until the block drops by itself, once that is near
        self._wait_steps = 1
        self.camera_px = 0  # how far it has risen
        # What the last drop did, `age` steps ago.
        self.age = 1000
        self.mark = FAIR
        self.missed = False
        self.cut_left = 0
        self.cut_px = 0
        self.cut_side = 0
        self.grown_px = 0
        self._kick = 0
        self._next_block()

    def step(self, keys: int) -> None:
        press = self.pressed(keys) & BUTTON
        self.age += 1
        self.timer += 1
        if self.age > 2:
            self.camera_px += min(self._camera_goal_px - self.camera_px, _CAMERA_SPEED_PX)
        if self.phase == ENDING:
            if self.timer >= _END_STEPS or self.timer >= FALL_STEPS and (press or self.score < 3):
                self.over = True
            return
        if self.phase == AIMING:
            self._aim(press)
        elif self.phase == SKIDDING:
            if self.timer == SKID_STEPS:
                self._judge()
        elif self.timer >= self._wait_steps:
            self.slider.launch(self._speed_q8, self._heading)
            self._enter(AIMING)
        if self.jam:
            self._tick()

    def block_left(self) -> int:
        centre_q8 = self.slider.centre_q8
        if self.phase == SKIDDING:
            centre_q8 += self.slider.skid_q8(self.timer)
        return centre_q8 + 128 - (self.width << 7) >> 8

    def growing_px(self) -> int:
        """The part of the top block's widening that is yet to be shown."""
        return self.grown_px if self.age < WIDEN_STEPS else 0

    def sway_px(self, age: int) -> int:
        """How far a jelly tower's top leans, `age` steps after a drop."""
        if not self._kick or age >= SWAY_STEPS:
            return 0
        return self._kick * (sin(age * 1700) * _SWAY_PX * (SWAY_STEPS - age) // SWAY_STEPS + 2048 >> 12)

    def _enter(self, phase: int) -> None:
        self.phase = phase
        self.timer = self.countdown = 0

    def _next_block(self) -> None:
        """Record the new top and draw the next block: two draws a level, whatever was played."""
        level = self.score
        self._camera_goal_px = rise_px(level)
        self.lefts[level & LEVELS] = self.left
        self.widths[level & LEVELS] = self.width
        if 0 < level <= _TRACED:
            self._trace[2 * level] = self.left
            self._trace[2 * level + 1] = self.width
        speed = min(_FIRST_SPEED_Q8 + (_JAM_GAIN_Q8 if self.jam else _SPEED_GAIN_Q8) * level, _TOP_SPEED_Q8)
        self._speed_q8 = speed * (self._percent + self._rng.between(-_SPREAD_PERCENT, _SPREAD_PERCENT)) // 100
        self._heading = 2 * self._rng.below(2) - 1

    def _aim(self, press: int) -> None:
        # A press is judged on the place that was last shown. One made while the block is still
        # coming on is a double tap, and is ignored.
        left_steps = DROP_STEPS - self.timer
        if press and self.slider.entered or not left_steps:
            if self.theme == ICE:
                self._enter(SKIDDING)
                self.play("skid")
            else:
                self._judge()
            return
        self.slider.advance()
        if left_steps <= _WARN_STEPS and left_steps % 60 == 0:
            self.countdown = left_steps // 60
            self.play("count", 13 - 2 * self.countdown)

    def _judge(self) -> None:
        offset = self.block_left() - self.left - self.sway_px(self.age - 1)
        error = abs(offset)
        self.age = 0
        self.cut_px = 0
        self.grown_px = 0
        self.cut_side = 1 if offset > 0 else -1
        self.missed = error > _PERFECT_PX and error >= self.width
        self._wait_steps = _WAIT_STEPS
        self._enter(WAITING)
        if error <= _PERFECT_PX:
            self._snap()
        elif self.missed:
            self._miss(offset)
        else:
            self._slice(offset, error)
        if self.drops < _MAX_MARKS:
            self._marks[self.drops] = self.mark
        self.drops += 1
        self._kick = self.slider.heading if self.theme == JELLY and not self.missed else 0
        if not self.missed:
            self.score += 1
            self._next_block()

    def _snap(self) -> None:
        self.mark = PERFECT
        self.perfects += 1
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        self.play("plink", _SCALE[min(self.streak, len(_SCALE)) - 1])
        self.lights = min(self.streak, 5) << 24 | (0x30FF70 if self.streak <= 5 else 0xFFC020)
        if self.streak % self.widen_every == 0:
            self.grown_px = min(max(self.width // 10, 1), self.full_width - self.width)
            self.width += self.grown_px
            left = (
                self.left - (self.grown_px + (self.score & 1)) // 2
            )  # an odd pixel goes to either side in turn
            self.left = max(_MARGIN_PX, min(left, 160 - _MARGIN_PX - self.width))

    def _slice(self, offset: int, error: int) -> None:
        self.mark = BAD if 4 * error > self.width else FAIR
        self.streak = self.lights = 0
        self.cut_px = error
        self.cut_left = self.left + (self.width if offset > 0 else offset)
        self.width -= error
        if offset > 0:
            self.left += offset
        self.play("wobble" if self.theme == JELLY else "chop", 2 - min(error // 2, 10))

    def _miss(self, offset: int) -> None:
        self.mark = BAD
        self.streak = self.lights = 0
        self.cut_px = self.width
        self.cut_left = self.left + offset
        self._wait_steps = _MISS_WAIT_STEPS
        self.play("thud")
        if self.spares:
            self.spares -= 1
        elif self.jam:
            self.clock_steps -= _MISS_COST_STEPS
        else:
            self.lights = 0x5FF2010
            self._enter(ENDING)

    def _tick(self) -> None:
        self.clock_steps = max(self.clock_steps - 1, 0)
        if not self.clock_steps:
            if self.phase != SKIDDING:  # a block dropped in time still counts
                self.play("thud", 5 if self.age else 0)
                self._enter(ENDING)
        elif self.clock_steps <= 300 and self.clock_steps % 60 == 0 and self.age:
            self.play("count", 7)

    def summary(self) -> "list[tuple[str, int]]":
        return [("Height", self.score), ("Perfect", self.perfects), ("Best streak", self.best_streak)]

    def marks(self) -> bytes:
        return bytes(self._marks[: self.drops])

    def trace(self) -> bytes:
        """The height in two bytes, then the left edge and width of each of the first 63 blocks."""
        return self.score.to_bytes(2, "big") + bytes(self._trace[2 : 2 + 2 * self.score])
