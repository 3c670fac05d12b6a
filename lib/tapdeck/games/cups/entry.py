"""The ticket for a level of the campaign, or for an own one."""

from tapdeck.build import LEVEL, Build
from tapdeck.games.cups import modes
from tapdeck.games.cups.pack import read_record
from tapdeck.games.cups.progress import Progress
from tapdeck.ticket import Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.protocols import Host

OWN_PACK = "own.bin"


def level_ticket(host: "Host", mode: int, number: int) -> Ticket:
    """The console adds auto-scan to the setup, if that is on."""
    if mode == modes.OWN:
        record = read_record(host.reader(OWN_PACK), number)
        setup = modes.make_setup(mode, False, number, bytes([modes.FIRST_CHARGES] * 4), record)
    else:
        setup = modes.make_setup(mode, False, number, bytes(Progress(host.saved()).charges))
    return Ticket(Build("cups", LEVEL, number), (), setup)
