"""The main menu."""

from firmware import catalog
from firmware.menus import tickets
from firmware.route import ISLAND, Route
from firmware.store import attempts
from tapdeck.canvas import END
from tapdeck.schedule import DAILY, live
from tapdeck.theme import CORAL, GOLD, LILAC, MINT, PANEL, TEXT
from tapdeck.time_text import hh_mm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Screen, Ui


def _header(ui: "Ui") -> None:
    ui.clear()
    canvas = ui.canvas
    canvas.rect(0, 0, 160, 26, PANEL)
    canvas.rect(11, 3, 12, 4, GOLD)
    canvas.rect(8, 9, 12, 4, CORAL)
    canvas.rect(7, 14, 14, 4, LILAC)
    canvas.rect(5, 19, 16, 4, MINT)
    canvas.text("TAPDECK", 28, 6, TEXT, 2)


def _corner(ui: "Ui") -> str:
    if ui.save.notice:
        return "unsaved"
    text = hh_mm(ui.clock.local())
    return text if ui.clock.exact_s else "~%s h" % text[:2]


def show(ui: "Ui") -> "Screen":
    ui.trail.back = ui.trail.wake = ui.trail.here
    _header(ui)
    tick = ui.live_text(lambda: _corner(ui), 155, 10, END, PANEL)
    played = attempts.played(ui.save, ui.clock.today())
    rows = (
        (catalog.title(DAILY), "played" if played else "new!", Route("front", DAILY)),
        ("Arcade", catalog.title(live(ui.clock.hour()).game)[:16], Route("arcade")),
        ("All games", "", Route("games")),
        ("Living Island", "", Route(ISLAND)),
        ("Settings", "", Route("settings")),
        ("Self-test", "", Route("selftest", DAILY)),
    )
    at = yield from ui.choose([row[:2] for row in rows] + [("Back", "today's tower")], 29, "home", tick)
    return rows[at][2] if at < len(rows) else tickets.today(ui)
