"""Asks for the local date and hour, since no board keeps time while it is off."""

from firmware import clock, dials, save, ui
from firmware.clock import DAY_S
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
    if changing and console.wake != "settings":  # the serial shell has answered the question
        return "home"
    exact = console.minutes_known
    offset = console.offset_min
    offered = chosen = clock.now(console) if changing else clock.last_known(console)
    items = [("Yes", ""), ("Next day", ""), ("Next hour", ""), ("Edit", "")] + [("Back", "")] * changing
    console.cursors["date"] = 0
    while True:
        local = chosen + offset * 60
        _draw(console, local, offset)
        at = ui.choose(ui.Screen(console), items, 53, "date")
        if at == 4:
            return "settings"
        if at == 0:
            break
        if at == 3:
            years = range(2026, min(2099, date_of(local // DAY_S)[0] + 4))
            day, hour, offset = dials.edit(console, local // DAY_S, years, (local // 3600 % 24, offset))
            # Only whole hours change, so that a clock's minutes stay true under any offset.
            chosen += (day * 24 + hour - (chosen + offset * 60) // 3600) * 3600
            console.cursors["date"] = 0
        else:
            chosen += DAY_S if at == 1 else 3600
    console.offset_min = offset
    if chosen != offered or not changing:
        if exact:
            chosen += clock.now(console) - offered  # the time spent on this screen
        elif chosen != offered:
            chosen -= (chosen + offset * 60) % 3600  # never run ahead of the true time
        clock.set_time(console, chosen, exact)
    clock.stamp(console)
    save.store(console)
    return "settings" if changing else "home"
