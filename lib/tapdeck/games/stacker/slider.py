"""The moving block's path. It depends on the seed, the mods and time, never on the player."""

from micropython import const

from tapdeck.fixed import sin

_MIDDLE_Q8 = const(80 << 8)
_ENTER_Q8 = const(112 << 8)  # from the middle: the widest block starts just off the screen
_TURN_Q8 = const(64 << 8)
SKID_STEPS = const(12)


class Slider:
    """`centre_q8` is in 1/256 px; `heading` is 1 for rightward and -1 for leftward."""

    def __init__(self, swing: bool, gusts: bool) -> None:
        self.swing = swing
        self.gusts = gusts
        self.launch(0, 1)

    def launch(self, speed_q8: int, heading: int) -> None:
        self.speed_q8 = speed_q8
        self.pace_q8 = speed_q8  # the speed of the last step, after swing or gusts
        self.heading = heading
        self.centre_q8 = _MIDDLE_Q8 - heading * _ENTER_Q8
        self.steps = 0
        self.entered = False

    def advance(self) -> None:
        self.steps += 1
        pace = self.speed_q8
        ahead = (self.centre_q8 - _MIDDLE_Q8) * self.heading
        if self.swing and self.entered:
            pace = pace * (320 - (ahead * ahead >> 20) * 7 // 8) >> 8
        elif self.gusts:
            pace += pace * sin(self.steps * 1100 + self.speed_q8 * 997) >> 13
        self.pace_q8 = pace
        ahead += pace
        if ahead > _TURN_Q8:
            ahead -= 2 * _TURN_Q8
            self.heading = -self.heading
        if ahead >= -_TURN_Q8:
            self.entered = True
        self.centre_q8 = _MIDDLE_Q8 + ahead * self.heading

    def skid_q8(self, steps: int) -> int:
        """How far a block dropped now has slid on ice after `steps`, slowing evenly to a stop."""
        return self.heading * (self.pace_q8 * steps * (2 * SKID_STEPS - steps) // (2 * SKID_STEPS))
