"""Chooses where a save goes: to a file, or to `nvm` while the drive cannot be written.

Closing a file erases and rewrites the flash that holds its folder's list of names. So each file has a
folder to itself, and a cut can harm neither the others nor the drive's root.
"""

import os

import storage
from micropython import const

from firmware.drivers.circuitpython.nvm_copies import newest_in_nvm, nvm_record, write_nvm
from firmware.drivers.save_copies import check_file, file_record, newest_file, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FOLDER = "/tapdeck-saves"
IN_FOLDERS = FOLDER + "/%d/copy.sav"
IN_ROOT = "/tapdeck-%d.sav"  # where released boards keep a copy. Only read
_BLOCK_BYTES = const(512)
_SECTOR_BYTES = const(4096)  # what flash erases at once
_FILE_BYTES = const(6144)  # a copy, then a sector of padding
_PLACES = const(4)  # they take turns. An ESP32 erases a sector for every block, and would wear two out


def read_saves() -> "list[bytes]":
    """A save that is only in `nvm` is also copied to a file, since the next write may erase it."""
    in_nvm = newest_in_nvm()
    in_folder = newest_file(IN_FOLDERS, _PLACES)
    if in_nvm[0] > in_folder[0]:
        records = [nvm_record(in_nvm)]
        _write_drive(in_folder[1], in_nvm[0], records)
    else:
        records = file_record(IN_FOLDERS, in_folder)
    # The serial numbers in the root were counted apart, so only the caller can tell which is newer.
    return list(set(records + file_record(IN_ROOT, newest_file(IN_ROOT))))


def write_save(parts: "Sequence[bytes]", kind: str) -> bool:
    """`kind` is the board's NVM fact."""
    nvm_serial = newest_in_nvm()[0]
    file_serial, place, _ = newest_file(IN_FOLDERS, _PLACES)
    serial = max(nvm_serial, file_serial) + 1
    if nvm_serial <= file_serial and not _laid_out():
        # Making folders rewrites the drive's root, and a cut then could take every file with it.
        done = write_nvm(kind, serial, parts)
        return _write_drive(place, serial, parts) or done
    return _write_drive(place, serial, parts) or write_nvm(kind, serial, parts)


def _write_drive(last_place: int, serial: int, parts: "Sequence[bytes]") -> bool:
    borrowed = storage.getmount("/").readonly  # or else the owner's boot.py gave the drive to code
    if borrowed and not _remount(readonly=False):
        return False
    try:
        if not _laid_out():
            _lay_out()
        place = (last_place + 1) % _PLACES
        _overwrite(IN_FOLDERS % place, wrap(serial, parts))
        return check_file(IN_FOLDERS, place)[0] == serial
    except OSError:  # full, or faulty
        return False
    finally:
        if borrowed:
            _remount(readonly=True)  # if a computer came just now, its drive is read-only until a reset


def _overwrite(path: str, data: bytes) -> None:
    """The first block goes last, so that one erase serves both it and the folder that lies before it."""
    with open(path, "r+b") as file:
        for at in range((len(data) - 1) // _BLOCK_BYTES * _BLOCK_BYTES, -1, -_BLOCK_BYTES):
            block = data[at : at + _BLOCK_BYTES]
            file.seek(at)
            file.write(block + b"\xff" * (_BLOCK_BYTES - len(block)))  # a part costs an RP2040 one more erase
    os.sync()


def _remount(readonly: bool) -> bool:
    try:
        storage.remount("/", readonly=readonly)
    except RuntimeError:  # a computer holds the drive
        return False
    return True


def _size(path: str) -> int:
    """-1 if there is no such file or folder."""
    try:
        return os.stat(path)[6]
    except OSError:
        return -1


def _laid_out() -> bool:
    return min(_size(IN_FOLDERS % place) for place in range(_PLACES)) >= _FILE_BYTES


def _lay_out() -> None:
    """FAT hands out room in order, so a sector of padding comes before and after each folder's flash."""
    _make(FOLDER, FOLDER + "/padding", _SECTOR_BYTES)
    for place in range(_PLACES):
        folder = "%s/%d" % (FOLDER, place)
        # This name fills the folder's first block. The copy's entry then lies right before its data.
        _make(folder, folder + "/" + "spacer_" * 23, 0)
        _make(folder, IN_FOLDERS % place, _FILE_BYTES)


def _make(folder: str, path: str, size: int) -> None:
    if _size(folder) < 0:
        os.mkdir(folder)
    if _size(path) < size:
        blank = b"\xff" * _BLOCK_BYTES
        with open(path, "ab") as file:
            while file.tell() < size:
                file.write(blank)
