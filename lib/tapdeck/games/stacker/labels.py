"""What Stacker calls its runs, and which of them it offers."""

from tapdeck.build import DATE, HOUR, SEED
from tapdeck.games.stacker.modes import CLASSIC, HEIGHTS_MARK, ICE, JAM, JELLY, PLAIN
from tapdeck.ticket import OFFICIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.ticket import Ticket


def mode(ticket: "Ticket") -> str:
    return "jam" if ticket.setup and ticket.setup[1] == JAM else ""


def offers(ticket: "Ticket") -> bool:
    """Beside each build's standard setup there is practice in a theme, and the jam on a plain tower."""
    choices = ((ICE, CLASSIC), (JELLY, CLASSIC), (PLAIN, JAM))
    return ticket.build.kind == SEED and tuple(ticket.setup) in choices


def ghost(ticket: "Ticket", trace: bytes, best: int, yesterday: int) -> bytes:
    """The trace, after the heights at which the run draws its lines. Mods and jams have no yesterday."""
    if ticket.build.kind == HOUR or mode(ticket):
        yesterday = 0
    return (
        HEIGHTS_MARK
        + min(best, 0xFFFF).to_bytes(2, "big")
        + min(yesterday, 0xFFFF).to_bytes(2, "big")
        + trace
    )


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
