"""A player who knows the right moment and misses it as a person does."""

from tapdeck.game import BUTTON
from tapdeck.games.stacker.modes import ICE
from tapdeck.games.stacker.rules import AIMING, DROP_STEPS, Tower
from tapdeck.games.stacker.slider import SKID_STEPS, Slider
from tapdeck.rng import Rng

NOISE_MS = 24  # a practised player; `tapdeck tune` uses an ordinary one's 40
_HOLD_STEPS = 5


class Bot:
    """Aims for each block's first pass. Its timing error is normal, with deviation `noise_ms`."""

    def __init__(self, game: Tower, noise_ms: int = NOISE_MS, seed: int = 0) -> None:
        self._game = game
        self._noise_ms = noise_ms
        self._rng = Rng(seed ^ game.look)
        self._twin = Slider(game.slider.swing, game.slider.gusts)
        self._planned = -1  # the drop that `_press_at` is for
        self._press_at = 0
        self._hold = 0

    def step(self) -> int:
        game = self._game
        if self._hold:
            self._hold -= 1
        elif game.phase == AIMING:
            if self._planned != game.drops:
                self._planned = game.drops
                self._press_at = self._moment_q8() + self.error_q8() + 128 >> 8
            if game.timer >= self._press_at and game.slider.entered:
                self._hold = _HOLD_STEPS
        return BUTTON if self._hold else 0

    def error_q8(self) -> int:
        """One timing error in 1/256 steps. Twelve uniform draws add up to a normal one."""
        total = -6 * 1023
        for _ in range(12):
            total += self._rng.below(1024)
        return total * self._noise_ms * 3 // 200

    def _moment_q8(self) -> int:
        """When, in 1/256 steps from its launch, the block would land dead centre."""
        game = self._game
        twin = self._twin
        twin.launch(game.slider.speed_q8, game.slider.heading)
        launched_age = game.age - game.timer
        target_q8 = (game.left << 8) + (game.width << 7)
        heading = twin.heading
        short = 1
        while twin.steps < DROP_STEPS:
            before = short
            twin.advance()
            lands_q8 = twin.centre_q8 + (twin.skid_q8(SKID_STEPS) if game.theme == ICE else 0)
            short = (target_q8 + (game.sway_px(launched_age + twin.steps) << 8) - lands_q8) * heading
            if short <= 0:
                return (twin.steps << 8) + (short << 8) // (before - short)
        return 0
