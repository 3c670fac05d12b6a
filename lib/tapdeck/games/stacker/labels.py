"""What Stacker calls its runs, and which of them it offers."""

from tapdeck.build import DATE, HOUR, SEED
from tapdeck.games.stacker.modes import JAM, PLAIN
from tapdeck.ticket import OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.ticket import Ticket


def mode(ticket: "Ticket") -> str:
    return "jam" if ticket.setup and ticket.setup[1] == JAM else ""


def offers(ticket: "Ticket") -> bool:
    """Beside each build's standard setup there is the jam, on a plain practice tower."""
    return ticket.build.kind == SEED and ticket.setup == bytes((PLAIN, JAM))


def record(ticket: "Ticket") -> str:
    """The name under which the best score is saved."""
    return ticket.game if ticket.build.kind == HOUR else mode(ticket) or "tower"


def note(ticket: "Ticket", today: int) -> str:
    """For the share text of a run that is not an hourly one."""
    if ticket.standing == OFFICIAL:
        return ""
    if ticket.build.kind == DATE:
        return "again, unofficial" if ticket.build.value == today else "past date, unofficial"
    return "practice jam, unofficial" if mode(ticket) else "practice, unofficial"
