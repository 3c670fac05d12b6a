"""Arguments and their types that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from platformdirs import user_data_path

from tapdeck.calendar import LAST_DAY, is_number, parse_day
from tapdeck.tape import MAX_NAME

LAST_HOUR = LAST_DAY * 24 + 23
_DAY_S = 86400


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


def jobs(parser: ArgumentParser) -> Callable[[str, Callable[..., object], str], ArgumentParser]:
    """Gives a function that adds a subcommand by its name, its `args.work` and its summary."""
    choices = parser.add_subparsers(metavar="JOB", dest="job", required=True)

    def job(name: str, work: Callable[..., object], summary: str) -> ArgumentParser:
        added = choices.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        added.set_defaults(work=work)
        return added

    return job


def league_folder(parser: ArgumentParser) -> None:
    """Adds --data."""
    usual = user_data_path("tapdeck", appauthor=False) / "league"
    parser.add_argument(
        "--data", type=Path, default=usual, metavar="DIR", help="the league's folder (default: %(default)s)"
    )


def player_name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > MAX_NAME or not name.isprintable():
        raise ArgumentTypeError(f"a name is at most {MAX_NAME} printable characters")
    return name
