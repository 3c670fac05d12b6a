"""Picks a past day's tower."""

from firmware import clock, dials, runs, ui
from firmware.look import TEXT
from tapdeck.calendar import date_of
from tapdeck.canvas import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

_ITEMS = (("Play", "unofficial"), ("A day earlier", ""), ("A week earlier", ""), ("Edit", ""), ("Back", ""))


def run(console: "Console") -> str:
    yesterday = clock.today(console) - 1
    day = yesterday
    console.cursors["past"] = 0
    while True:
        ui.page(console, "A past day")
        console.canvas.text(dials.spell(day), 80, 28, TEXT, 1, CENTRE)
        at = ui.choose(ui.Screen(console, "stacker"), _ITEMS, 48, "past")
        if at == 0:
            return console.start(runs.tower(day, "past date, unofficial"))
        if at == 4:
            return "stacker"
        if at == 3:
            day = min(yesterday, dials.edit(console, day, range(date_of(yesterday)[0], 1969, -1))[0])
        else:
            day = max(0, day - (1 if at == 1 else 7))
