"""The menus. A screen is a module here whose `show(ui)` yields while it waits, and returns where to go."""

from firmware.memory import Loan, is_cramped, load
from firmware.menus import tickets
from firmware.menus.ui import Leave, Ui
from firmware.route import Route, Trail
from tapdeck.theme import GOLD, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from firmware.hardware import Hardware


def serve(hardware: "Hardware", trail: Trail, admits: "Callable[[Route], bool]") -> "Iterator[int]":
    """Show one screen after another, for as long as the menus can stay in memory."""
    ui = Ui(hardware, trail)
    if not is_cramped():
        load("tapdeck.time_text")  # once, since nearly every screen needs it
    while admits(trail.here):
        ui.wake = trail.here
        with Loan():
            try:
                if ui.pieces:
                    ui.answer()
                chosen = yield from load("firmware.menus." + trail.here.screen).show(ui)
            except Leave as leave:
                chosen = leave.args[0]
            trail.here = chosen if isinstance(chosen, Route) else tickets.punch(ui, chosen)
    ui.save.sections.clear()  # one stale pointer on the VM's stack would keep them all through a run
    if trail.here.screen != "demo":
        hint(ui.canvas, "Loading...", GOLD)
        hardware.show()
