"""Puts all that a run has earned into flash, before any screen shows it."""

from firmware import catalog
from firmware.memory import Loan, load
from firmware.route import Recap, Route, Trail
from firmware.store import bests
from firmware.store.recap import announce, keep_official
from firmware.store.save import Save
from tapdeck.share import heading
from tapdeck.ticket import OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware import Hardware
    from tapdeck.session import Result


def _recap(hardware: "Hardware", result: "Result") -> Recap:
    ticket = result.ticket
    recap = Recap()
    recap.ticket = ticket
    recap.title = result.title
    note = catalog.note(ticket, hardware.clock.today())
    recap.heading = heading(None, result.share_title, ticket.build, note)
    recap.summary = result.summary
    recap.marks = result.marks
    recap.medals = result.medals
    with Loan():
        recap.tape = result.tape(hardware.device.system().setting("TAPDECK_NAME").strip())
    return recap


def keep(hardware: "Hardware", trail: Trail) -> Route:
    """Keeps `trail.result`, and returns the screen that shows it. Doing it twice awards nothing twice."""
    result = trail.result
    assert result
    ticket = result.ticket
    recap = _recap(hardware, result)
    save = Save(hardware, trail)
    recap.new_best = result.score > bests.to_beat(save, ticket)
    bests.note_score(save, ticket, result.score)
    bests.note_ghost(save, ticket.build, result.score, result.ghost, hardware.clock.today())
    if ticket.standing == OFFICIAL:
        keep_official(save, recap)
    warning = load("firmware.store.saved").keep(save, ticket, result.saved) if result.saved else ""
    if warning:
        print(warning)
    news = ""
    front = catalog.part(ticket.game, "front")
    if hasattr(front, "award"):
        data, news = front.award(save.sections.get(front.SECTION, b""), result)
        save.put_own(front.SECTION, data)
    save.write()
    if ticket.standing == OFFICIAL:
        hardware.device.autoreload(True)
    announce(recap)
    trail.recap = recap
    if hasattr(front, "after"):
        result.inputs = None  # the recap has them now
        return Route("front", ticket.game, ticket, (warning or news).encode())
    trail.result = None
    return Route("result", detail=warning.encode())
