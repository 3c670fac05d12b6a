"""Remix's rules. All timing is in pixels of track, so what is fair at one pace is fair at every pace."""

from micropython import const

from tapdeck.arcade import FAIR, PERFECT, Arcade
from tapdeck.games.remix.parts import DARE, FIRE, FLAGS, FLIP, FUEL, JUMP, SHIELD, Parts
from tapdeck.games.remix.track import FINISH_LANE, FLAG, HAZARD, HEART, PAD_DOWN, PAD_UP, PRIZE, Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.pool import Thing

COURSE_STEPS = const(5400)
_PACE_Q8 = const(330)  # at the start, in 1/256 px a step. It gains 1 every 8 steps
_TURBO_PACE_Q8 = const(500)
_EASY_PACE_Q8 = const(240)
_TOP_PACE_Q8 = const(880)
_SURGE_STEPS = const(300)
_SURGE_EBB_Q8 = const(130)
_SIGHT_PX = const(130)
_BEHIND_PX = const(-40)
_GLIDE_PX = const(9)  # a step, toward the hero's lane

WINDOW_PX = const(28)  # how far ahead of a hazard a jump or a shot works
_RELOAD_PX = const(12)
JAM_PX = const(48)
HEAT_PX = const(80)  # a shield overheats at this; it warms twice as fast as it cools
_DARE_PX = const(17)
_TOUCH_PX = const(8)
_TANK_PX = const(640)
_SPARE_FUEL_PX = const(30)  # a can holds this more than it takes to reach the next

_SOUNDS = ("hop", "flip", "jump", "zap", "shield")  # by action
_MOST_HEARTS = const(4)
_FLAG_POINTS = const(4)  # times the chain
_FINISH_POINTS = const(20)  # for each heart


