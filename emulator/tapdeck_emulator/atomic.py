"""Writes files on the desktop so that a failure or a stop leaves each one old or new, never torn."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path


def write(path: Path, data: bytes) -> None:
    write_all({path: data})


def write_all(contents: Mapping[Path, bytes]) -> None:
    """Write every file in full beside its place, and only then move them in.

    Missing folders are made. A link stays a link, and a file keeps its permissions.
    """
    moves: dict[Path, tuple[Path, Path]] = {}
    try:
        for path, data in contents.items():
            if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
                path.write_bytes(data)
                continue
            place = Path(os.path.realpath(path))
            place.parent.mkdir(parents=True, exist_ok=True)
            spare = place.with_name(f".tapdeck-{os.getpid()}-{len(moves)}.tmp")
            with spare.open("wb") as file:
                moves[path] = spare, place
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if place.exists() and place.stat().st_mode != spare.stat().st_mode:
                shutil.copymode(place, spare)
        for path in moves:
            os.replace(*moves[path])
    except OSError as error:  # name the user's file, not the spare
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        for spare, _ in moves.values():
            spare.unlink(missing_ok=True)
