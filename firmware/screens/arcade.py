"""What is live, the time left, and the hours to come."""

from firmware import catalog, clock, emblems, progress, runs, save, ui
from firmware.console import Jump
from firmware.look import CORAL, DIM, NIGHT, TEXT, pill
from tapdeck.layout import fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.run import Run

_AHEAD = 3
_MISSING = "not on drive"


def _hero(console: "Console", live: "Run") -> None:
    canvas = console.canvas
    emblems.draw(canvas, live.game, 6, 23, 2)
    pill(canvas, 45, 19, 27, 11, CORAL)
    canvas.text("LIVE", 48, 21, NIGHT)
    canvas.text(live.ticker.upper(), 77, 21, DIM)
    best = progress.best(console, live, live.value)
    if best:
        canvas.text(fit("Best %d" % best, 54), 155, 21, DIM, 1, 2)
    canvas.text(fit(catalog.title(live.game) or "Not on this drive", 110), 45, 33, emblems.colour(live.game))


def run(console: "Console") -> str:
    save.store(console)
    hours = [runs.hourly(console, "", "arcade", ahead) for ahead in range(_AHEAD + 1)]
    ui.page(console, "Hourly arcade", "local time")
    _hero(console, hours[0])
    items = [("Play live", "")]
    for later in hours[1:]:
        start = clock.hh_mm(later.value * 3600 + console.offset_min * 60)
        items.append(("%s %s" % (start, catalog.title(later.game) or _MISSING), later.ticker.upper()))
    shown = [""]

    def tick() -> None:
        text = clock.countdown(console, 3600)
        text = (text[3:] if console.minutes_known else text) + " left"
        if text != shown[0]:
            shown[0] = text
            console.canvas.rect(45, 43, 115, 8, NIGHT)
            console.canvas.text(text, 45, 43, TEXT)
        if clock.now(console) // 3600 != hours[0].value:
            raise Jump("arcade")

    at = ui.choose(ui.Screen(console, "arcade"), items + [("Back", "")], 54, "", tick)
    if at == len(hours):
        return "menu"
    if catalog.title(hours[at].game):
        return console.start(hours[at])
    ui.tell(
        console,
        hours[at].ticker.upper(),
        "This channel carries '%s', which is not on this drive." % hours[at].game,
    )
    return "arcade"
