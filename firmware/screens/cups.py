"""The ways to play Cup Jam."""

from firmware import clock, runs, ui
from firmware.look import CORAL, MINT, PANEL
from firmware.run import Run
from firmware.screens.cups_parts import DAILY, HOURLY, LEVELS, Progress, Screen, own_count, setup, start_level
from tapdeck.calendar import format_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def _pick(console: "Console", title: str, last: int) -> int:
    """A number from 1 to `last`, narrowed down by hundreds and tens; 0 for Back."""
    first = 1
    while True:
        step = 1
        while last - first >= 10 * step:
            step *= 10
        starts = list(range(first, last + 1, step))
        ends = [min(start + step - 1, last) for start in starts]
        items = [("Level %d" % a if a == b else "Levels %d to %d" % (a, b), "") for a, b in zip(starts, ends)]
        ui.page(console, title)
        at = ui.choose(Screen(console), items + [("Back", "")])
        if at == len(starts):
            return 0
        first = starts[at]
        last = ends[at]
        if first == last:
            return first


def _own(console: "Console") -> str:
    try:
        count = own_count()
    except ValueError as error:
        ui.tell(console, "Own levels", "Deploy them again: %s." % error, CORAL)
        return "cups"
    if not count:
        ui.tell(
            console,
            "Own levels",
            "Make some with\ntapdeck levels edit\nand add them with\ntapdeck deploy --levels",
        )
    number = count and _pick(console, "Own levels", count)
    return start_level(console, number, True) if number else "cups"


def _seeded(console: "Console", hourly: bool, scanning: bool) -> str:
    if hourly:
        request = runs.hourly(console, "cups", "cups")
    else:
        request = Run("cups", "d", clock.today(console), "", "cups")
        request.note = "daily"
        request.best = "cups daily"
    request.setup = setup(HOURLY if hourly else DAILY, scanning)
    return console.start(request)


def run(console: "Console") -> str:
    progress = Progress(console)
    following = min(progress.cleared + 1, LEVELS)
    ui.page(console, "Cup Jam", "%d of %d cleared" % (progress.cleared, LEVELS))
    console.canvas.rect(6, 20, 148, 4, PANEL)
    console.canvas.rect(6, 20, (148 * progress.cleared + LEVELS - 1) // LEVELS, 4, MINT)
    items = [
        ("Campaign", "level %d" % following),
        ("Replay a level", ""),
        ("Daily level", format_day(clock.today(console))),
        ("Hourly build", "timed"),
        ("Own levels", ""),
        ("Auto-scan", "on" if progress.scanning else "off"),
        ("Back", "saves"),
    ]
    at = ui.choose(Screen(console), items, 29, "cups")
    if at < 2:
        number = _pick(console, "Replay a level", following) if at else following
        return start_level(console, number, False) if number else "cups"
    if at < 4:
        return _seeded(console, at == 3, progress.scanning)
    if at == 4:
        return _own(console)
    if at == 5:
        progress.scanning = not progress.scanning
        progress.keep()
        return "cups"
    return "games"
