"""The driver for a Raspberry Pi under Linux, through Adafruit Blinka."""
