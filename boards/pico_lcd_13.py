"""Raspberry Pi Pico with the Waveshare Pico-LCD-1.3, under MicroPython. Pins are GP numbers."""

NAME = "Pico LCD 1.3"
PANEL = (240, 240)
OFFSET = (0, 0)
ORIENTATION = 0x70

SPI = 1
SPI_HZ = 62_500_000
SCK = 10
MOSI = 11
CS = 9
DC = 8
RESET = 12
BACKLIGHT = 13

LOW_KEYS = (
    (15, "a"),
    (17, "b"),
    (19, "start"),
    (21, "select"),
    (2, "up"),
    (18, "down"),
    (16, "left"),
    (20, "right"),
)