class Course(Arcade):
    def __init__(self, seed: int, mods: "tuple[str, ...]") -> None:
        super().__init__(2 if "fragile" in mods else 3)
        self.parts = Parts(seed)
        self.track = Track(seed, self.parts, mods)
        self._first_pace_q8 = _EASY_PACE_Q8 if "easy pace" in mods else _PACE_Q8
        if "turbo" in mods:
            self._first_pace_q8 = _TURBO_PACE_Q8
        self._surges = "surges" in mods
        self.lane_px = 34 - 4 * self.parts.lanes
        self.jump_px = 2 * self.track.reach_px + WINDOW_PX + 3
        self.pace_q8 = 0
        self._run_q8 = 0
        self.x = 0
        self.y = 0  # glides after the lane
        self.lane = 0
        self.busy_px = 0  # left of a jump or a jam, or the shield's heat
        self.guarded = False
        self.fuel_px = _TANK_PX
        self._dared_x = 0  # the last hazard that was dared
        self.smashed_at = -COURSE_STEPS
        self.smashed_x = 0

    def progress(self) -> int:
        return 100 * self.fuel_px // _TANK_PX if self.parts.goal == FUEL else 100 * self.clock // COURSE_STEPS

    def threat(self) -> "Thing | None":
        """The nearest hazard ahead in the hero's lane."""
        near = None
        for thing in self.track.pool.things:
            if thing.alive and thing.kind == HAZARD and thing.y == self.lane and thing.x > self.x:
                near = near if near and near.x < thing.x else thing
        return near

    def update(self, keys: int) -> None:
        action = self.parts.action
        moved_px = self._run()
        if self.track.laid_px < self.x + _SIGHT_PX:
            self.track.lay(self.clock > COURSE_STEPS)
        if self.tapped and (action == SHIELD or not self.busy_px):
            self._act(action)
        raised = keys > 0 and action == SHIELD
        self.busy_px = max(0, min(self.busy_px + (2 * moved_px if raised else -moved_px), HEAT_PX))
        self.guarded = 0 < self.busy_px < HEAT_PX and (raised or action == JUMP)
        glide_px = 2 * moved_px if action == FLIP else _GLIDE_PX
        self.y += max(-glide_px, min(self.lane * self.lane_px - self.y, glide_px))
        for thing in self.track.pool.things:
            if thing.alive:
                self._meet(thing)
        if self.parts.goal == FUEL:
            self.fuel_px -= moved_px
            if self.fuel_px < 0:
                self.fuel_px = _TANK_PX
                self._hit()

    def _run(self) -> int:
        """Returns how far the hero went."""
        pace_q8 = self._first_pace_q8 + self.clock // 8
        if self._surges:
            pace_q8 += 2 * abs(self.clock % _SURGE_STEPS - _SURGE_STEPS // 2) - _SURGE_EBB_Q8
        self.pace_q8 = min(pace_q8, _TOP_PACE_Q8, 8 * self.clock)
        self._run_q8 += self.pace_q8
        before = self.x
        self.x = self._run_q8 >> 8
        return self.x - before

    def _act(self, action: int) -> None:
        self.play(_SOUNDS[action])
        threat = self.threat()
        room_px = threat.x - self.x - self.track.reach_px if threat else WINDOW_PX
        if action == JUMP:
            self.busy_px = self.jump_px
        elif action == FIRE and threat and room_px < WINDOW_PX:
            self.busy_px = _RELOAD_PX
            self._smash(threat)
        elif action == FIRE:
            self.busy_px = JAM_PX
        if threat and self.parts.goal == DARE and threat.x > self._dared_x:
            self._dared_x = threat.x
            if room_px < _DARE_PX:
                self._reward()
            else:
                self._miss()
        self.lane = self.parts.lane_after(self.lane)

    def _meet(self, thing: "Thing") -> None:
        ahead_px = thing.x - self.x
        lane = self.y * 2 // self.lane_px + 1 >> 1 if self.parts.action == FLIP else self.lane
        if ahead_px < _BEHIND_PX:
            thing.alive = False
            self.score += thing.kind == HAZARD
            if thing.kind == PRIZE:
                self._miss()
        elif thing.kind == HAZARD:
            if thing.y == lane and abs(ahead_px) < self.track.reach_px:
                if not self.guarded:
                    thing.alive = False
                    self._hit()
                elif self.parts.action == SHIELD:
                    self._smash(thing)
        elif abs(ahead_px) < _TOUCH_PX:
            if FLAG <= thing.kind <= PAD_DOWN or thing.y == lane and not self.guarded:
                self._take(thing)

    def _take(self, thing: "Thing") -> None:
        thing.alive = False
        if thing.kind == HEART:
            self.lives = min(self.lives + 1, _MOST_HEARTS)
            self.play("gem", 12)
        elif thing.kind >= PAD_UP:
            self.lane += 1 if thing.kind == PAD_DOWN else -1
            self.play("hop", 7)
        else:
            self.fuel_px = min(self.fuel_px + 2 * self.track.gap_px + _SPARE_FUEL_PX, _TANK_PX)
            self._reward()
            if thing.y == FINISH_LANE:
                self.score += _FINISH_POINTS * self.lives
                self.win()
                self.play("fanfare")

    def _smash(self, thing: "Thing") -> None:
        thing.alive = False
        self.score += 1
        self.smashed_at = self.clock
        self.smashed_x = thing.x
        self.play("boom")

    def _reward(self) -> None:
        chain = self.link()
        self.mark(PERFECT)
        self.earn(chain * (_FLAG_POINTS if self.parts.goal == FLAGS else 1), self.x + 30, self.y - 8)
        self.play("gem", 2 * chain - 2)

    def _miss(self) -> None:
        self.chain = 0
        self.mark(FAIR)

    def _hit(self) -> None:
        if self.hurt():
            self.play("hurt", 0 if self.lives else -7)

    def summary(self) -> "list[tuple[str, int]]":
        return [("Score", self.score), ("Best chain", self.best_chain), ("Metres", self.x // 10)]
