"""The part of Adafruit's LIS3DH driver that the driver uses."""

from busio import I2C

class LIS3DH_I2C:
    def __init__(self, i2c: I2C, *, address: int = 0x18) -> None: ...
