"""Where each hook, tower and fish of the city is."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.rng import Rng

ZONE_HOOKS = const(22)
HOOKS = const(3 * ZONE_HOOKS)
PITCH_PX = const(120)  # from hook to hook, on average
HOME_X = const(HOOKS * PITCH_PX + 70)
HOME_Y = const(68)
HARBOUR = const(1)  # after the old town, which is zone 0
DOWNTOWN = const(2)
TOWER_PX = const(16)


class City:
    def __init__(self, rng: "Rng", high_rise: bool) -> None:
        self._dice = bytes([rng.below(256) for _ in range(HOOKS + 1)])  # a hook and all about it
        self._high_rise = high_rise
        self.eaten = 0  # the hook whose fish was the last

    def hook_x(self, hook: int) -> int:
        return hook * PITCH_PX + 52 + self._dice[hook] % 17

    def hook_y(self, hook: int, clock: int) -> int:
        """The harbour's hooks are gulls, which rise and fall."""
        if hook // ZONE_HOOKS == HARBOUR:
            return 22 + abs((clock // 4 + self._dice[hook]) % 32 - 16)
        return 26 + self._dice[hook] % 7

    def tower_x(self, hook: int) -> int:
        """Its middle. Downtown it stands under the hook, and elsewhere before it."""
        return self.hook_x(hook) - (0 if hook // ZONE_HOOKS == DOWNTOWN else 62)

    def tower_y(self, hook: int) -> int:
        """Its top, or 0 if this hook has none. Towers grow through a zone."""
        zone = hook // ZONE_HOOKS
        if not 1 < hook < HOOKS or not (self._high_rise or zone and self._dice[hook] % 3):
            return 0
        return (self.hook_y(hook, 0) + 69 if zone == DOWNTOWN else 88) - hook % ZONE_HOOKS // 2

    def fish_x(self, hook: int) -> int:
        return self.hook_x(hook) - 56

    def fish_y(self, hook: int) -> int:
        """Its middle, or 0 if this hook has none."""
        return 36 + self._dice[hook] % 23 if hook > self.eaten and self._dice[hook] & 64 else 0
