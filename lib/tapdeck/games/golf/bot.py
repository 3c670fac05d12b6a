"""Aims over the hills, and lets go when the shot looks right, but misjudges each a little."""

from tapdeck.fixed import cos, sin
from tapdeck.game import BUTTON
from tapdeck.games.golf.links import SPAN_PX, gravity_q8
from tapdeck.games.golf.rules import AIMED, AIMING, CHARGING, FULL, TAP_STEPS, Round
from tapdeck.rng import Rng

LEAST_AIM = 90  # 50 degrees
CLEARANCE_PX = 8
RUN_ON_Q8 = 24  # a ball runs a pixel after it lands for each this much of its speed across


class Bot:
    def __init__(self, game: Round) -> None:
        self._game = game
        self._rng = Rng(game.salt)
        self._error = 0  # how much too hard this stroke will be

    def step(self) -> int:
        game = self._game
        if game.phase == AIMING:
            return BUTTON if game.aim >= FULL - game.rate or game.aim >= LEAST_AIM and self._clears() else 0
        if game.phase == AIMED:
            if game.age < TAP_STEPS + 2:
                return 0
            self._error = self._rng.between(-7, 7) + self._rng.between(-7, 7)
            return BUTTON
        return BUTTON if game.phase == CHARGING and game.power < FULL and self._falls_short() else 0

    def _clears(self) -> bool:
        """Whether the arc that ends in the cup passes over all the ground between."""
        game = self._game
        links = game.links
        far_px = abs(links.cups[game.hole] - game.lie_x)
        slope_q8 = (sin(game.angle()) << 8) // cos(game.angle())
        sag_px = (far_px * slope_q8 >> 8) + links.top(links.cups[game.hole]) - links.top(game.lie_x)
        for gone_px in range(SPAN_PX, far_px - 2 * SPAN_PX, SPAN_PX):
            up_px = (gone_px * slope_q8 >> 8) - sag_px * gone_px * gone_px // (far_px * far_px)
            clearance_px = min(gone_px // 4, CLEARANCE_PX)
            if links.top(game.lie_x) - up_px > links.top(game.lie_x + game.way * gone_px) - clearance_px:
                return False
        return sag_px > far_px // 2

    def _falls_short(self) -> bool:
        game = self._game
        cup_x = game.links.cups[game.hole]
        far_px = abs(cup_x - game.lie_x)
        power = max(game.power - self._error, 0)
        if game.putting:
            return power // 2 < far_px
        speed_q8 = game.speed_q8(power)
        dx_q8 = speed_q8 * cos(game.angle()) >> 12
        dy_q8 = speed_q8 * sin(game.angle()) >> 12
        wind_q8 = game.way * game.links.winds[game.hole]
        fall_q8 = gravity_q8(game.hole)
        rise_q8 = game.links.top(game.lie_x) - game.links.top(cup_x) << 8
        steps = dy_q8 // fall_q8  # to the top of the arc, and from there down to the green's height
        while steps * dy_q8 - fall_q8 * steps * steps // 2 > rise_q8:
            steps += 1
        carry_px = steps * dx_q8 + wind_q8 * steps * steps // 2 >> 8
        return carry_px + (dx_q8 + wind_q8 * steps) // RUN_ON_Q8 < far_px
