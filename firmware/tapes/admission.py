"""Refuses a tape that cannot be replayed here, and else gives the route to its replay."""

from firmware import catalog, listing
from firmware.memory import Loan, load
from firmware.route import Route, Trail
from firmware.tapes import opens_in_s
from tapdeck import schedule
from tapdeck.build import HOUR, LEVEL
from tapdeck.tape import parse
from tapdeck.ticket import Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.store.clock import Clock
    from tapdeck.build import Build
    from tapdeck.tape import Tape

_EARLY_S = 600  # the sender's clock may be so far ahead of ours


def _game(tape: "Tape") -> "Any":
    """The tape only names a game. What is loaded is one that the menus list."""
    name = tape.build.game
    if name not in dict(listing.games()):
        shown = " '%s'" % name[:24] if listing.is_id(name) else ""
        raise ValueError("the tape's game%s is not on this drive" % shown)
    try:
        module = load("tapdeck.games." + name)
    except MemoryError:
        raise
    except Exception:
        raise ValueError("the tape's game '%s' cannot be loaded: play it to see why" % name) from None
    if not hasattr(module, "create") or not hasattr(module, "RULES"):
        raise ValueError("'%s' is not a game" % name)
    if tape.rules != module.RULES:
        rules = (name, tape.rules, module.RULES)
        raise ValueError("the tape is from another version of %s (rules %d; these are %d)" % rules)
    module.MODS = getattr(module, "MODS", ())  # a first game names none
    return module


def _exists(module: "Any", build: "Build") -> bool:
    if build.kind != HOUR:
        return build.kind != LEVEL or hasattr(module, "DATA")
    name = build.ticker if build.ticker in schedule.TICKERS else build.game
    carried = schedule.build_for(name, build.value)
    return (carried.game, carried.ticker) == (build.game, build.ticker)


def _ticket(module: "Any", tape: "Tape") -> Ticket:
    """The tape's run, if something deals it. docs/tapes.md says which are dealt."""
    build = tape.build
    ticket = Ticket(build, tape.mod_names(module), tape.setup)
    if not _exists(module, build):
        raise ValueError("not that build: %s has no such channel or level" % build.game)
    if ticket.mods != build.mods(module):
        raise ValueError("not that build: the tape's mods are not those of " + build.label())
    try:
        standard = build.setup(module)
    except ValueError:  # how a game says that it has no such level
        standard = None
    if standard and hasattr(module, "SAVED"):  # these may have any value, and an older tape has fewer
        if ticket.setup.startswith(standard[: -len(module.SAVED)]) and len(ticket.setup) <= len(standard):
            ticket.setup += standard[len(ticket.setup) :]
            return ticket
    labels = catalog.part(build.game, "labels")
    if ticket.setup != standard and not (hasattr(labels, "offers") and labels.offers(ticket)):
        raise ValueError("not that build: %s is never dealt with the tape's setup" % build.label())
    return ticket


def admit(clock: "Clock", trail: Trail, path: str, typed: str) -> Route:
    """`path` is the file that was meant, if what was typed is the name of one. Raises ValueError."""
    with Loan():
        tape = parse(load("firmware.tapes.finding").find(path, typed))
    if opens_in_s(clock, tape.build) > _EARLY_S:
        raise ValueError("the tape is of %s, which has not begun by this clock" % tape.build.label())
    ticket = _ticket(_game(tape), tape)
    trail.back = trail.wake = Route("home")
    trail.result = trail.recap = None  # the replay needs their room
    return Route("replay", ticket.game, ticket, load("firmware.tapes.script").write(tape, ticket.setup))


def reply(clock: "Clock", trail: Trail) -> Route:
    """Answers a line that the shell had no room for. The route's detail is the path and the line."""
    try:
        if not trail.here.detail:  # a restart could not carry it
            raise ValueError("there was no room for that: send it again")
        path, _, typed = trail.here.detail.decode().partition("\n")
        route = admit(clock, trail, path, typed)
    except ValueError as error:
        print("error:", error)
        return Route("home")
    print("ok")
    return route
