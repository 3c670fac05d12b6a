"""Draws a picture with Blinka's own BusDisplay and FourWire, and prints the bytes on the wires as JSON.

Run it as a program: importing Blinka's displayio starts a thread and needs hardware modules.
"""

import json
import sys
from threading import Lock
from unittest.mock import MagicMock

wires = []
pin = MagicMock(value=False)
lock = Lock()
spi = MagicMock(try_lock=lambda: lock.acquire(blocking=False), unlock=lock.release)
spi.write = lambda data: wires.append((bool(pin.value), bytes(data).hex()))
sys.modules.update(busio=MagicMock(), digitalio=MagicMock(DigitalInOut=lambda name: pin))
sys.modules.update(microcontroller=MagicMock(), board=MagicMock())


def draw(start_up, width, height, colstart, rowstart, rotation):
    import displayio
    from busdisplay import BusDisplay
    from fourwire import FourWire

    displayio.release_displays()
    wires.clear()
    display = BusDisplay(
        FourWire(spi, command="DC"),
        bytes.fromhex(start_up),
        width=width,
        height=height,
        colstart=colstart,
        rowstart=rowstart,
        rotation=rotation,
        auto_refresh=False,
    )
    bitmap, palette = displayio.Bitmap(3, 2, 6), displayio.Palette(6)
    for index, colour in enumerate((0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0x00FFFF, 0xFFFFFF)):
        bitmap[index] = index
        palette[index] = colour
    group = displayio.Group(x=5, y=2)
    group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
    display.root_group = group
    display.refresh()
    return list(wires)


print(json.dumps([draw(*case) for case in json.loads(sys.argv[1])]))
