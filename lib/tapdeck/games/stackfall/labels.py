"""What Stack Fall calls its runs, and which of them it offers."""

from tapdeck.build import SEED
from tapdeck.games.stackfall import SOLO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.ticket import Ticket

SOLO_RECORD = "stackfall solo"

_ALL_LANES = 0b111


def mode(ticket: "Ticket") -> str:
    if ticket.setup == SOLO:
        return "one player"
    if not offers(ticket):
        return ""
    players = sum([ticket.setup[0] >> lane & 1 for lane in range(3)])
    return "open game" if players == 1 else "open game, %d at the start" % players


def offers(ticket: "Ticket") -> bool:
    """On a seed: the solo game, or an open one that starts with players in any of the lanes."""
    setup = ticket.setup
    return ticket.build.kind == SEED and (setup == SOLO or len(setup) == 1 and 0 < setup[0] <= _ALL_LANES)


def record(ticket: "Ticket") -> str:
    """The name under which the best score is saved."""
    return SOLO_RECORD if ticket.setup == SOLO else ticket.game
