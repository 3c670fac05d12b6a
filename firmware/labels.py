"""What a run is called. All of it follows from the ticket; a game may word it in a `labels` module."""

from firmware import catalog
from tapdeck.build import HOUR
from tapdeck.ticket import LIVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.ticket import Ticket


def note(ticket: "Ticket", today: int) -> str:
    """What the share text says of the run's standing."""
    if ticket.standing == LIVE:
        return "live"
    own = catalog.part(ticket.game, "labels")
    return str(own.note(ticket, today)) if hasattr(own, "note") and ticket.build.kind != HOUR else "practice"


def badge(ticket: "Ticket", today: int) -> str:
    """The note in one word."""
    return note(ticket, today).split(" ")[-1].upper()


def record(ticket: "Ticket") -> str:
    """The name under which the best score is saved."""
    own = catalog.part(ticket.game, "labels")
    return str(own.record(ticket)) if hasattr(own, "record") else ticket.game


def auto_scans(ticket: "Ticket") -> bool:
    own = catalog.part(ticket.game, "labels")
    return hasattr(own, "auto_scans") and bool(own.auto_scans(ticket))
