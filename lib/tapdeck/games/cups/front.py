"""What a level of Cup Jam earns, and the screen after it."""

from tapdeck.canvas import CENTRE
from tapdeck.games.cups import modes
from tapdeck.games.cups.entry import OWN_PACK, level_ticket
from tapdeck.games.cups.pack import pack_size
from tapdeck.games.cups.progress import Progress
from tapdeck.games.cups.star import star
from tapdeck.theme import CORAL, DIM, GOLD, MINT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Host, Screen
    from tapdeck.session import Result

SECTION = "C"


def menu(host: "Host") -> "Screen":
    from tapdeck.games.cups.choices import offer  # late, since there is no room for it after a run

    return offer(host)


def award(saved: bytes, result: "Result") -> "tuple[bytes, str]":
    """What a campaign run earned and spent, and the news of it."""
    setup = modes.Setup(result.ticket.setup)
    if setup.mode != modes.CAMPAIGN:
        return saved, ""
    progress = Progress(saved)
    progress.charges = bytearray(result.report[2:])
    news = "Your best on this level" if progress.rate(setup.number, result.report[1]) else ""
    if result.won and setup.number > progress.cleared:
        news = progress.advance()
    return progress.as_bytes(), news


def after(host: "Host", result: "Result", news: str) -> "Screen":
    setup = modes.Setup(result.ticket.setup)
    if not setup.titled:
        return host.to_result(result.ticket)
    if result.report[0] not in (modes.CLEARED, modes.JAMMED):
        return host.to_front
    ui = host.ui
    own = setup.mode == modes.OWN
    ui.page("Level %d" % setup.number, "own level" if own else "")
    stars = result.report[1]
    word = "Cleared!" if result.won else "Jammed"
    ui.canvas.text(word, 52 if stars else 80, 25, MINT if result.won else CORAL, 2, CENTRE)
    for at in range(3 if stars else 0):
        star(ui.canvas, 101 + 17 * at, 25, at < stars)
    for at, (label, value) in enumerate(result.summary):
        ui.canvas.text(label, 30 + 50 * at, 51, DIM, 1, CENTRE)
        ui.canvas.number(value, 30 + 50 * at, 62, TEXT, 1, CENTRE)
    ui.canvas.text(news, 80, 81, GOLD, 1, CENTRE)
    onward = result.won and setup.number < (pack_size(host.reader(OWN_PACK)) if own else modes.LEVELS)
    chosen = yield from ui.buttons(("Next" if onward else "Again", "Share", "Menu"))
    if chosen == 0:
        return level_ticket(host, setup.mode, setup.number + onward)
    return host.to_codes if chosen == 1 else host.to_front
