"""What a screen hears from the player. The directions are those of `tapdeck.game`."""

TAP = 1  # the one button
BACK = 2  # B
SELECT = 4
START = 128
HOLD = 256  # the one button, kept down
