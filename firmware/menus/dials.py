"""Editing a date with one button."""

from tapdeck.calendar import date_of, day_of, month_days, weekday
from tapdeck.canvas import CENTRE
from tapdeck.game import BACK, DOWN, HOLD, RIGHT, START, TAP, UP
from tapdeck.theme import GOLD, NIGHT
from tapdeck.time_text import format_offset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from firmware.menus.ui import Ui

_YEAR, _MONTH, _DAY, _HOUR, _OFFSET = range(5)
_FIELDS = ("Year", "Month", "Day", "Hour", "UTC offset")
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
_WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun"
_ODD_OFFSETS_MIN = [-570, -210, -150, 210, 270, 330, 345, 390, 525, 570, 630, 765, 825]


def spell(day: int) -> str:
    year, month, date = date_of(day)
    return "%s %d %s %d" % (_WEEKDAYS.split()[weekday(day)], date, _text(_MONTH, month), year)


def _text(field: int, value: int) -> str:
    if field == _MONTH:
        return _MONTHS.split()[value - 1]
    return format_offset(value) if field == _OFFSET else "%02d:00" % value if field == _HOUR else str(value)


def _turn(ui: "Ui", field: int, value: int, choices: "list[int]") -> "Generator[int, None, int]":
    ui.page(_FIELDS[field])
    ui.listen("Tap: change    Hold: set")
    at = choices.index(value) if value in choices else 0
    while True:
        ui.canvas.rect(0, 50, 160, 26, NIGHT)
        ui.canvas.text(_text(field, choices[at]), 80, 52, GOLD, 3, CENTRE)
        gesture = yield from ui.wait()
        if gesture & (HOLD | START | RIGHT | BACK):
            return value if gesture == BACK else choices[at]
        if gesture & (TAP | UP | DOWN):
            at = (at + (-1 if gesture == DOWN else 1)) % len(choices)


def edit(
    ui: "Ui", day: int, years: "Sequence[int]", more: "Sequence[int]" = ()
) -> "Generator[int, None, list[int]]":
    """Returns [day], followed by the hour and UTC offset if `more` gave them."""
    values = list(date_of(day)) + list(more)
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
        values[field] = yield from _turn(ui, field, values[field], list(choices))
        values[_DAY] = min(values[_DAY], month_days(values[_YEAR], values[_MONTH]))
