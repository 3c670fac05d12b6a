"""Plays alone: it looks over the crane's next four sweeps, and taps at the best stop."""

from micropython import const

from tapdeck.game import BUTTON
from tapdeck.games.stackfall.phases import AIMING, STOPS
from tapdeck.games.stackfall.survey import Survey

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.stackfall.solo import Solo

_JOBS = const(3)  # in a step
_THINKING_STEPS = const(42)  # enough for them all
_HURRY = const(2)  # the merit that it gives up to drop one stop sooner


class SoloBot:
    """It thinks a little in each step, as it shares the step's time with the game."""

    def __init__(self, game: "Solo") -> None:
        self._game = game
        self._survey = Survey()
        self.target = 0

    def step(self) -> int:
        game = self._game
        if game.phase != AIMING:
            return 0
        if self._survey.follow(game.cycle, game.tower) >= 4 * STOPS:
            return BUTTON if game.stop == self.target and 2 * game.timer >= game.stop_steps else 0
        for _ in range(_JOBS):
            job = self._survey.work(game.tower)
            if job >= 0:
                self._consider(job + _THINKING_STEPS // game.stop_steps)
        return 0

    def _consider(self, stop: int) -> None:
        game = self._game
        merit = self._survey.merit(game.shapes[game.piece_at(stop)], game.aim_at(stop)) - _HURRY * stop
        if stop < game.stops and merit > self._survey.best:
            self._survey.best = merit
            self.target = stop
