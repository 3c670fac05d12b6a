"""Which runs of Lanes the console offers."""

from tapdeck.build import SEED
from tapdeck.games.lanes import RACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.ticket import Ticket

FREE_PLAY = RACE  # a seed's standard road has no finish, and so no fair medals


def offers(ticket: "Ticket") -> bool:
    return ticket.build.kind == SEED and ticket.setup == RACE
