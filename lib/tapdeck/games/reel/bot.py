"""Casts at the biggest fish, strikes after a moment, and steers the tension a little late."""

from tapdeck.game import BUTTON
from tapdeck.games.reel.fight import GOLD_TOP
from tapdeck.games.reel.rules import AIMING, BITING, FIGHTING, SIZES, Trip
from tapdeck.rng import Rng

LOOK_STEPS = 40  # at the water, before a cast
STRIKE_STEPS = 15
PRESS_STEPS = 7  # the least for which it holds the button, or leaves it


class Bot:
    def __init__(self, game: Trip) -> None:
        self._game = game
        self._rng = Rng(game.salt)
        self._keys = 0
        self._moves_at = 0

    def step(self) -> int:
        game = self._game
        if game.phase == AIMING:
            return BUTTON if game.age > LOOK_STEPS and abs(game.hook_x - game.fish_x(SIZES - 1)) < 3 else 0
        if game.phase == BITING:
            return BUTTON if game.age >= STRIKE_STEPS else 0
        if game.phase != FIGHTING:
            return 0
        fight = game.fight
        wanted = BUTTON if fight.tension < (fight.gold_bottom + GOLD_TOP) // 2 - 110 * fight.warning() else 0
        if wanted != self._keys and game.clock >= self._moves_at:
            self._keys = wanted
            self._moves_at = game.clock + PRESS_STEPS + self._rng.below(5)
        return self._keys
