"""What the menus show of a game or a build before its title card."""

from firmware import catalog
from firmware.memory import Loan, is_cramped, load
from firmware.store import bests
from tapdeck.build import HOUR, Build, card
from tapdeck.schedule import RECORDS
from tapdeck.ticket import deal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.store.save import Save


def medals(game: str) -> "tuple[int, ...]":
    """A game's MEDALS, read without importing it. So they count only as plain numbers on one line."""
    line = catalog.after(game, b"MEDALS =").split(b"\n")[0].split(b"#")[0]
    try:
        return tuple([int(part.decode()) for part in line.strip(b" ([,])\r").split(b",")])
    except ValueError:
        return ()


def record(save: "Save", game: str) -> int:
    """The best score in any of the modes that the game's medals are for."""
    return max([bests.record(save, name) for name in RECORDS.get(game, (game,))])


def look(build: Build) -> "tuple[str, list[str]]":
    """A build's own title and emblem, or with no room its game's. The title is "" if that is missing."""
    if build.kind != HOUR or is_cramped() or not catalog.has(build.game, "labels"):
        return catalog.title(build.game), catalog.emblem(build.game)
    with Loan():
        module = load("tapdeck.games." + build.game)
        ticket = deal(module, build)
        return card(module, build.seed(), ticket.mods, ticket.setup)[0], catalog.emblem_for(ticket)


def mod_lines(build: Build) -> "list[str]":
    with Loan():
        module = load("tapdeck.games." + build.game)
        mods = build.mods(module) if hasattr(module, "MODS") else ()
        return catalog.mod_lines(module, mods) or list(mods)
