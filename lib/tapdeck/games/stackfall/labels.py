"""What Stack Fall calls its runs, and which of them it offers."""

from tapdeck.build import SEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.ticket import Ticket

_ALL_LANES = 0b111


def mode(ticket: "Ticket") -> str:
    if not offers(ticket):
        return ""
    players = sum([ticket.setup[0] >> lane & 1 for lane in range(3)])
    return "open game" if players == 1 else "open game, %d at the start" % players


def offers(ticket: "Ticket") -> bool:
    """An open game starts with players in any of the lanes."""
    return ticket.build.kind == SEED and len(ticket.setup) == 1 and 0 < ticket.setup[0] <= _ALL_LANES
