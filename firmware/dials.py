"""Editing a date with one button."""

from firmware import ui
from firmware.clock import format_offset
from firmware.gestures import BACK, HOLD, TAP
from firmware.keys import DOWN, RIGHT, START, UP
from firmware.look import GOLD, NIGHT
from tapdeck.calendar import date_of, day_of, month_days
from tapdeck.canvas import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.console import Console

_FIELDS = ("Year", "Month", "Day", "Hour", "UTC offset")
_MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"
_ODD_OFFSETS = [-570, -210, -150, 210, 270, 330, 345, 390, 525, 570, 630, 765, 825]


def spell(day: int) -> str:
    year, month, date = date_of(day)
    at = (day + 3) % 7 * 3
    return "%s %d %s %d" % ("MonTueWedThuFriSatSun"[at : at + 3], date, _show(1, month), year)


def _show(field: int, value: int) -> str:
    if field == 1:
        return _MONTHS[value * 3 - 3 : value * 3]
    return format_offset(value) if field == 4 else "%02d:00" % value if field == 3 else str(value)


def _turn(console: "Console", field: int, value: int, choices: "Sequence[int]") -> int:
    ui.page(console, _FIELDS[field])
    screen = ui.Screen(console, "", "Tap: change    Hold: set")
    at = list(choices).index(value) if value in choices else 0
    while True:
        console.canvas.rect(0, 50, 160, 26, NIGHT)
        console.canvas.text(_show(field, choices[at]), 80, 52, GOLD, 3, CENTRE)
        gesture = 0
        while not gesture:
            gesture = screen.next()
        if gesture & (HOLD | START | RIGHT | BACK):
            return value if gesture == BACK else choices[at]
        if gesture & (TAP | UP | DOWN):
            at = (at + (-1 if gesture == DOWN else 1)) % len(choices)


def edit(console: "Console", day: int, years: "Sequence[int]", more: "Sequence[int]" = ()) -> "list[int]":
    """Returns [day], followed by the hour and UTC offset if `more` gave them."""
    values = list(date_of(day)) + list(more)
    console.cursors["dials"] = 0
    while True:
        ui.page(console, "Edit the date")
        items = [(_FIELDS[i], _show(i, value)) for i, value in enumerate(values)]
        field = ui.choose(ui.Screen(console), items + [("Back", "")], 17, "dials")
        if field == len(values):
            return [day_of(values[0], values[1], values[2])] + values[3:]
        choices = (
            years,
            range(1, 13),
            range(1, month_days(values[0], values[1]) + 1),
            range(24),
            sorted(list(range(-720, 841, 60)) + _ODD_OFFSETS),
        )[field]
        values[field] = _turn(console, field, values[field], list(choices))
        values[2] = min(values[2], month_days(values[0], values[1]))
