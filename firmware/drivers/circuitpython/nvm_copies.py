"""Copies of the save in `nvm`, placed in the way that is safest for the chip."""

from microcontroller import nvm
from micropython import const

from firmware.drivers.save_copies import EXTRA, HEAD, NOTHING, check, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from nvm import ByteArray

    from firmware.drivers.save_copies import Copy

_STEP = const(64)  # every copy starts at a multiple of this
_PAGE = const(4096)
_GLANCE = const(256)  # bytes searched at once: an ESP32 fetches all of its nvm for every read


def _read(memory: "ByteArray", at: int) -> "Copy":
    return check(lambda start, end: memory[at + start : at + end], at)


def newest_in_nvm() -> "Copy":
    best: "Copy" = NOTHING
    if nvm is not None:
        for start in range(0, len(nvm), _GLANCE):
            part = nvm[start : start + _GLANCE]
            for at in range(0, len(part), _STEP):
                if part[at] == 84:  # the T of the mark
                    best = max(best, _read(nvm, start + at))
    return best


def nvm_record(copy: "Copy") -> bytes:
    assert nvm is not None
    return bytes(nvm[copy[1] + HEAD : copy[1] + HEAD + copy[2]])


def write_nvm(kind: str, serial: int, parts: "Sequence[bytes]") -> bool:
    """Spare the newest copy if the chip can. `kind` is the board's NVM fact."""
    data = wrap(serial, parts)
    if nvm is None or len(nvm) < len(data):
        return False
    _, at, size = newest_in_nvm()
    if kind == "log":
        at = _blank(nvm, 0 if at < 0 else at + EXTRA + size, len(data))
    else:
        at = _PAGE if kind == "pages" and 0 <= at < _PAGE else 0
    if at < 0:  # the log is full
        at = 0
        data += b"\xff" * (len(nvm) - len(data))
    try:
        nvm[at : at + len(data)] = data
    except (OSError, RuntimeError):
        return False
    return _read(nvm, at)[0] == serial


def _blank(memory: "ByteArray", start: int, size: int) -> int:
    """Where `size` bytes can be stored without an erase, or -1. It steps over a write that was cut short."""
    blank = b"\xff" * size
    for at in range(start + -start % _STEP, len(memory) - size + 1, _STEP):
        if memory[at] == 255 and memory[at : at + size] == blank:
            return at
    return -1
