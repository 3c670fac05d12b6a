"""Runs the towers' physics in slices of counted work, so that no step takes too long.

Settled pieces are frozen. A landing wakes the new piece and, as one body, a part of the tower that
it might upset. Lanes take turns at ticks of 1/30 s.

The cost that each slice yields is part of rules 1, like WORK in rules.py. It is not an estimate to retune.
"""

from array import array

from micropython import const

from tapdeck.games.stackfall import balance
from tapdeck.games.stackfall.contacts import prepare, solve, touch
from tapdeck.games.stackfall.tower import FALLING, LANDED, MOVING, PAIRS, REST, SETTLED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tapdeck.games.stackfall.contacts import Row
    from tapdeck.games.stackfall.tower import Tower

_EARLY = const(290)  # contacts are made this far ahead, plus a tick's motion
_NEAR = const(18000)  # pieces with centres further apart cannot touch
_NUDGE = const(341)  # half a pixel
_WORTH_NUDGING = const(1229)
_RISKY = const(80)  # a landing wakes a group that is this close to tipping, in 1/256 cell
_TIPPING = const(4)
_SHOVE = const(1200000)
_WAKES = const(6)  # for one drop
_BREAK = const(900)  # a group comes apart at 5 degrees
_CALM = const(40)
_CALM_TICKS = const(4)
_WATCH_TICKS = const(30)  # a group that has not stirred by now need not wait for the rest
_LONGEST_TICKS = const(240)


