"""The part of Adafruit's DS3231 driver that the driver uses."""

from time import struct_time

from busio import I2C

class DS3231:
    datetime: struct_time
    def __init__(self, i2c: I2C) -> None: ...
