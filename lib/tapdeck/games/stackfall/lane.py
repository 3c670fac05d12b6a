"""One lane: its player's aim, its score and its view of the tower."""

from micropython import const

from tapdeck.games.stackfall.tower import Tower

DRIFT, HELD, STEER, OUT, WINS, OPEN, AUTO = range(7)
STATES = ("drift", "held", "steer", "out", "wins", "open", "auto")
REACH_PX = 14  # how far from the middle a piece can be aimed

_REACH = const(224)  # the same in 1/16 px
_STICK_SPEED = const(16)
_PAD_SPEED = const(6)


class Lane:
    def __init__(self, floor_cells: int, joined: bool) -> None:
        self.tower = Tower(floor_cells)
        self.joined = joined
        self.aim_q4 = self.drift_q4 = 0  # in 1/16 px, and in 1/16 px a step
        self.hover_y = 0
        self.sweep()
        # What the captions show. They follow the lane in turns, as letters are slow to draw.
        self.caption = self.tally = 0

    def sweep(self) -> None:
        """Start again from the bare floor."""
        self.tower.clear()
        self.state = DRIFT
        self.score = self.placed = self.top_px = self.camera_px = 0
        self.marks = 0  # a bit for each placed piece that tumbled
        self.dropping = False
        self.inherited = False  # a newcomer waits for the last tower to be cleared away

    def aim_px(self) -> int:
        return self.aim_q4 + 8 >> 4

    def steer(self, tapped: int, aim: int, push: int) -> None:
        """Move the hovering piece by one step. `aim` is 0 or 1..63, and `push` -1, 0 or 1."""
        before = self.aim_px()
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
        if self.aim_px() != before:
            self.tower.hover(self.aim_px(), self.hover_y)
