"""Keeps the save in `nvm`, in the way that is safest for the chip, and a copy on the drive."""

import storage
from microcontroller import nvm

from firmware.drivers.copies import EXTRA, NOTHING, newest_file, unwrap, wrap, write_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    from firmware.drivers.copies import Copy

STEP = 64  # every copy starts at a multiple of this
PAGE = 4096


def _read(memory: "ByteArray", at: int) -> "Copy":
    return unwrap(lambda start, end: memory[at + start : at + end], at)


def _newest() -> "Copy":
    best: "Copy" = NOTHING
    if nvm is not None:
        for at in range(0, len(nvm), STEP):
            if nvm[at] == 84:  # the T of the mark
                best = max(best, _read(nvm, at))
    return best


def read_saves() -> "list[bytes]":
    return [copy[2] for copy in (_newest(), newest_file("/")) if copy[2]]


def write_save(record: bytes, kind: str) -> bool:
    """`kind` is the board's NVM fact."""
    return _to_file(record) or _to_nvm(record, kind)


def _to_nvm(record: bytes, kind: str) -> bool:
    serial, at, stored = _newest()
    if stored == record:
        return True
    data = wrap(serial, record)
    if nvm is None or len(nvm) < len(data):
        return False
    if kind == "log":
        at = _blank(nvm, 0 if at < 0 else at + EXTRA + len(stored), len(data))
    else:
        at = PAGE if kind == "pages" and 0 <= at < PAGE else 0
    if at < 0:  # the log is full, and erasing it puts every copy at risk
        _to_file(record)
        at = 0
        data += b"\xff" * (len(nvm) - len(data))
    try:
        nvm[at : at + len(data)] = data
    except (OSError, RuntimeError):
        return False
    return _read(nvm, at)[2] == record


def _blank(memory: "ByteArray", start: int, size: int) -> int:
    """Where `size` bytes can be stored without an erase, or -1. It steps over a write that was cut short."""
    blank = b"\xff" * size
    for at in range(start + -start % STEP, len(memory) - size + 1, STEP):
        if memory[at] == 255 and memory[at : at + size] == blank:
            return at
    return -1


def _to_file(record: bytes) -> bool:
    if not storage.getmount("/").readonly:  # the owner's boot.py gave the drive to code
        return write_file("/", record)
    try:
        storage.remount("/", readonly=False)
    except RuntimeError:  # a computer holds the drive
        return False
    try:
        return write_file("/", record)
    finally:
        try:
            storage.remount("/", readonly=True)
        except RuntimeError:
            pass  # a computer came just now, and sees a read-only drive until the next reset
