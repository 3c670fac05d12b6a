"""What the drivers use of `board`, whose published stub leaves out all that differs between boards."""

import busio
from busdisplay import BusDisplay

board_id: str
DISPLAY: BusDisplay

def I2C() -> busio.I2C: ...
def SPI() -> busio.SPI: ...
