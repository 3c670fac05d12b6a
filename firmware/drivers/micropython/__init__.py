"""The driver for a Raspberry Pi Pico under MicroPython."""
