"""The result of a run: a tap plays again, and a hold opens the other ways on."""

from firmware import catalog
from firmware.memory import Loan, load
from firmware.menus import tickets
from firmware.menus.ui import DEAF_MS
from firmware.route import Route
from firmware.store import bests
from firmware.store.clock import DAY_S
from tapdeck import schedule
from tapdeck.build import DATE, HOUR
from tapdeck.canvas import CENTRE
from tapdeck.game import BACK, HOLD, START, TAP
from tapdeck.theme import CORAL, NIGHT
from tapdeck.ticket import OFFICIAL
from tapdeck.time_text import span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.menus.ui import Screen, Tick, Ui
    from firmware.recap import Recap

_OPEN = b"!"  # the route's detail once the buttons show, so that a restart does not lose the hold
_FOOT_Y = 100  # the streak, whose place the buttons take


def _footer(ui: "Ui", recap: "Recap") -> str:
    build = recap.ticket.build
    if not recap.tape:
        return "Too long for a tape"
    if build.kind == HOUR:
        return "Next game in " + span(3600 - ui.clock.now() % 3600, ui.clock.finest_s())
    if build.game != schedule.DAILY:
        return ""
    if build.kind == DATE and build.value != ui.clock.today():
        official = recap.ticket.standing == OFFICIAL
        return "A new tower is ready" if official else "The tower of " + build.label()
    return "Next tower in " + span(DAY_S - ui.clock.now() % DAY_S, ui.clock.finest_s())


def _welcome(ui: "Ui", recap: "Recap") -> "Iterator[int]":
    """What comes before a result's first showing: any warning, and any celebration."""
    if ui.trail.here.detail not in (b"", _OPEN):
        yield from ui.tell("The save is full", ui.trail.here.detail.decode(), CORAL)
        ui.trail.here.detail = b""
    won = bests.grade(recap.medals, recap.summary[0][1])
    if recap.unseen and (won or recap.won or recap.new_best):
        with Loan():
            yield from load("firmware.menus.cheer").celebrate(ui, recap, won)
    recap.unseen = False


def _more(ui: "Ui", recap: "Recap", tick: "Tick") -> "Screen":
    """After the official run, the live game is the nearest."""
    labels: "tuple[str, ...]" = ("Back", "Share", "Again")
    live = schedule.live(ui.clock.hour())
    if recap.ticket.standing == OFFICIAL:
        labels = ("Live", "Share", "Today", "Again")[0 if catalog.title(live.game) else 1 :]
    ui.canvas.rect(0, _FOOT_Y, 160, 14, NIGHT)
    back = labels.index("Back" if "Back" in labels else "Today")
    label = labels[(yield from ui.buttons(labels, tick, back, 0))]
    if label == "Again":
        return tickets.again(ui, ui.trail.here.ticket or recap.ticket)
    if label == "Live":
        return tickets.card(schedule.live(ui.clock.hour()))
    return Route("qr", "", ui.trail.here.ticket, b"\0") if label == "Share" else ui.trail.back


def show(ui: "Ui") -> "Screen":
    recap = ui.trail.recap
    if recap is None:  # on some chips it does not outlive a restart
        return ui.trail.back
    official = recap.ticket.standing == OFFICIAL
    if official:  # which by then may be another day
        ui.wake = ui.trail.back = Route("home")
    yield from _welcome(ui, recap)
    with Loan():
        load("firmware.menus.scorecard").draw(ui, recap)
    tick = ui.live_text(lambda: _footer(ui, recap), 80, 88, CENTRE)
    ui.offer("practice" if official else "again", "more", DEAF_MS)
    while ui.trail.here.detail != _OPEN:
        gesture = yield from ui.wait(tick)
        if gesture & (TAP | START):
            return tickets.again(ui, ui.trail.here.ticket or recap.ticket)
        if gesture == BACK:
            return ui.trail.back
        if gesture == HOLD:
            ui.trail.here.detail = _OPEN
    return (yield from _more(ui, recap, tick))
