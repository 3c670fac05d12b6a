"""Adafruit CLUE."""

NAME = "CLUE"
OFFSET = (80, 0)
NVM = "pages"

LOW_KEYS = (("BUTTON_A", "a"), ("BUTTON_B", "b"))

PWM_SPEAKER = "SPEAKER"
NEOPIXELS = 1
