"""What is live, the time left, and the hours to come."""

from firmware import catalog
from firmware.menus import tickets
from firmware.menus.ui import Leave
from firmware.route import Route
from firmware.store import bests
from tapdeck import emblem, schedule
from tapdeck.canvas import END
from tapdeck.layout import fit
from tapdeck.theme import CORAL, DIM, NIGHT, pill
from tapdeck.time_text import hh_mm, span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui
    from tapdeck.build import Build

_AHEAD = 3


def _hero(ui: "Ui", live: "Build") -> None:
    canvas = ui.canvas
    colour = emblem.draw(canvas, catalog.emblem(live.game), 6, 23, 2)
    pill(canvas, 45, 19, 27, 11, CORAL)
    canvas.text("LIVE", 48, 21, NIGHT)
    canvas.text(live.ticker.upper(), 77, 21, DIM)
    best = bests.of_hour(ui.save, live)
    if best:
        canvas.text(fit("Best %d" % best, 54), 155, 21, DIM, 1, END)
    canvas.text(fit(catalog.title(live.game) or "Not on this drive", 110), 45, 33, colour)


def _time_left(ui: "Ui", hour: int) -> str:
    if ui.clock.hour() != hour:
        raise Leave(ui.trail.here)
    text = span(3600 - ui.clock.now() % 3600, ui.clock.finest_s()) + " left"
    return text[3:] if text.startswith("00:") else text


def show(ui: "Ui") -> "Screen":
    here = ui.trail.back = ui.trail.here
    hour = ui.clock.hour()
    builds = [schedule.live(hour + ahead) for ahead in range(_AHEAD + 1)]
    ui.page("Hourly arcade", "local time")
    _hero(ui, builds[0])
    items = [("Play live", "")]
    for later in builds[1:]:
        start = hh_mm(later.value * 3600 + ui.clock.offset_min * 60)
        items.append(("%s %s" % (start, catalog.title(later.game) or "not on drive"), later.ticker.upper()))
    tick = ui.live_text(lambda: _time_left(ui, hour), 45, 43, 0)
    at = yield from ui.choose(items + [("Back", "")], 54, "", tick)
    if at == len(builds):
        return Route("home")
    build = builds[at]
    if catalog.title(build.game):
        return tickets.card(build)
    missing = "This channel carries '%s', which is not on this drive." % build.game
    yield from ui.tell(build.ticker.upper(), missing)
    return here
