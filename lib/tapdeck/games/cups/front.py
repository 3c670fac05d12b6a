"""The ways to play Cup Jam, and the screen after a level."""

from tapdeck.build import DATE, LEVEL, Build
from tapdeck.calendar import format_day
from tapdeck.canvas import CENTRE
from tapdeck.games.cups import TITLE, modes
from tapdeck.games.cups.pack import pack_size, read_record
from tapdeck.games.cups.picking import pick
from tapdeck.games.cups.progress import Progress
from tapdeck.games.cups.star import star
from tapdeck.theme import CORAL, DIM, GOLD, MINT, PANEL, TEXT
from tapdeck.ticket import Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Host, Screen
    from tapdeck.session import Result

SECTION = "C"
_OWN_PACK = "own.bin"
_CAMPAIGN, _REPLAY, _DAILY, _HOURLY, _OWN, _AUTO_SCAN = range(6)


def _level(host: "Host", mode: int, number: int) -> Ticket:
    progress = Progress(host.saved())
    if mode == modes.OWN:
        record = read_record(host.reader(_OWN_PACK), number)
        setup = modes.make_setup(mode, progress.scanning, number, bytes([modes.FIRST_CHARGES] * 4), record)
    else:
        setup = modes.make_setup(mode, progress.scanning, number, bytes(progress.charges))
    return Ticket(Build("cups", LEVEL, number), (), setup)


def _own(host: "Host") -> "Screen":
    try:
        count = pack_size(host.reader(_OWN_PACK))
    except OSError:
        count = 0
    except ValueError as error:
        yield from host.ui.tell("Own levels", "Deploy them again: %s." % error, CORAL)
        return host.to_front
    if not count:
        advice = "Make some with\ntapdeck levels edit\nand add them with\ntapdeck deploy --levels"
        yield from host.ui.tell("Own levels", advice)
        return host.to_front
    number = yield from pick(host, "Own levels", count, None)
    return _level(host, modes.OWN, number) if number else host.to_front


def menu(host: "Host") -> "Screen":
    ui = host.ui
    progress = Progress(host.saved())
    ui.auto_scan = progress.scanning
    following = min(progress.cleared + 1, modes.LEVELS)
    ui.page(TITLE, "%d of %d cleared" % (progress.cleared, modes.LEVELS))
    ui.canvas.rect(6, 20, 148, 4, PANEL)
    ui.canvas.rect(6, 20, (148 * progress.cleared + modes.LEVELS - 1) // modes.LEVELS, 4, MINT)
    stars = progress.stars(1, progress.cleared)
    items = [
        ("Campaign", "level %d" % following),
        ("Replay a level", "%d stars" % stars if stars > 1 else ""),
        ("Daily level", format_day(host.today)),
        ("Hourly build", "timed"),
        ("Own levels", ""),
        ("Auto-scan", "on" if progress.scanning else "off"),
        ("Back", ""),
    ]
    at = yield from ui.choose(items, 29, "cups")
    if at == _CAMPAIGN:
        return _level(host, modes.CAMPAIGN, following)
    if at == _REPLAY:
        number = yield from pick(host, "Replay a level", following, progress)
        return _level(host, modes.CAMPAIGN, number) if number else host.to_front
    if at in (_DAILY, _HOURLY):
        build = Build("cups", DATE, host.today) if at == _DAILY else host.hourly_build()
        return host.to_card(build, modes.setup_for(build.kind, build.value, progress.scanning))
    if at == _OWN:
        return (yield from _own(host))
    if at == _AUTO_SCAN:
        progress.scanning = not progress.scanning
        host.keep(progress.as_bytes())
        return host.to_front
    return host.to_list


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
    ui.auto_scan = setup.scanning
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
    onward = result.won and setup.number < (pack_size(host.reader(_OWN_PACK)) if own else modes.LEVELS)
    chosen = yield from ui.buttons(("Next" if onward else "Again", "Share", "Menu"))
    if chosen == 0:
        return _level(host, setup.mode, setup.number + onward)
    return host.to_codes if chosen == 1 else host.to_front
