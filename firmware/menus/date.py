"""Asks for the local date and hour, since no board keeps time while it is off."""

from firmware.menus import dials
from firmware.route import Route
from firmware.store import timekeeping
from firmware.store.clock import DAY_S
from tapdeck.calendar import date_of
from tapdeck.canvas import CENTRE
from tapdeck.theme import CORAL, GOLD, TEXT
from tapdeck.time_text import format_offset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.menus.ui import Screen, Ui

_YES, _NEXT_DAY, _NEXT_HOUR, _EDIT, _BACK = range(5)
_ITEMS = (("Yes", ""), ("Next day", ""), ("Next hour", ""), ("Edit", ""), ("Back", ""))


def _draw(ui: "Ui", local_s: int, offset_min: int) -> None:
    ui.page("Is this right?", "UTC" + format_offset(offset_min))
    ui.canvas.text(dials.spell(local_s // DAY_S)[:-5], 80, 20, GOLD, 2, CENTRE)
    hour = local_s // 3600 % 24
    detail = "%d, %02d:00 to %02d:59" % (date_of(local_s // DAY_S)[0], hour, hour)
    ui.canvas.text(detail, 80, 40, TEXT, 1, CENTRE)


def ask(ui: "Ui") -> "Iterator[int]":
    clock = ui.clock
    known = clock.known()
    offset = clock.offset_min
    offered = chosen = clock.now() if known else timekeeping.last_known(ui.save)
    ui.trail.cursors["date"] = 0
    while True:
        local = chosen + offset * 60
        _draw(ui, local, offset)
        at = yield from ui.choose(_ITEMS if known else _ITEMS[:_BACK], 53, "date")
        if at == _BACK:
            return
        if at == _YES:
            break
        if at == _EDIT:
            years = range(2026, min(2099, date_of(local // DAY_S)[0] + 4))
            day, hour, offset = yield from dials.edit(ui, local // DAY_S, years, (local // 3600 % 24, offset))
            # Only whole hours change, so that a clock's minutes stay true under any offset.
            chosen += (day * 24 + hour - (chosen + offset * 60) // 3600) * 3600
            ui.trail.cursors["date"] = 0
        else:
            chosen += DAY_S if at == _NEXT_DAY else 3600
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
