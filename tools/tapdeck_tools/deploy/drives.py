"""Finds CircuitPython drives, and reads what they say about their board."""

import ctypes
import os
import re
import string
import sys
from dataclasses import dataclass
from pathlib import Path

from tapdeck_tools.deploy.settings import decode
from tapdeck_tools.errors import BadInput

BOOT_OUT = "boot_out.txt"
_MOUNT_PATTERNS = {
    "darwin": ("Volumes/*",),
    "linux": ("media/*", "media/*/*", "run/media/*/*", "mnt/*", "mnt/chromeos/removable/*"),
}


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
    text = decode(path.read_bytes(), str(path))
    version = re.search(r"Adafruit\s+CircuitPython\s+([0-9]{1,4}\.[\w.+-]*)", text, re.IGNORECASE)
    board = re.search(r"Board\sID:[ \t]*([\w.-]+)", text, re.IGNORECASE)
    return BootOut(version[1], board[1].lower() if board else "") if version else None


def _windows_roots() -> list[Path]:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(1)  # or an empty card reader opens a dialog
    return [Path(f"{letter}:\\") for letter in string.ascii_uppercase]


def _fat_mounts(root: Path) -> list[Path]:
    try:
        rows = [line.split() for line in os.fsdecode((root / "proc/mounts").read_bytes()).splitlines()]
    except OSError:
        return []
    places = [row[1] for row in rows if row[2:3] in (["vfat"], ["msdos"])]
    return [Path(re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), place)) for place in places]


def mount_points(platform: str = sys.platform, root: Path = Path("/")) -> list[Path]:
    """Every place where this system may have put a USB drive."""
    if platform == "win32":
        return _windows_roots()
    patterns = _MOUNT_PATTERNS.get(platform, _MOUNT_PATTERNS["linux"])
    return [place for pattern in patterns for place in sorted(root.glob(pattern))] + _fat_mounts(root)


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
