"""The UTC calendar in integers. A day is counted from 1970-01-01, which is day 0."""

LAST_DAY = 47481  # 2099-12-31


def day_of(year: int, month: int, day: int) -> int:
    if month < 3:  # Start the year in March, so that a leap day comes last.
        year -= 1
        month += 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month - 457) // 5 + day - 719469


def date_of(day: int) -> "tuple[int, int, int]":
    year = 1970 + day // 366
    while day_of(year, 1, 1) > day:
        year -= 1
    while day_of(year + 1, 1, 1) <= day:
        year += 1
    month = 12
    while day_of(year, month, 1) > day:
        month -= 1
    return year, month, day - day_of(year, month, 1) + 1


def month_days(year: int, month: int) -> int:
    return day_of(year, month + 1, 1) - day_of(year, month, 1)


def weekday(day: int) -> int:
    """0 is Monday."""
    return (day + 3) % 7


def format_day(day: int) -> str:
    return "%04d-%02d-%02d" % date_of(day)


def is_number(text: str) -> bool:
    """Only ASCII digits. `str.isdigit` and `int` accept more on a desktop than on a board."""
    return bool(text) and not text.strip("0123456789")


def parse_day(text: str) -> int:
    """The day of YYYY-MM-DD. Raises ValueError with the cause."""
    parts = text.split("-")
    if [len(part) for part in parts] != [4, 2, 2] or not is_number("".join(parts)):
        raise ValueError("a date looks like 2026-10-24")
    year, month, day = [int(part) for part in parts]
    if not (1 <= month <= 12 and 1 <= day <= month_days(year, month)):
        raise ValueError("the calendar has no " + text)
    if not 1970 <= year <= 2099:
        raise ValueError("the year must be 1970 to 2099")
    return day_of(year, month, day)
