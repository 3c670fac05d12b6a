"""Pajenicko PicoPad."""

NAME = "PicoPad"
OFFSET = (0, 0)
NVM = "log"
CRYSTAL = True

LOW_KEYS = (
    ("SW_A", "a"),
    ("SW_B", "b"),
    ("SW_X", "start"),
    ("SW_Y", "select"),
    ("SW_UP", "up"),
    ("SW_DOWN", "down"),
    ("SW_LEFT", "left"),
    ("SW_RIGHT", "right"),
)

PWM_SPEAKER = "AUDIO"
