"""Finds CircuitPython drives, and reads what they say about their board."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import psutil

from tapdeck_tools.errors import BadInput

BOOT_OUT = "boot_out.txt"
_CHROMEOS = Path("/mnt/chromeos/removable")  # its Linux sees all shared drives as one mount
# Linux, macOS and Windows name FAT differently. WSL reaches Windows' drives through the last two.
_FAT = ("vfat", "msdos", "fat", "fat12", "fat16", "fat32", "drvfs", "9p")


@dataclass(frozen=True)
class BootOut:
    version: str
    board_id: str  # "" before CircuitPython 7

    @property
    def major(self) -> int:
        return int(self.version.split(".")[0])


def read_boot_out(drive: Path) -> BootOut | None:
    """None if the folder has no boot_out.txt that CircuitPython wrote."""
    path = drive / BOOT_OUT
    if not os.path.isfile(path):
        return None
    text = path.read_text("utf-8", "replace")  # the board writes it, and boot.py may print anything into it
    version = re.search(r"Adafruit\s+CircuitPython\s+([0-9]{1,4}\.[\w.+-]*)", text, re.IGNORECASE)
    board = re.search(r"Board\sID:[ \t]*([\w.-]+)", text, re.IGNORECASE)
    return BootOut(version[1], board[1].lower() if board else "") if version else None


def mount_points() -> list[Path]:
    """Every place where this system may have put a board's drive."""
    mounts = psutil.disk_partitions(all=True)
    drives = [Path(mount.mountpoint) for mount in mounts if mount.fstype.lower() in _FAT]
    return [*drives, *_CHROMEOS.glob("*")]


def refuse_bootloader(folder: Path) -> None:
    if os.path.isfile(folder / "INFO_UF2.TXT"):
        raise BadInput(
            f"{folder}: this is the board's bootloader; press reset once, or first install "
            "CircuitPython from https://circuitpython.org/downloads"
        )


def find(places: list[Path]) -> Path:
    """The one board among `places`. A drive that was renamed still has its boot_out.txt."""
    # os.path, unlike pathlib, answers False for a place that we may not enter.
    found = sorted(
        {
            place.resolve()
            for place in places
            if os.path.isfile(place / BOOT_OUT) or (place.name == "CIRCUITPY" and os.path.ismount(place))
        }
    )
    if len(found) > 1:
        raise BadInput(f"found several boards; name one: {', '.join(map(str, found))}")
    if not found:
        for place in places:
            refuse_bootloader(place)
        raise BadInput(
            "found no CIRCUITPY drive; switch the board on and use a cable that carries data, "
            "or name the drive: tapdeck deploy DRIVE"
        )
    return found[0]
