"""Adafruit PyBadge. The PyBadge LC and the EdgeBadge report the same id."""

NAME = "PyBadge"
OFFSET = (0, 0)

SHIFT_REGISTER = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
SHIFTED_KEYS = ("b", "a", "start", "select", "right", "down", "up", "left")
TILT = 1

AMPLIFIER = "SPEAKER_ENABLE"
DAC_SPEAKER = "SPEAKER"
NEOPIXELS = 5
