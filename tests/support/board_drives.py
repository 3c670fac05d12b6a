"""Folders that look like a board's drive."""

from datetime import UTC, datetime

from tapdeck_emulator.machine import Machine
from tapdeck_tools.deploy import unbuild

BOOT_OUT = (
    "Adafruit CircuitPython {} on 2026-01-01; Adafruit PyGamer with samd51j19\r\nBoard ID:{}\r\nUID:AB\r\n"
)
HELLO = b'print("Hello World!")\n'


def board_drive(folder, version="10.2.1", board="pygamer"):
    folder.mkdir(parents=True)
    (folder / "boot_out.txt").write_bytes(BOOT_OUT.format(version, board).encode())
    (folder / "code.py").write_bytes(HELLO)
    return folder


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def put(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def answer(drive, line="play list", board="pygamer"):
    """What the drive's console prints when it is given a line of its shell."""
    with Machine(board, drive=unbuild.playable(drive), now=datetime(2026, 12, 25, tzinfo=UTC)) as machine:
        machine.serial_write(line + "\n")
        machine.run(2000)
        return machine.serial_log
