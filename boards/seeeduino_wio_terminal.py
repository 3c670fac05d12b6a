"""Seeed Wio Terminal. It is silent: its buzzer is on no DAC, and a SAMD51 has no audiopwmio."""

NAME = "Wio Terminal"
OFFSET = (0, 0)
CRYSTAL = True

LOW_KEYS = (
    ("BUTTON_1", "a"),
    ("BUTTON_2", "b"),
    ("BUTTON_3", "start"),
    ("SWITCH_PRESS", "select"),
    ("SWITCH_UP", "up"),
    ("SWITCH_DOWN", "down"),
    ("SWITCH_LEFT", "left"),
    ("SWITCH_RIGHT", "right"),
)
