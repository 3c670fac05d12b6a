"""Adafruit Feather ESP32-S3 Reverse TFT."""

NAME = "Feather TFT"
OFFSET = (40, 53)
CRYSTAL = True

LOW_KEYS = (("D0", "a"),)
HIGH_KEYS = (("D1", "b"), ("D2", "start"))

SWITCH_ON = ("NEOPIXEL_POWER",)
NEOPIXELS = 1
