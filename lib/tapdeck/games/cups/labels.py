"""What Cup Jam calls its runs."""

from tapdeck.games.cups.modes import CAMPAIGN, DAILY, OWN, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.ticket import Ticket

_MODES = ("", "daily", "campaign", "own level")
_RECORDS = ("cups", "cups daily", "cups levels", "cups levels")


def mode(ticket: "Ticket") -> str:
    return _MODES[Setup(ticket.setup).mode]


def record(ticket: "Ticket") -> str:
    """The name under which the best score is saved."""
    return _RECORDS[Setup(ticket.setup).mode]


def note(ticket: "Ticket", today: int) -> str:
    """For the share text of a run that is not an hourly one."""
    kind = Setup(ticket.setup).mode
    if kind == OWN or kind == DAILY and ticket.build.value == today:
        return mode(ticket)
    return "" if kind == CAMPAIGN else "practice"


def auto_scans(ticket: "Ticket") -> bool:
    return Setup(ticket.setup).scanning
