"""Works out where a deploy goes, and what runs there."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tapdeck_emulator.drive import is_checkout, shipped
from tapdeck_tools import ports
from tapdeck_tools.deploy import board_file, drives, pico
from tapdeck_tools.deploy.compiler import CIRCUITPYTHON, LINUX, MICROPYTHON
from tapdeck_tools.deploy.volume import Folder, Volume
from tapdeck_tools.errors import BadInput
from tapdeck_tools.ownboard import facts, wiring
from tapdeck_tools.ownboard.facts import BoardFile

PICO, PI = "pico_lcd_13", "pi_tft_bonnet"
_CIRCUITPYTHONS = range(9, 11)


@dataclass
class Target:
    volume: Volume
    board: str
    firmware: str = ""  # its name and version, if this is a board and not just a folder
    known_firmware: bool = True  # it loads what our compiler writes
    file: BoardFile | None = None  # the user's, to install


def boards() -> list[str]:
    return [Path(path).stem for path in shipped() if path.startswith("boards/") and "/_" not in path]


def runtime(board: str | None) -> str:
    return {PICO: MICROPYTHON, PI: LINUX}.get(board or "", CIRCUITPYTHON)


def check_board(board: str) -> None:
    if board not in boards():
        raise BadInput(
            f"--board {board}: no such board; choose from {', '.join(boards())}, or a board file, FILE.py"
        )


def _fitted(file: BoardFile, drive: Path, board_id: str) -> BoardFile:
    """A file whose name is no board's id is for whichever board it is deployed to."""
    name = facts.file_name(board_id)
    if board_file.is_named_for_a_board(file) and facts.file_name(file.board_id).lower() != name:
        raise BadInput(
            f"{file.name}: {drive / drives.BOOT_OUT} says that this is a {board_id}; "
            f"if the file is for that board, call it {name}"
        )
    return wiring.checked(file.for_board(board_id))


def _folder(drive: Path, board: str | None, file: BoardFile | None) -> Target:
    if not drive.is_dir() and (drive.exists() or not board or not drive.absolute().parent.is_dir()):
        raise BadInput(f"{drive}: no such folder")
    own_source = (drive / "code.py").resolve() == shipped()["code.py"].resolve()
    if own_source or is_checkout(drive):
        raise BadInput(f"{drive}: this is Tapdeck's own source folder; name the board's drive")
    drives.refuse_bootloader(drive)
    boot = drives.read_boot_out(drive)
    if boot is None:
        if not board:
            raise BadInput(
                f"{drive}: not a CircuitPython drive (it has no readable {drives.BOOT_OUT}); "
                "to install there anyway, add --board ID"
            )
        if not file and not (drive / facts.drive_path(board)).is_file():
            check_board(board)
        return Target(Folder(drive), board, file=file)
    firmware = f"CircuitPython {boot.version}"
    if boot.major < _CIRCUITPYTHONS[0]:
        raise BadInput(
            f"{drive}: the board has {firmware}; Tapdeck needs {_CIRCUITPYTHONS[0]} or newer, "
            "from https://circuitpython.org/downloads"
        )
    if file and boot.board_id:
        file = _fitted(file, drive, boot.board_id)
    elif board and boot.board_id and board != boot.board_id:
        raise BadInput(f"--board {board}: {drive / drives.BOOT_OUT} says that this is a {boot.board_id}")
    return Target(Folder(drive), boot.board_id or board or "", firmware, boot.major in _CIRCUITPYTHONS, file)


@contextmanager
def opened(
    drive: Path | None, board: str | None, port: str | None, file: BoardFile | None = None
) -> Iterator[Target]:
    if board == PICO and drive is None:
        with pico.connect(port or ports.find(ports.picos())) as volume:
            yield Target(volume, PICO, volume.runtime, volume.loads_mpy, file)
        return
    if port:
        raise BadInput(f"--port is for --board {PICO}, with no DRIVE")
    if board == PI and drive is None:
        raise BadInput(f"name the folder to install in: tapdeck deploy ~/tapdeck --board {PI}")
    yield _folder(drive or drives.find(drives.mount_points()), board, file)
