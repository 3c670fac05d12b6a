"""The folder in which a virtual board keeps its save."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from tapdeck_tools.errors import BadInput


def usual_folder() -> Path:
    return platformdirs.user_data_path("tapdeck", appauthor=False)


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Keep other emulators out: two would overwrite each other's save, and each give an official attempt."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"--data {folder}: not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(folder / ".tapdeck.lock").acquire(blocking=False)
    except filelock.Timeout:
        raise BadInput(
            f"another emulator is using the save in {folder}; close it, or give this one its own --data DIR"
        ) from None
    with lock:
        yield
