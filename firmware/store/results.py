"""Puts all that a run has earned into flash, before any screen shows it."""

from firmware import catalog, labels
from firmware.route import Route
from firmware.store import bests
from firmware.store.recap import Recap, announce, keep_official
from firmware.store.save import Save
from tapdeck.share import heading
from tapdeck.ticket import OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware import Hardware
    from firmware.route import Trail
    from tapdeck.session import Result


def keep(hardware: "Hardware", trail: "Trail", result: "Result") -> Route:
    """Returns the screen that shows the result."""
    ticket = result.ticket
    today = hardware.clock.today()
    tape = result.tape(hardware.device.system().setting("TAPDECK_NAME").strip())
    first_line = heading(None, result.share_title, ticket.build, labels.note(ticket, today))
    recap = Recap(ticket, result.title, first_line, result.summary, result.marks, tape)
    save = Save(hardware, trail)
    recap.new_best = result.score > bests.to_beat(save, ticket)
    bests.note_score(save, ticket, result.score)
    bests.note_ghost(save, ticket.build, result.score, result.ghost, today)
    if ticket.standing == OFFICIAL:
        keep_official(save, recap)
    front = catalog.part(ticket.game, "front")
    if hasattr(front, "award"):
        save.sections[front.SECTION], recap.news = front.award(save.sections.get(front.SECTION, b""), result)
    save.write()
    if ticket.standing == OFFICIAL:
        hardware.device.autoreload(True)
    announce(recap)
    trail.recap = recap
    if hasattr(front, "after"):
        recap.result = result
        return Route("front", ticket.game, detail=b"after")
    return Route("result")
