"""Starts a panel that was wired by hand, so that it serves as a built-in display does."""

import board
from busdisplay import BusDisplay
from busio import SPI
from displayio import release_displays
from fourwire import FourWire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.protocols import Facts

# What the usual module with each controller needs, lying on its side.
USUAL: "dict[str, Facts]" = {
    "ST7735": {"PANEL": (160, 128), "ORIENTATION": 0xA0, "INVERTED": False},
    "ST7789": {"PANEL": (320, 240), "ORIENTATION": 0x60, "INVERTED": True},
    "ILI9341": {"PANEL": (320, 240), "ORIENTATION": 0xE8, "INVERTED": False},
}


def start(facts: "Facts") -> BusDisplay:
    """Also fills in the facts that the file leaves out."""
    for name, value in USUAL[facts["CONTROLLER"]].items():
        facts.setdefault(name, value)
    left, top = facts.setdefault("OFFSET", (0, 0))
    width, height = facts["PANEL"]
    if "BACKLIGHT" in facts:  # displayio would dim it with a timer, which the speaker may need
        facts["SWITCH_ON"] = tuple(facts.get("SWITCH_ON", ())) + (facts["BACKLIGHT"],)

    release_displays()  # a display outlasts a restart, and keeps its pins
    mode = facts.get("SPI_MODE", 0)
    bus = FourWire(
        SPI(getattr(board, facts["SCK"]), getattr(board, facts["MOSI"])),
        command=getattr(board, facts["DC"]),
        chip_select=getattr(board, facts["CS"]),
        reset=getattr(board, facts["RESET"]) if "RESET" in facts else None,
        baudrate=facts.get("SPI_HZ", 24_000_000),
        polarity=mode >> 1,
        phase=mode & 1,
    )
    return BusDisplay(
        bus, _commands(facts), width=width, height=height, colstart=left, rowstart=top, auto_refresh=False
    )


def _commands(facts: "Facts") -> bytes:
    """All three controllers take these. Each is a code and a count of bytes, or 0x80 and a wait in ms."""
    reset = bytes((0x01, 0x80, 150))
    wake = bytes((0x11, 0x80, 120))
    turn = bytes((0x36, 1, facts["ORIENTATION"]))
    sixteen_bits = bytes((0x3A, 1, 0x55))
    invert = bytes((0x21 if facts["INVERTED"] else 0x20, 0))
    switch_on = bytes((0x29, 0))
    return reset + wake + turn + sixteen_bits + invert + switch_on
