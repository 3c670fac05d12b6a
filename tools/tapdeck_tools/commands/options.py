"""Argument types that several commands share."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tapdeck.calendar import LAST_DAY, is_number, parse_day
from tapdeck.tape import MAX_NAME
from tapdeck_emulator.picture import Gif
from tapdeck_tools.errors import BadInput

LAST_HOUR = LAST_DAY * 24 + 23
_DAY_S = 86400
_GIF_PIXELS = 600_000_000  # Pillow holds every frame in memory, at a byte a pixel


def whole(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not is_number(text) or len(text) > 20 or not low <= int(text) <= high:
            raise ArgumentTypeError(f"'{text}' is not a whole number from {low} to {high}")
        return int(text)

    return convert


def day(text: str) -> int:
    """A UTC date, as days since 1970."""
    try:
        return hour("now") // 24 if text == "today" else parse_day(text)
    except ValueError as error:
        raise ArgumentTypeError(f"'{text}': {error}") from None


def hour(text: str) -> int:
    """Hours since 1970 UTC, from that number, an ISO time (UTC unless it says otherwise) or `now`."""
    if is_number(text):
        return whole(0, LAST_HOUR)(text)
    try:
        moment = datetime.now(UTC) if text == "now" else datetime.fromisoformat(text)
        count = int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() // 3600)
    except ValueError:
        count = -1
    if not 0 <= count <= LAST_HOUR:
        raise ArgumentTypeError(
            f"'{text}' is not an hour: give hours since 1970, now, or a time such as 2026-12-25T14:00Z"
        )
    return count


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


def gif_scale(size: tuple[int, int], length_ms: float, asked: int | None, usual: int) -> int:
    """The scale that was asked for, else the usual one or as near as memory allows."""
    pixels_per_ms = size[0] * size[1] / Gif.FRAME_MS
    for factor in [asked] if asked else range(usual, 0, -1):
        longest_ms = _GIF_PIXELS / (pixels_per_ms * factor**2)
        if length_ms <= longest_ms:
            return factor
    raise BadInput(
        f"--gif: at scale {factor} a GIF can last {longest_ms // 1000:.0f} s, not {length_ms / 1000:.0f} s"
    )


def player_name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > MAX_NAME or not name.isprintable():
        raise ArgumentTypeError(f"a name is at most {MAX_NAME} printable characters")
    return name
