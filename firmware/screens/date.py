"""Asks for the local date and hour, since no board keeps time while it is off."""

from firmware import clock, dials, ui
from firmware.clock import DAY_S
from firmware.console import Jump
from firmware.look import GOLD, TEXT
from tapdeck.calendar import date_of
from tapdeck.canvas import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def _draw(console: "Console", local_s: int, offset_min: int) -> None:
    ui.page(console, "Is this right?", "UTC" + clock.format_offset(offset_min))
    console.canvas.text(dials.spell(local_s // DAY_S)[:-5], 80, 20, GOLD, 2, CENTRE)
    hour = local_s // 3600 % 24
    detail = "%d, %02d:00 to %02d:59" % (date_of(local_s // DAY_S)[0], hour, hour)
    console.canvas.text(detail, 80, 40, TEXT, 1, CENTRE)


def run(console: "Console") -> str:
    changing = clock.known(console)
    exact = console.minutes_known
    offset = console.offset_min
    offered = local = (clock.now(console) if changing else clock.last_known(console)) + offset * 60
    items = [("Yes", ""), ("Next day", ""), ("Next hour", ""), ("Edit", "")] + [("Back", "")] * changing
    console.cursors["date"] = 0
    while True:
        _draw(console, local, offset)
        screen = ui.Screen(console)
        at = ui.choose(screen, items, 53, "date", None if changing else lambda: _leave_once_set(console))
        if at == 4:
            return "settings"
        if at == 0:
            break
        if at == 3:
            years = range(2026, min(2099, date_of(local // DAY_S)[0] + 4))
            day, hour, offset = dials.edit(console, local // DAY_S, years, (local // 3600 % 24, offset))
            local = day * DAY_S + hour * 3600 + local % 3600
            console.cursors["date"] = 0
        else:
            local += DAY_S if at == 1 else 3600
    if local != offered or offset != console.offset_min or not changing:
        if exact:
            local += (clock.local(console) - offered) % 3600  # the time spent on this screen
        elif local != offered:
            local -= local % 3600  # never run ahead of the true time
        console.offset_min = offset
        clock.set_time(console, local - offset * 60, exact)
        clock.stamp(console)
    return "settings" if changing else "home"


def _leave_once_set(console: "Console") -> None:
    """The serial shell may give the time while the question is up."""
    if console.minutes_known:
        raise Jump("home")
