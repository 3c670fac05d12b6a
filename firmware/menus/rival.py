"""The run that there is to top, and the way into a run against it."""

from firmware.menus import tickets
from firmware.route import PLAY, Route
from tapdeck.build import DATE
from tapdeck.schedule import DAILY
from tapdeck.ticket import OFFICIAL, Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Ui


class Rival:
    """`trace` is in hex. The name is only ever drawn, and the font shows what it lacks as "?"."""

    def __init__(self, score: str, trace: str, name: str) -> None:
        self.score = int(score)
        self.trace = trace
        self.name = name.strip() or "Your rival"

    def route(self, ticket: Ticket) -> Route:
        """To the screen that follows a run against this one. It lies beside the run, so it is small."""
        detail = "%d %s %s" % (self.score, self.trace, self.name)
        return Route("duel", ticket.game, Ticket(ticket.build, (), b""), detail.encode())


def entry(ui: "Ui", theirs: Ticket) -> Ticket:
    """A ticket for the same run. On today's tower it is the official attempt, until that is used."""
    ticket = Ticket(theirs.build, theirs.mods, theirs.setup)
    if ticket.game == DAILY and ticket.build.kind == DATE:
        ticket.standing = OFFICIAL
    ticket.standing = tickets.standing(ui, ticket)
    return ticket


def start(ui: "Ui", ticket: Ticket, rival: "Rival | None") -> Route:
    """Without a rival, it takes up a start that a restart cut short: the way back still holds that one."""
    trail = ui.trail
    if rival:
        trail.back = rival.route(ticket)
        trail.here = Route("duel", ticket.game, ticket, tickets.TAPPED)
    run = tickets.punch(ui, ticket)
    if run.screen != PLAY:
        trail.back = Route("home")
    elif trail.back.ticket:
        run.detail = bytes.fromhex(trail.back.detail.split(b" ")[1].decode())
    trail.wake = Route("home")  # or a tape would lie in the heap during the run
    return run
