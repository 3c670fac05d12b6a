"""Argument types of the commands that deal with a board, real or virtual."""

from argparse import ArgumentTypeError
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tapdeck.tape import MAX_NAME
from tapdeck_tools.options import whole

_DAY_S = 86400

scale = whole(1, 16)


def moment(text: str) -> datetime:
    """An ISO time. With no offset it is UTC, so that a command means the same everywhere."""
    try:
        value = datetime.fromisoformat(text.strip().upper())
    except ValueError as error:
        raise ArgumentTypeError(
            f"'{text}' is not a time like 2026-10-24T09:00Z or 2026-10-24T11:00+02:00"
        ) from error
    value = value.replace(tzinfo=value.tzinfo or UTC)
    if not datetime(2000, 1, 1, tzinfo=UTC) <= value < datetime(2100, 1, 1, tzinfo=UTC):
        raise ArgumentTypeError(f"{text}: a board's clock runs from 2000 to 2099")
    if not timedelta(hours=-12) <= (value.utcoffset() or timedelta()) <= timedelta(hours=14):
        raise ArgumentTypeError(f"{text}: UTC offsets run from -12:00 to +14:00")
    return value


def seconds(text: str) -> float:
    try:
        if 0 <= float(text) <= _DAY_S:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"'{text}' is not a number of seconds from 0 to {_DAY_S}")


def new_file(text: str) -> Path:
    """A file to write, checked before the work and not after it."""
    path = Path(text)
    if path.is_dir():
        raise ArgumentTypeError(f"{path} is a folder")
    if not path.parent.is_dir():
        raise ArgumentTypeError(f"{path}: there is no folder {path.parent}")
    return path


def player_name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > MAX_NAME or not name.isprintable():
        raise ArgumentTypeError(f"a name is at most {MAX_NAME} printable characters")
    return name
