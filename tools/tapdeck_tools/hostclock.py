"""This computer's time, spelled as a board's shell and settings take it."""

from datetime import UTC, datetime, timedelta


def now() -> datetime:
    return datetime.now().astimezone()


def utc_text(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def offset_text(moment: datetime) -> str:
    minutes = round((moment.utcoffset() or timedelta()).total_seconds() / 60)
    return f"{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}"


def set_time_line(moment: datetime) -> str:
    """The shell command that sets a board's clock and UTC offset."""
    return f"time {utc_text(moment)} {offset_text(moment)}"
