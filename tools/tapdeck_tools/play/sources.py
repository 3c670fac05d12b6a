"""The files that `play` boots, and noticing when they are saved."""

import tempfile
from pathlib import Path

from tapdeck import schedule
from tapdeck_emulator import settings
from tapdeck_emulator.drive import from_folder, shipped
from tapdeck_emulator.hardware.models import Model
from tapdeck_tools import games, owngame
from tapdeck_tools.deploy import unbuild
from tapdeck_tools.errors import BadInput
from tapdeck_tools.ownboard import wiring
from tapdeck_tools.ownboard.facts import drive_path
from tapdeck_tools.ownboard.model import model
from tapdeck_tools.play.debugger import breakpoints_ignored, calls_breakpoint
from tapdeck_tools.play.watching import Watcher


def _folders(files: list[Path]) -> set[Path]:
    return {folder for file in files for folder in (file.parent.resolve(), file.resolve().parent)}


class Sources:
    """`name` is the game for the shell's `play`, and `staged` the last good copy of a user's file.

    `model` is the board that a board file describes.
    """

    def __init__(self, game: str | None, drive: Path | None, board_file: Path | None = None) -> None:
        if drive is not None and not any((drive / start).is_file() for start in ("code.py", "main.py")):
            raise BadInput(f"--drive {drive}: the folder has no code.py; fill it with `tapdeck deploy`")
        self.drive = drive
        self.files: unbuild.Files | None = None if drive is None else {}  # of `drive`, once staged
        self.staged: list[Path] = []
        self.model: Model | None = None
        self.file: Path | None = None
        self._board_file = board_file
        self._stage = tempfile.TemporaryDirectory(prefix="tapdeck-")
        self._drive_files = list((shipped() if drive is None else from_folder(drive)).values())
        self._drive_folders = _folders(self._drive_files)
        self.name = game and self._identify(game)
        self._watcher: Watcher | None = None
        self._stage_board()

    def _identify(self, game: str) -> str:
        path = Path(game)
        if path.suffix.lower() != ".py":
            if self.drive is None and game.lower() not in (*schedule.TICKERS, *games.shipped()):
                raise BadInput(
                    f"{game}: no such game; give a ticker, a .py file or one of {', '.join(games.shipped())}"
                )
            if not game.isprintable():
                raise BadInput(f"{game}: no such game")
            return game.lower()
        if not path.is_file():
            raise BadInput(f"{path}: no such file")
        if not any(path.samefile(known) for known in self._drive_files if known.name == path.name):
            owngame.check_name(path)
            self.file = path
        return path.stem

    def drive_sets(self, key: str) -> bool:
        """Whether the drive folder's own settings.toml has this key."""
        text = (self.files or {}).get(settings.PATH)
        return isinstance(text, bytes) and key in settings.read(text.decode())

    def _own_files(self) -> list[Path]:
        """The user's game and its data."""
        return [self.file, *(self.file.with_name(copy.name) for copy in self.staged)] if self.file else []

    def _board_files(self) -> list[Path]:
        return [self._board_file] if self._board_file else []

    def inputs(self) -> list[Path]:
        return self._drive_files + self._own_files() + self._board_files()

    def watch(self) -> None:
        """From now on `saved` tells of any board file, and of the user's game or else the drive's sources."""
        files = (self._own_files() or self._drive_files) + self._board_files()
        self._watcher = Watcher(_folders(files), self._matters)

    def _matters(self, path: Path) -> bool:
        if path.resolve() in [file.resolve() for file in self._own_files() + self._board_files()]:
            return True
        if self.file or path.resolve().parent not in self._drive_folders:
            return False
        return path.suffix in (".py", ".mpy", ".toml") and not path.name.startswith(".")

    def stage(self) -> None:
        """Take the user's file as it is now. Raises BadInput, and keeps the last copy, if it is broken."""
        if self.drive is not None:
            self.files = unbuild.playable(self.drive)
        try:
            self._stage_board()
            with breakpoints_ignored():  # the game is only being tried out
                files = owngame.files(self.file) if self.file else {}
        except OSError as error:
            raise BadInput(f"{error.filename}: {error.strerror}") from error
        for name, data in files.items():
            Path(self._stage.name, name).write_bytes(data)
        self.staged = [Path(self._stage.name, name) for name in files]

    def _stage_board(self) -> None:
        if self._board_file:
            file = wiring.load(self._board_file)
            self.model = model(file)
            under = shipped() if self.drive is None else self.files or {}
            self.files = {**under, drive_path(file.board_id): file.source}

    def has_breakpoint(self) -> bool:
        return any(calls_breakpoint(path.read_bytes()) for path in self.staged[:1])

    def saved(self) -> bool:
        """True once for each save."""
        return self._watcher is not None and self._watcher.saved()

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()
        self._stage.cleanup()
