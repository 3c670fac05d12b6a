"""Gets a game's tunes ready before its run. Load it on loan."""

from micropython import const

from firmware.hardware import Hardware
from firmware.memory import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NO_TUNES = const(32)  # a bit of the settings, as in firmware/menus/settings.py
_PIECE_BYTES = const(1088)  # a piece of a note and one block more, as in tapdeck/sequencer.py


def read(hardware: Hardware, module: "Any") -> "Any":
    """The tunes and a buffer to play them in, unless they are switched off."""
    if hardware.settings & _NO_TUNES:
        return None
    piece = bytearray(_PIECE_BYTES)
    hardware.device.load_sound(piece, 8000)  # the driver takes its room now
    return load("tapdeck.notation").read(module.TUNES), piece
