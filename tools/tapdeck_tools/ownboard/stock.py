"""What CircuitPython's own build for a board has, from Adafruit's stubs."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from tapdeck_tools.ownboard.facts import file_name


@dataclass(frozen=True)
class Stock:
    id: str
    port: str  # the family of its chip: "raspberrypi", "atmel-samd", "nordic", "espressif"...
    modules: frozenset[str]
    pins: dict[str, str]  # by name in `board`, each with the chip's own name for it
    has_display: bool
    has_i2c: bool


@cache
def _stubs() -> dict[str, Path]:
    folder = Path(str(distribution("circuitpython-stubs").locate_file("board_definitions")))
    return {file_name(it.parent.name).lower(): it for it in folder.glob("*/__init__.pyi")}


def find(board_id: str) -> Stock | None:
    """None for a board that is newer than the stubs, or is none at all."""
    path = _stubs().get(file_name(board_id).lower())
    if path is None:
        return None
    stub = path.read_text("utf-8")
    head = dict(re.findall(r"(?m)^ - ([\w ]+): (.*)", stub))
    return Stock(
        id=path.parent.name,
        port=head["port"],
        modules=frozenset(head["Included modules"].split(", ")),
        pins=dict(re.findall(r"(?m)^(\w+): microcontroller\.Pin +# (\w+)", stub)),
        has_display="\nDISPLAY: displayio.Display" in stub,
        has_i2c="\ndef I2C(" in stub,
    )
