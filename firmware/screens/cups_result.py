"""After a campaign level, or one of the player's own."""

from firmware import ui
from firmware.look import CORAL, DIM, GOLD, MINT, TEXT
from firmware.screens.cups_parts import (
    CLEARED,
    JAMMED,
    LEVELS,
    OWN_NOTE,
    Progress,
    Screen,
    own_count,
    start_level,
)
from tapdeck.canvas import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.outcome import Outcome


def _note(console: "Console", outcome: "Outcome") -> str:
    """Keep what a campaign run earned and spent. Returns the news, if any."""
    trace = outcome.trace
    progress = Progress(console)
    progress.charges = bytearray(trace[1:])
    news = ""
    if trace[0] == CLEARED and console.run.value > progress.cleared:
        news = progress.advance()
        if progress.cleared == LEVELS:
            news = "You have cleared them all!"
    progress.keep()
    outcome.trace = trace[:1]  # noted: this screen may be entered again, even with another save
    progress.store_sparingly()
    return news


def run(console: "Console") -> str:
    outcome = console.outcome
    if outcome is None:
        return "cups"
    number = console.run.value
    own = console.run.note == OWN_NOTE
    news = "" if own or len(outcome.trace) == 1 else _note(console, outcome)
    if outcome.trace[0] not in (CLEARED, JAMMED):
        return "cups"
    won = outcome.trace[0] == CLEARED
    canvas = console.canvas
    ui.page(console, "Level %d" % number, console.run.note)
    canvas.text("Cleared!" if won else "Jammed", 80, 25, MINT if won else CORAL, 2, CENTRE)
    for at, (label, value) in enumerate(outcome.summary):
        canvas.text(label, 30 + 50 * at, 51, DIM, 1, CENTRE)
        canvas.number(value, 30 + 50 * at, 62, TEXT, 1, CENTRE)
    canvas.text(news, 80, 81, GOLD, 1, CENTRE)
    onward = won and number < (own_count() if own else LEVELS)
    chosen = ui.buttons(Screen(console, 500), ("Next" if onward else "Again", "Share", "Menu"))
    if chosen == 0:
        return start_level(console, number + onward, own)
    if chosen == 1:
        console.wake = "cups"
        console.eject()  # the QR encoder needs the room
        return "qr"
    return "cups"
