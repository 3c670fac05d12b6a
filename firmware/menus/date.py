"""Asks for the local date and hour, since no board keeps time while it is off."""

from firmware.menus import dials
from firmware.route import Route
from firmware.store import attempts, timekeeping
from firmware.store.clock import DAY_S
from tapdeck.calendar import date_of
from tapdeck.canvas import CENTRE
from tapdeck.theme import CORAL, GOLD, TEXT
from tapdeck.time_text import format_offset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from firmware.menus.ui import Screen, Ui

_YES, _NEXT_DAY, _LATER_TODAY, _DAYS_LATER, _EDIT = range(5)
_EVENING_HOUR = 17  # who had played, and left after this, is likeliest to be back on another day
_MORNING_HOUR = 6  # the first hour offered on a new day
_MOST_DAYS_LATER = 14


def _draw(ui: "Ui", local_s: int, offset_min: int) -> None:
    ui.page("Is this right?", "UTC" + format_offset(offset_min))
    ui.canvas.text(dials.spell(local_s // DAY_S), 80, 20, GOLD, 2, CENTRE)
    hour = local_s // 3600 % 24
    detail = "%d, %02d:00 to %02d:59" % (date_of(local_s // DAY_S)[0], hour, hour)
    ui.canvas.text(detail, 80, 40, TEXT, 1, CENTRE)


def _later(ui: "Ui", local_s: int, way: int) -> "Generator[int, None, int]":
    """Asks what is still open after that choice. Returns the local time in hours since 1970, or -1 for B."""
    day, hour = divmod(local_s // 3600, 24)
    if way == _LATER_TODAY:
        hour = min(hour + 1, 23)
    elif not ui.clock.known():
        hour = _MORNING_HOUR
    if way == _DAYS_LATER:
        days = range(day + 2, day + _MOST_DAYS_LATER + 1)
        at = yield from dials.turn(ui, "Which day?", [dials.spell(it) for it in days], 0)
        if at < 0:
            return -1
        day = days[at]
    elif way == _NEXT_DAY:
        day += 1
    hours = ["%02d:00" % it for it in range(24)]
    hour = yield from dials.turn(ui, dials.spell(day) + ": the hour?", hours, hour)
    return day * 24 + hour if hour >= 0 else -1


def ask(ui: "Ui") -> "Iterator[int]":
    clock = ui.clock
    known = clock.known()
    offset = clock.offset_min
    offered = chosen = clock.now() if known else timekeeping.last_known(ui.save)
    local = chosen + offset * 60
    slept = not known and local // 3600 % 24 >= _EVENING_HOUR and attempts.played(ui.save, offered // DAY_S)
    ui.trail.cursors["date"] = _NEXT_DAY if slept else _YES
    while True:
        local = chosen + offset * 60
        _draw(ui, local, offset)
        tomorrow = dials.spell(local // DAY_S + 1)
        items = [("Yes", ""), ("Next day", tomorrow), ("Later today", ""), ("Days later", ""), ("Edit", "")]
        at = yield from ui.choose(items + [("Back", "")] * known, 53, "date")
        if at == len(items):
            return
        if at == _EDIT:
            years = range(2026, min(2099, date_of(local // DAY_S)[0] + 4))
            day, hour, offset = yield from dials.edit(ui, local // DAY_S, years, local // 3600 % 24, offset)
            hours = day * 24 + hour
            ui.trail.cursors["date"] = _YES
        else:
            hours = local // 3600 if at == _YES else (yield from _later(ui, local, at))
        if hours < 0:
            continue
        # Only whole hours change, so that a clock's minutes stay true under any offset.
        chosen += (hours - (chosen + offset * 60) // 3600) * 3600
        if at != _EDIT:
            break
    if known and chosen == offered:
        clock.offset_min = offset
        ui.save.note_time()
        return
    if clock.exact_s:
        chosen += clock.now() - offered  # the time spent on this screen
    elif chosen != offered:
        chosen -= (chosen + offset * 60) % 3600  # never run ahead of the true time
    try:
        timekeeping.set_time(ui.hardware, ui.save, chosen, offset, True)
    except OSError as error:
        yield from ui.tell("Clock chip", "The date holds until power-off: %s." % error, CORAL)


def show(ui: "Ui") -> "Screen":
    ui.wake = None
    yield from ask(ui)
    return Route("settings")
