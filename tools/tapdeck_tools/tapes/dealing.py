"""Which runs are really dealt, by a console, `tapdeck run`, `levels play` or the party.

A tape carries its own mods and setup, so one can be written for an easier game than its build's. What a
player may choose is known to the game alone, in its `labels` module. Saved bytes may have any value.
"""

from tapdeck import saved, schedule
from tapdeck.build import HOUR, LEVEL, Build
from tapdeck.ticket import Ticket
from tapdeck_tools.games import Cartridge

_CHANGED_SETUPS = ("stackfall", "cups", "lanes")  # with the second line-up. Before it, theirs never varied


def hourly(cartridge: Cartridge, hour: int, asked: str = "") -> Build:
    """A game's build at an hour. `asked` is what the user called the game, which may be a ticker."""
    name = asked.lower() if asked.lower() in schedule.TICKERS else cartridge.id
    return Build(cartridge.id, HOUR, hour, schedule.build_for(name, hour).ticker)


def has_levels(cartridge: Cartridge) -> bool:
    return hasattr(cartridge.rules, "DATA")


def _ask(cartridge: Cartridge, question: str, ticket: Ticket) -> object:
    answer = getattr(cartridge.labels(), question, None)
    return answer(ticket) if answer else None


def mode(cartridge: Cartridge, ticket: Ticket) -> str:
    return str(_ask(cartridge, "mode", ticket) or "")


def auto_scans(cartridge: Cartridge, ticket: Ticket) -> bool:
    return bool(_ask(cartridge, "auto_scans", ticket))


def _standard(cartridge: Cartridge, build: Build) -> bytes | None:
    try:
        return build.setup(cartridge.rules)
    except ValueError:  # how a game says that it has no such level
        return None


def is_standard(cartridge: Cartridge, ticket: Ticket) -> bool:
    return ticket.setup == _standard(cartridge, ticket.build)


def _before_saved(cartridge: Cartridge, build: Build) -> bytes | None:
    """For a game with saved bytes, the part of the build's setup that is the same for every player."""
    if not hasattr(cartridge.rules, "SAVED"):
        return None
    size = len(saved.fit(cartridge.rules))
    standard = _standard(cartridge, build)
    return standard and standard[:-size]


def filled(cartridge: Cartridge, build: Build, setup: bytes) -> bytes:
    """A tape's setup. One from when the game saved fewer bytes is filled in, as a player's save is."""
    start = _before_saved(cartridge, build)
    if start is None or not setup.startswith(start):
        return setup
    return setup + saved.fit(cartridge.rules)[len(setup) - len(start) :]


def _is_carried(cartridge: Cartridge, build: Build) -> bool:
    """Any channel may be practised at any hour, but only with the game that it carries."""
    if build.ticker == hourly(cartridge, build.value).ticker:
        return True
    return (
        build.ticker in schedule.TICKERS and schedule.build_for(build.ticker, build.value).game == build.game
    )


def objection(cartridge: Cartridge, ticket: Ticket) -> str:
    """Why nothing deals this run, or "" if something does."""
    build = ticket.build
    if build.kind == HOUR and not _is_carried(cartridge, build):
        return f"channel {build.ticker[:12]} does not carry {build.game}"
    if build.kind == LEVEL and not has_levels(cartridge):
        return f"{build.game} has no levels"
    mods = build.mods(cartridge.rules)
    if ticket.mods != mods:
        played, dealt = (", ".join(names) or "no mods" for names in (ticket.mods, mods))
        return f"the tape has {played}, but {build.game} {build.label()} has {dealt}"
    if is_standard(cartridge, ticket) or _ask(cartridge, "offers", ticket):
        return ""
    start = _before_saved(cartridge, build)
    if start is None or not ticket.setup.startswith(start):
        return f"{build.game} {build.label()} is never dealt with the tape's setup"
    held, size = len(ticket.setup) - len(start), len(saved.fit(cartridge.rules))
    return "" if held == size else f"the tape has {held} saved bytes, but {build.game} saves {size}"


def is_outdated(cartridge: Cartridge, ticket: Ticket) -> bool:
    """Whether only a console that still has the first line-up deals this run."""
    build = ticket.build
    if not schedule.in_second_line_up(build.kind, build.value) or not objection(cartridge, ticket):
        return False
    last_hour = schedule.SECOND_LINE_UP_HOUR - 1
    last = last_hour if build.kind == HOUR else last_hour // 24
    earlier = Build(build.game, build.kind, last, build.ticker)
    if ticket.mods != build.mods(cartridge.rules):
        return False
    if build.game not in _CHANGED_SETUPS and not is_standard(cartridge, ticket):
        return False
    setup = ticket.setup if build.game in _CHANGED_SETUPS else earlier.setup(cartridge.rules)
    return not objection(cartridge, Ticket(earlier, earlier.mods(cartridge.rules), setup))