class Physics:
    """Each job is a generator that yields the cost of its next slice, and 0 when it is done with a tower.

    They are made once and never end, because making a generator allocates.
    """

    def __init__(self, towers: "list[Tower]", mods: "tuple[str, ...]" = ()) -> None:
        self.gravity = 4772186  # 64 cells a second squared
        self.landing_speed = 11184811  # 5 cells a second
        self.grip_q8 = 179
        if "ice" in mods:
            self.grip_q8 //= 4
        if "hard drop" in mods:
            self.landing_speed *= 2
        if "moon" in mods:
            self.gravity //= 3
            self.landing_speed //= 2
        self._towers = towers
        self._tower = towers[0]
        self._turn = len(towers)
        self._since = 0  # steps since the first tower's turn
        self._rows: "list[Row]" = [[0] * 20 for _ in range(PAIRS)]
        self._keys = array("h", bytearray(2 * PAIRS))
        self._used = self._cost = 0
        self._found = [0] * 9
        self._pairs = self._meet()
        review = self._review()
        self._jobs = (None, self._aim(), None, review, self._tick(), review)  # by a tower's state
        self._job: "Iterator[int] | None" = None

    def step(self, work: int) -> int:
        """Do up to `work` units, and return how many. One drop ends the same way at any pace."""
        self._since += 1
        spent = 0
        job = self._job
        cost = self._cost
        while spent + cost <= work:
            if job:
                spent += cost
                cost = next(job)
                if not cost:
                    job = None
            elif self._turn < len(self._towers):
                self._tower = self._towers[self._turn]
                self._turn += 1
                job = self._jobs[self._tower.state]
                cost = 7 if job else 0
            elif self._since > 1:
                self._since = self._turn = 0
            else:
                break
        self._job = job
        self._cost = cost
        return spent

    def _aim(self) -> "Iterator[int]":
        """Find where a released piece lands, nudged past a ledge too small to see."""
        while True:
            tower = self._tower
            best = 1 << 20
            nudge = 0
            for shift in (0, -_NUDGE, _NUDGE):
                yield 36 + 7 * tower.count
                y = balance.landing(tower, shift)
                if y < best - _WORTH_NUDGING:
                    best = y
                    nudge = shift
            tower.x[tower.count] += nudge
            tower.landing_y = best
            tower.state = FALLING
            yield 0

    def _review(self) -> "Iterator[int]":
        """Record the new supports, and wake the highest group that may not stay on its own."""
        while True:
            tower = self._tower
            newest = 0
            if tower.state == LANDED:
                tower.moved = newest = 1 << tower.count
                tower.tried = tower.wakes = 0
            yield 10 + tower.rests_used * 3 // 2
            balance.forget(tower)
            while cost := next(self._pairs):
                yield cost
            tower.moved = newest
            tower.ticks = tower.calm = tower.impulses_used = 0
            tower.wakes += 1
            if newest:
                yield 30 + 2 * tower.count
                tower.wake(newest, tower.ground, tower.bodies[0])
                tower.bodies[0].vy = self.gravity - self.landing_speed
            for i in range(tower.count if tower.wakes <= _WAKES else 0, 0, -1):
                if (newest | tower.tried) >> i & 1:
                    continue
                group = 0
                more = 1 << i
                while more != group:
                    yield 7 + tower.rests_used // 2
                    group = more
                    more = balance.carried(tower, group)
                if group & newest == newest:
                    yield 10 + tower.rests_used // 2 + tower.count
                    margin = balance.margin(tower, group, self._found)
                    if margin < (_RISKY if newest else _TIPPING):
                        yield 36 + 5 * tower.count
                        body = tower.spare()
                        tower.wake(group & ~newest, tower.ground, body)
                        if not newest:
                            tower.tried |= 1 << i
                            if margin < 0:  # a tall group starts so slowly that it would seem at rest
                                body.vx = _SHOVE if self._found[2] > self._found[1] else -_SHOVE
                        break
            tower.state = MOVING if tower.awake else REST
            yield 0

    def _tick(self) -> "Iterator[int]":
        rows = self._rows
        while True:
            tower = self._tower
            yield 24
            # A collapse takes many steps a tick, so it is given more gravity to keep it brisk.
            size = 4 * tower.lost
            for body in tower.bodies:
                if body.members & tower.moved:
                    size += body.mass
            for body in tower.bodies:
                if body.members:
                    body.vy -= self.gravity * 2 if size > 3 else self.gravity
                    if body.mass < 3:  # a little drag makes up for the coarse tick
                        body.spin -= body.spin // 26
            while cost := next(self._pairs):
                yield cost
            used = self._used
            for i in range(used):
                yield 12
                solve(rows[i], -1)
            # The first ticks have no impulses to start from, and a lost tower needs no finesse.
            for _ in range(3 if tower.lost else max(6, min(16, 64 // (used + 1))) << (tower.ticks < 2)):
                change = 0
                for i in range(used):
                    yield 28 if rows[i][1].mass else 23
                    change |= solve(rows[i], self.grip_q8)
                if change < 16:
                    break
            yield 7 + 4 * used
            for i in range(used):
                tower.impulses[4 * i] = self._keys[i]
                tower.impulses[4 * i + 1] = rows[i][17]
                tower.impulses[4 * i + 2] = rows[i][18]
                tower.impulses[4 * i + 3] = rows[i][19]
            tower.impulses_used = 4 * used
            tower.ticks += 1
            tower.calm += 1
            still = 0
            for body in tower.bodies:
                if body.members:
                    yield 24
                    if tower.advance(body) > _CALM + (tower.ticks << 2 * tower.lost):
                        tower.calm = 0
                    elif tower.ticks > _WATCH_TICKS:
                        still |= body.members & ~tower.moved
            for i in range(1, tower.count + 1):
                if tower.awake >> i & 1:
                    yield 56 if tower.body[i].mass > 1 else 44
                    tower.follow(i)
            for body in tower.bodies:
                if body.members and body.mass > 1 and (abs(body.angle) > _BREAK or body.y < 0):
                    tower.impulses_used = 0
                    size = (body.mass + 5) // 6
                    yield 30 + 4 * tower.count
                    while tower.chip(body, size):
                        yield 30 + 4 * tower.count
            if tower.calm >= _CALM_TICKS or tower.ticks == _LONGEST_TICKS:
                still = tower.awake
            for i in range(still and tower.count, 0, -1):
                if (still & tower.awake) >> i & 1:
                    yield 10 if tower.moved >> i & 1 else 42
                    tower.freeze(i)
            if not tower.awake:
                if tower.ticks > 20:  # it went some way, so old verdicts no longer hold
                    tower.tried = 0
                tower.state = SETTLED if tower.moved and not tower.lost else REST
            yield 0

    def _meet(self) -> "Iterator[int]":
        """Yields costs while it visits the touching boxes of the tower in hand, then 0.

        In a tick they become rows for the solver. Otherwise they are recorded as supports.
        """
        while True:
            tower = self._tower
            bounds = tower.bounds
            ticking = tower.state == MOVING
            loose = tower.awake if ticking else tower.moved
            self._used = kept = 0
            for i in range(1, tower.count + 1):
                if not loose >> i & 1:
                    continue
                body = tower.body[i]
                yield 12 + (tower.count - body.mass) * 3 // 2
                others = (2 << tower.count) - 1 & ~(loose >> i << i) & ~body.members
                own = balance.TOUCHING
                if ticking:
                    own = _EARLY + (abs(body.vx) + abs(body.vy) + 2 * abs(body.spin) >> 14)
                y = tower.y[i]
                j = -1
                while others >> j + 1:
                    j += 1
                    if not (others >> j & 1 and -_NEAR < tower.y[j] - y < _NEAR):
                        continue
                    yield 19
                    other = tower.body[j]
                    margin = own
                    if other.mass:
                        margin = abs(body.vx - other.vx) + abs(body.vy - other.vy)
                        margin = _EARLY + (margin + 2 * (abs(body.spin) + abs(other.spin)) >> 14)
                    slack = -2 - (margin >> 4)
                    for pair in (0, 1, 4, 5):
                        a = i << 3 | pair & 4
                        b = j << 3 | pair << 2 & 4
                        if (
                            bounds[b + 3] - bounds[a + 2] < slack
                            or bounds[a + 3] - bounds[b + 2] < slack
                            or bounds[a + 1] - bounds[b] < slack
                            or bounds[b + 1] - bounds[a] < slack
                        ):
                            continue
                        yield 45
                        if not touch(tower, a, b, margin, self._found):
                            continue
                        yield 38
                        if not ticking:
                            balance.record(tower, i, j, self._found)
                        elif self._used < PAIRS:
                            row = self._rows[self._used]
                            prepare(row, body, other, self._found)
                            self._keys[self._used] = key = i << 8 | j << 3 | pair
                            self._used += 1
                            last = tower.impulses  # in the order in which pairs are met
                            while kept < tower.impulses_used and last[kept] < key:
                                kept += 4
                            known = kept < tower.impulses_used and last[kept] == key
                            row[17] = last[kept + 1] if known else 0
                            row[18] = last[kept + 2] if known else 0
                            row[19] = last[kept + 3] if known else 0
            yield 0
