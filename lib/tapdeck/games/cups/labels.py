"""What Cup Jam calls its runs, and which of them it offers."""

from tapdeck.build import LEVEL, SEED
from tapdeck.games.cups import modes
from tapdeck.games.cups.modes import CAMPAIGN, DAILY, FIRST_CHARGES, LEVELS, OWN, SCANNING, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.ticket import Ticket

_MODES = ("", "daily", "campaign", "own level")
_RECORDS = ("cups", "cups daily", "cups levels", "cups levels")


def mode(ticket: "Ticket") -> str:
    return _MODES[Setup(ticket.setup).mode]


def offers(ticket: "Ticket") -> bool:
    """Beside each build's standard setup: auto-scan, a campaign's saved charges, and own levels."""
    build = ticket.build
    try:
        setup = Setup(ticket.setup)
    except ValueError:
        return False
    if build.kind != LEVEL:
        standard = modes.setup_for(build.kind, build.value, setup.scanning)
        return ticket.setup in modes.as_on_tapes(standard, build.kind != SEED)
    if setup.number != build.value:
        return False
    if setup.mode == OWN:
        return set(setup.charges) == {FIRST_CHARGES}
    # Any charges: an early level can be played again with those won later.
    campaign = modes.make_setup(CAMPAIGN, setup.scanning, setup.number, bytes(setup.charges))
    return 1 <= setup.number <= LEVELS and ticket.setup in modes.as_on_tapes(campaign, False)


def record(ticket: "Ticket") -> str:
    """The name under which the best score is saved."""
    return _RECORDS[Setup(ticket.setup).mode]


def note(ticket: "Ticket", today: int) -> str:
    """For the share text of a run that is not an hourly one."""
    kind = Setup(ticket.setup).mode
    if kind == OWN or kind == DAILY and ticket.build.value == today:
        return mode(ticket)
    return "" if kind == CAMPAIGN else "practice"


def with_auto_scan(setup: bytes, wanted: bool) -> bytes:
    return bytes([setup[0] & ~SCANNING | SCANNING * wanted]) + setup[1:]


def auto_scans(ticket: "Ticket") -> bool:
    return Setup(ticket.setup).scanning
