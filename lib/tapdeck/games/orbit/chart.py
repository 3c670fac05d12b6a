"""The way home: where each world and its star lie."""

from array import array

from micropython import const

HOME = const(60)  # the last world
RADII = (22, 20, 18, 17, 16)  # of the orbit round each kind of world
ALTITUDE_PX = const(8)  # of an orbit above the ground
FIRST_Y = const(102)


class Chart:
    """A column for each fact, since 61 objects would take 4 KB more. The way leads up, to lesser y."""

    def __init__(self) -> None:
        self.x = bytearray(HOME + 1)
        self.y = array("h", range(HOME + 1))
        self.kind = bytearray(HOME + 1)
        self.starred = bytearray(HOME + 1)
        self.star_x = array("h", range(HOME + 1))
        self.star_y = array("h", range(HOME + 1))
