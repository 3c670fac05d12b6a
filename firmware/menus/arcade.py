"""The live build and what its mods do, the last day's builds, and the hours to come."""

from firmware import catalog, showcase
from firmware.menus import tickets
from firmware.menus.ui import Leave
from firmware.route import Route
from firmware.store import bests
from tapdeck import emblem, schedule
from tapdeck.canvas import CENTRE, END
from tapdeck.layout import fit
from tapdeck.theme import CORAL, DIM, LILAC, NIGHT, TEXT, pill
from tapdeck.time_text import hh_mm, span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui
    from tapdeck.build import Build

_EARLIER = b"earlier"  # the route's detail, on the list of past hours
_PAST_HOURS = 24
_COMING_HOURS = 8
_MODS_MIDDLE_Y = 78


def _start(ui: "Ui", build: "Build") -> str:
    return hh_mm(build.value * 3600 + ui.clock.offset_min * 60)


def _hero(ui: "Ui", live: "Build") -> None:
    canvas = ui.canvas
    title, picture = showcase.look(live)
    colour = emblem.draw(canvas, picture, 6, 24, 2)
    pill(canvas, 45, 19, 27, 11, CORAL)
    canvas.text("LIVE", 48, 21, NIGHT)
    canvas.text(live.ticker.upper(), 77, 21, DIM)
    best = bests.of_hour(ui.save, live)
    if best:
        canvas.text(fit("Best %d" % best, 54), 155, 21, DIM, 1, END)
    canvas.text(fit(title or "Not on this drive", 110), 45, 33, colour)
    lines = showcase.mod_lines(live) if title else []
    for i, line in enumerate(lines):
        canvas.text(fit(line), 80, _MODS_MIDDLE_Y - 5 * len(lines) + 10 * i, LILAC, 1, CENTRE)


def _time_left(ui: "Ui", hour: int) -> str:
    if ui.clock.hour() != hour:
        raise Leave(ui.trail.here)
    text = span(3600 - ui.clock.now() % 3600, ui.clock.finest_s()) + " left"
    return text[3:] if text.startswith("00:") else text


def _earlier(ui: "Ui", hour: int) -> "Screen":
    ui.page("Last 24 hours", "practice")
    builds = []
    items = []
    for past in range(hour - 1, hour - 1 - _PAST_HOURS, -1):
        build = schedule.live(past)
        title = showcase.look(build)[0]
        if title:
            builds.append(build)
            items.append((_start(ui, build) + " " + title, str(bests.of_hour(ui.save, build) or "")))
    at = yield from ui.choose(items + [("Back", "")], 17, "earlier")
    return tickets.card(builds[at]) if at < len(builds) else Route("arcade")


def _later(ui: "Ui", hour: int) -> "Screen":
    ui.page("Coming up", "local time")
    for i in range(_COMING_HOURS):
        build = schedule.live(hour + 1 + i)
        y = 20 + 12 * i
        ui.canvas.text(_start(ui, build), 6, y, TEXT)
        ui.canvas.text(build.ticker.upper(), 40, y, LILAC)
        ui.canvas.text(fit(catalog.title(build.game) or "not on drive", 80), 74, y, DIM)
    yield from ui.until_pressed("Tap: back", 0)
    return ui.trail.here


def show(ui: "Ui") -> "Screen":
    here = ui.trail.back = ui.trail.here
    hour = ui.clock.hour()
    if here.detail == _EARLIER:
        return (yield from _earlier(ui, hour))
    live = schedule.live(hour)
    ui.page("Hourly arcade")
    _hero(ui, live)
    labels = ("Play", "Earlier", "Later", "Back")[0 if catalog.title(live.game) else 1 :]
    tick = ui.live_text(lambda: _time_left(ui, hour), 45, 43, 0)
    label = labels[(yield from ui.buttons(labels, tick, -1, 0))]
    if label == "Play":
        return tickets.card(live)
    if label == "Later":
        return (yield from _later(ui, hour))
    return Route("arcade", detail=_EARLIER) if label == "Earlier" else Route("home")
