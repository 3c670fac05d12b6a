"""Plays one of three lanes with its button: it picks a place, and taps as the piece drifts past."""

from tapdeck.game import BUTTON
from tapdeck.games.stackfall.lane import DRIFT, REACH_PX
from tapdeck.games.stackfall.rules import AIMING
from tapdeck.games.stackfall.survey import Survey

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.stackfall.rules import StackFall


class LaneBot:
    """It thinks a little in each step, as it shares the step's time with the game."""

    def __init__(self, game: "StackFall", lane: int) -> None:
        self._game = game
        self._index = lane
        self._survey = Survey()
        self._target = 0

    def step(self) -> int:
        game = self._game
        lane = game.lanes[self._index]
        if game.phase != AIMING or lane.state != DRIFT:
            return 0
        if self._survey.follow(game.cycle, lane.tower) > 2 * REACH_PX:
            return BUTTON << self._index if lane.aim_px() == self._target else 0
        for _ in (0, 1):
            job = self._survey.work(lane.tower)
            if 0 <= job <= 2 * REACH_PX:
                self._consider(job - REACH_PX, (32 - job) // 2)
        return 0

    def _consider(self, aim_px: int, thinking_steps: int) -> None:
        """Keep the best place that the drift will still pass after the thinking is done."""
        lane = self._game.lanes[self._index]
        speed = abs(lane.drift_q4)
        side = lane.drift_q4 // speed
        start = lane.aim_q4 * side + speed * thinking_steps
        lap = 64 * REACH_PX
        way = min((16 * aim_px * side - start) % lap, (lap // 2 - 16 * aim_px * side - start) % lap)
        merit = self._survey.merit(self._game.shape, aim_px)
        if way // speed + thinking_steps + 4 < self._game.timer and merit > self._survey.best:
            self._survey.best = merit
            self._target = aim_px
