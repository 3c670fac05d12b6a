"""Editing a date with one button."""

from tapdeck.calendar import date_of, day_of, month_days, weekday
from tapdeck.canvas import CENTRE
from tapdeck.game import BACK, DOWN, HOLD, RIGHT, START, TAP, UP
from tapdeck.theme import GOLD, NIGHT
from tapdeck.time_text import format_offset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from firmware.menus.ui import Ui, Waits

_YEAR, _MONTH, _DAY, _HOUR, _OFFSET = range(5)
_FIELDS = ("Year", "Month", "Day", "Hour", "UTC offset")
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
_WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun"
_ODD_OFFSETS_MIN = [-570, -210, -150, 210, 270, 330, 345, 390, 525, 570, 630, 765, 825]


def spell(day: int) -> str:
    """As in "Thu 31 Dec"."""
    _, month, date = date_of(day)
    return "%s %d %s" % (_WEEKDAYS.split()[weekday(day)], date, month_name(month))


def month_name(month: int) -> str:
    return _MONTHS.split()[month - 1]


def _text(field: int, value: int) -> str:
    if field == _MONTH:
        return month_name(value)
    return format_offset(value) if field == _OFFSET else "%02d:00" % value if field == _HOUR else str(value)


def turn(ui: "Ui", title: str, choices: "list[str]", first: int) -> "Waits":
    """A dial of large texts. Returns the index chosen, or -1 for B."""
    ui.page(title)
    ui.browse()
    scale = 3 if len(choices[first]) < 8 else 2
    at = first
    while True:
        ui.canvas.rect(0, 50, 160, 26, NIGHT)
        ui.canvas.text(choices[at], 80, 52, GOLD, scale, CENTRE)
        gesture = yield from ui.wait()
        if gesture & (HOLD | START | RIGHT | BACK):
            return -1 if gesture == BACK else at
        if gesture & (TAP | UP | DOWN):
            at = (at + (-1 if gesture == DOWN else 1)) % len(choices)


def edit(
    ui: "Ui", day: int, years: "Sequence[int]", hour: int, offset_min: int
) -> "Generator[int, None, list[int]]":
    """Returns the day, the hour and the UTC offset."""
    values = list(date_of(day)) + [hour, offset_min]
    ui.trail.cursors["dials"] = 0
    while True:
        ui.page("Edit the date")
        items = [(_FIELDS[i], _text(i, value)) for i, value in enumerate(values)]
        field = yield from ui.choose(items + [("Back", "")], 17, "dials")
        if field == len(values):
            return [day_of(values[_YEAR], values[_MONTH], values[_DAY])] + values[_HOUR:]
        choices = (
            years,
            range(1, 13),
            range(1, month_days(values[_YEAR], values[_MONTH]) + 1),
            range(24),
            sorted(list(range(-720, 841, 60)) + _ODD_OFFSETS_MIN),
        )[field]
        first = list(choices).index(values[field]) if values[field] in choices else 0
        at = yield from turn(ui, _FIELDS[field], [_text(field, value) for value in choices], first)
        if at >= 0:
            values[field] = choices[at]
        values[_DAY] = min(values[_DAY], month_days(values[_YEAR], values[_MONTH]))
