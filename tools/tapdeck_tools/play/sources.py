"""The files that `play` boots, and noticing when they are saved."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from tapdeck import schedule
from tapdeck_emulator.drive import shipped
from tapdeck_tools import games, owngame
from tapdeck_tools.errors import BadInput

_Stamps = dict[Path, tuple[int, int]]


def _stamps(paths: Iterable[Path]) -> _Stamps:
    found = {}
    for path in paths:
        try:
            status = path.stat()
        except OSError:
            continue  # an editor may delete a file on the way to saving it
        found[path] = (status.st_mtime_ns, status.st_size)
    return found


class Sources:
    """`name` is the game for the shell's `play`, and `staged` the last good copy of a user's file."""

    def __init__(self, game: str | None, drive: Path | None) -> None:
        if drive is not None and not any((drive / start).is_file() for start in ("code.py", "main.py")):
            raise BadInput(f"--drive {drive}: the folder has no code.py; fill it with `tapdeck deploy`")
        self.drive = drive
        self.staged: list[Path] = []
        self._file: Path | None = None
        self._stage = tempfile.TemporaryDirectory(prefix="tapdeck-")
        self._drive_files = list(shipped().values())
        if drive is not None:
            self._drive_files = [*drive.glob("*.py"), *drive.glob("[!.]*/**/*.py"), drive / "settings.toml"]
        self.name = game and self._identify(game)
        self._booted = self._seen = _stamps(self._watched())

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
            self._file = path
        return path.stem

    def drive_sets(self, key: str) -> bool:
        """Whether the drive folder's own settings.toml has this key."""
        if self.drive is None or not (self.drive / "settings.toml").is_file():
            return False
        lines = (self.drive / "settings.toml").read_bytes().splitlines()
        return key.encode() in [line.partition(b"=")[0].strip() for line in lines]

    def _watched(self) -> list[Path]:
        if self._file is None:
            return self._drive_files
        return [self._file, *(self._file.with_name(copy.name) for copy in self.staged)]

    def stage(self) -> None:
        """Take the user's file as it is now. Raises BadInput, and keeps the last copy, if it is broken."""
        if self._file is None:
            return
        try:
            files = owngame.files(self._file)
        except OSError as error:
            raise BadInput(f"{error.filename}: {error.strerror}") from error
        for name, data in files.items():
            Path(self._stage.name, name).write_bytes(data)
        self.staged = [Path(self._stage.name, name) for name in files]
        self._booted = self._seen = _stamps(self._watched()) | self._booted

    def saved(self) -> bool:
        """True once for each change, when the files have looked the same at two calls running."""
        before, self._seen = self._seen, _stamps(self._watched())
        if self._seen != before or self._seen == self._booted:
            return False
        self._booted = self._seen
        return True

    def close(self) -> None:
        self._stage.cleanup()
