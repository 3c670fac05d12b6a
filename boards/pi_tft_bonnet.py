"""Raspberry Pi with the Adafruit 1.3" TFT bonnet, through Blinka. Linux drives its chip select, CE0."""

NAME = "Pi TFT bonnet"
PANEL = (240, 240)
OFFSET = (0, 0)
ORIENTATION = 0x00

SPI_HZ = 24_000_000
DC = "D25"
RESET = "D24"
BACKLIGHT = "D26"

LOW_KEYS = (
    ("D5", "a"),
    ("D6", "b"),
    ("D4", "start"),
    ("D17", "up"),
    ("D22", "down"),
    ("D27", "left"),
    ("D23", "right"),
)
