"""The ways to play Daily Stacker."""

from firmware import clock, progress, runs, save, sharing, ui
from firmware.look import DIM, GOLD, TEXT
from tapdeck.calendar import format_day
from tapdeck.canvas import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    save.store(console)
    day = clock.today(console)
    played = progress.played(console, day)
    result = sharing.kept(console, day)
    ui.page(console, "Daily Stacker", format_day(day))
    figures = (
        ("Days in a row", progress.streak(console, day)),
        ("Best", progress.record_of(console, "tower")),
        ("Jam", progress.record_of(console, "jam")),
    )
    for x, (label, value) in zip((38, 96, 136), figures):
        console.canvas.text(label, x, 19, DIM, 1, CENTRE)
        console.canvas.number(value, x, 30, GOLD if value else TEXT, 1, CENTRE)
    items = [
        ("Today's result", str(result.summary[0][1]))
        if result
        else ("Today's tower", "used" if played else "official"),
        ("Practice", "unofficial"),
        ("Today again", "unofficial" if played else "locked"),
        ("A past day", "unofficial"),
        ("60-second jam", "unofficial"),
        ("Back", ""),
    ]
    at = ui.choose(ui.Screen(console, "stacker"), items, 41, "stacker")
    if at == 0 and played and not result:
        ui.tell(
            console, "Today's tower", "Today's attempt was started, so it is used up. Practice is unlimited."
        )
    elif at == 2 and not played:
        ui.tell(console, "Today again", "This opens after your official attempt.")
    elif at == 2:
        return console.start(runs.tower(day, "again, unofficial"))
    elif at in (1, 4):
        return console.start(runs.practice(console, at == 4))
    else:
        return "today" if at == 0 else "past" if at == 3 else "menu"
    return "stacker"
