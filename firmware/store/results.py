"""Puts all that a run has earned into flash, before any screen shows it."""

from firmware import catalog
from firmware.memory import Loan, load
from firmware.recap import Recap
from firmware.route import Route, Trail
from firmware.sharing import announce
from firmware.store import bests, day, signature
from firmware.store.recap import keep_official
from firmware.store.save import Save
from tapdeck.share import heading
from tapdeck.ticket import OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.hardware import Hardware
    from tapdeck.session import Result


def _recap(hardware: "Hardware", result: "Result", name: str) -> Recap:
    ticket = result.ticket
    recap = Recap(ticket)
    with Loan():  # first, while there is the most room to compile it
        recap.tape = result.tape(name)
    recap.title = result.title
    note = catalog.note(ticket, hardware.clock.today())
    recap.heading = heading(None, result.share_title, ticket.build, note)
    recap.summary = result.summary
    recap.marks = result.marks
    recap.medals = result.medals
    recap.won = result.won
    recap.unseen = True
    return recap


def _keep_scores(save: Save, result: "Result", recap: Recap, today: int) -> None:
    ticket = result.ticket
    bests.note_score(save, ticket, result.score)
    bests.note_ghost(save, ticket.build, result.score, result.ghost, today)
    day.note(save, ticket, max(0, min(result.score, bests.MOST_SCORE)), today)
    if ticket.standing == OFFICIAL:
        keep_official(save, recap)
        with Loan():
            load("firmware.store.history").update(save)


def _pass_on(hardware: "Hardware", trail: Trail, result: "Result") -> Route:
    """A guest's run is not the owner's to keep. The route has a word, and one for each run before this."""
    trail.recap = _recap(hardware, result, signature.guest(len(trail.back.detail.split()[1:])))
    trail.result = None
    announce(hardware, trail.recap)
    return trail.back


def keep(hardware: "Hardware", trail: Trail) -> Route:
    """Keeps `trail.result`, and returns the screen that shows it. Doing it twice awards nothing twice."""
    result = trail.result
    assert result
    if trail.back.screen == "friends":
        return _pass_on(hardware, trail, result)
    ticket = result.ticket
    save = Save(hardware, trail)
    if trail.here.detail:  # the initials that were asked for
        signature.keep(save, trail.here.detail)
    recap = _recap(hardware, result, signature.name(hardware, save))
    earlier = trail.recap  # of this same run, if it comes again for its name
    recap.new_best = earlier.new_best if earlier else result.score > bests.to_beat(save, ticket)
    _keep_scores(save, result, recap, hardware.clock.today())
    warning = load("firmware.store.saved").keep(save, ticket, result.saved) if result.saved else ""
    if warning:
        print(warning)
    news = ""
    contest = trail.back.ticket  # a screen that set up this run and awaits it. Its setup may be a stranger's
    front: "Any" = None if contest else catalog.part(ticket.game, "front")
    if hasattr(front, "award"):
        data, news = front.award(save.sections.get(front.SECTION, b""), result)
        save.put_own(front.SECTION, data)
    save.write()
    if ticket.standing == OFFICIAL:
        hardware.device.autoreload(True)
    if not earlier or earlier.tape != recap.tape:
        announce(hardware, recap)
    trail.recap = recap
    if signature.is_wanted(hardware, save) and not warning and not news:  # which would not be given twice
        return Route("initials", detail=("%s %d" % recap.summary[0]).encode())
    if hasattr(front, "after"):
        result.inputs = None  # the recap has them now
        return Route("front", ticket.game, ticket, (warning or news).encode())
    trail.result = None
    return trail.back if contest else Route("result", detail=warning.encode())
