"""One lane: its player's aim, its score and its view of the tower."""

from array import array

from micropython import const

from tapdeck.games.stackfall.tower import LIMIT, Tower

DRIFT, HELD, STEER, OUT, WINS, OPEN, AUTO = range(7)
STATES = ("drift", "held", "steer", "out", "wins", "open", "auto")
AIMED = 1 << 27  # flags in a look
LOCKED = 1 << 28
REACH_PX = 14  # how far from the middle a piece can be aimed

_REACH = const(224)  # the same in 1/16 px
_STICK_SPEED = const(16)
_PAD_SPEED = const(6)
_LOW_PX = const(36)  # the view dives once every piece is lower in it than this
_DIVE_PX = const(10)
_CLOSE = const(9000)  # pieces this near are shown in one step; part of rules 1, like the costs in rules.py


class Lane:
    def __init__(self, tower: Tower, joined: bool) -> None:
        self.tower = tower
        self.joined = joined
        self.aim_q4 = self.drift_q4 = 0  # in 1/16 px, and in 1/16 px a step
        self.hover_y = 0
        self.changes = 0
        self.sweeps = 0
        self._next = 0
        self._way = 1
        # Each piece as shown, or 0: flags, then y and x in half pixels (9 bits each, offset by 256),
        # then the angle in 256ths of a turn.
        self.looks = array("i", bytearray(4 * (LIMIT + 1)))
        self.sweep()
        # What the captions show. They follow the lane in turns, as letters are slow to draw.
        self.caption = self.tally = 0

    def sweep(self) -> None:
        """Start again from the bare floor."""
        self.tower.clear()
        self.sweeps += 1
        self.changes += 1
        for i in range(LIMIT + 1):
            self.looks[i] = 0
        self.state = DRIFT
        self.score = 0
        self.placed = 0
        self.top_px = 0
        self.camera_px = 0
        self.marks = 0  # a bit for each placed piece that tumbled
        self.aiming = self.dropping = False
        self.inherited = False  # a newcomer waits for the last tower to be cleared away

    def show(self, index: int) -> bool:
        """Let the screen catch up with one piece. True if that changes the picture."""
        tower = self.tower
        tower.unseen &= ~(1 << index)
        x = tower.x[index] * 3 + 262656 >> 10
        y = (tower.y[index] * 3 + 262656 >> 10) - 2 * self.camera_px
        look = 0
        if 212 < y < 512 and 178 < x < 334:
            look = y << 17 | x << 8 | tower.angle[index] + 128 >> 8 & 255
            if index == tower.count and self.aiming and self.joined:
                look |= AIMED | LOCKED if self.state == HELD else AIMED
        if look == self.looks[index]:
            return False
        self.looks[index] = look
        self.changes += 1
        return True

    def catch_up(self) -> bool:
        """Show the next piece that has moved, and one more if it is close by. True if any was.

        A whole tower at once would overrun a draw. The next deal waits for this, so its pace is a rule.
        """
        tower = self.tower
        first = -1
        for _ in range(4):
            if not tower.unseen:
                break
            i = self._next
            while not tower.unseen >> i & 1:
                i = (i + self._way) % (tower.count + 1)
            if first >= 0 and abs(tower.x[i] - tower.x[first]) + abs(tower.y[i] - tower.y[first]) > _CLOSE:
                break
            self._next = (i + self._way) % (tower.count + 1)
            if self.show(i):
                if first >= 0:
                    break
                first = i
        return first >= 0

    def look_at(self, camera_px: int) -> None:
        """Move the view. The pieces follow, the leading ones first so that none overlap."""
        self._way = 1 if camera_px > self.camera_px else -1
        self._next = 0 if self._way > 0 else self.tower.count
        self.camera_px = camera_px
        self.tower.unseen = (2 << self.tower.count) - 1

    def look_down(self) -> None:
        """Follow a collapse."""
        limit = (self.camera_px + _LOW_PX) * 683
        for i in range(self.tower.count, 0, -1):
            if self.tower.y[i] > limit:
                return
        if self.camera_px:
            self.look_at(max(0, self.camera_px - _DIVE_PX))

    def hover(self) -> None:
        self.tower.hover(self.aim_px(), self.hover_y)
        self.tower.unseen |= 1 << self.tower.count

    def aim_px(self) -> int:
        return self.aim_q4 + 8 >> 4

    def steer(self, tapped: int, aim: int, push: int) -> None:
        """Move the hovering piece by one step. `aim` is 0 or 1..63, and `push` -1, 0 or 1."""
        before = self.aim_px() << 2 | self.state
        at = self.aim_q4
        if tapped:
            self.state = DRIFT if self.state == HELD else HELD
        if aim and self.state != HELD:
            self.state = STEER
            at += max(-_STICK_SPEED, min(_STICK_SPEED, (aim - 32) * 8 - at))
        elif push and not aim:
            self.state = HELD
            at += push * _PAD_SPEED
        elif self.state != HELD:
            self.state = DRIFT
            at += self.drift_q4
            if not -_REACH < at < _REACH and at * self.drift_q4 > 0:
                self.drift_q4 = -self.drift_q4
        self.aim_q4 = -_REACH if at < -_REACH else at if at < _REACH else _REACH
        if self.aim_px() << 2 | self.state != before:
            self.hover()
