"""The shell's play command."""

from firmware import catalog, listing
from firmware.menus import tickets
from firmware.route import ISLAND, Route
from tapdeck import schedule
from tapdeck.build import DATE, Build
from tapdeck.calendar import parse_day
from tapdeck.time_text import hh_mm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.menus.ui import Ui


def _list(ui: "Ui") -> None:
    for game, title in listing.games():
        print("%-12s %s" % (game, title))
    for name, reason in listing.strays():
        print("%s cannot load. %s" % (name, reason))
    hour = ui.clock.hour()
    for ahead in range(4):
        build = schedule.live(hour + ahead)
        start = hh_mm(build.value * 3600 + ui.clock.offset_min * 60) if ahead else "live "
        title = catalog.title(build.game) or build.game + " (not on this drive)"
        print("%s %-4s %s" % (start, build.ticker, title))


def _find(name: str) -> str:
    """A ticker or a game's id."""
    games = listing.games()
    for column in (0, 1):
        for game in games:
            if game[column].lower() == name:
                return game[0]
    if name and name not in schedule.TICKERS:
        raise ValueError("there is no game or ticker '%s'; try play list" % name[:24])
    return name


def run(ui: "Ui", rest: str) -> "Route | None":
    words = rest.lower().strip("\"'").split()
    if words == ["list"]:
        _list(ui)
        return None
    route = _route(ui, words)
    ui.trail.back = ui.trail.wake = Route("home")
    return route


def _route(ui: "Ui", words: "list[str]") -> Route:
    if words in (["arcade"], [ISLAND]):
        return Route(words[0])
    dated = bool(words) and words[-1][:4].isdigit() and "-" in words[-1]
    today = ui.clock.today()
    day = parse_day(words.pop()) if dated else today
    if day > today:
        raise ValueError("that day has not come yet")
    name = _find(" ".join(words) or (schedule.DAILY if dated else ""))
    hour = ui.clock.hour()
    build = schedule.build_for(name, hour) if name else schedule.live(hour)
    if not catalog.title(build.game):
        raise ValueError("%s carries '%s', which is not on this drive" % (build.ticker, build.game))
    if build.game == schedule.DAILY and day == today and (dated or name == build.game):
        return tickets.today(ui)
    if dated:
        return tickets.card(Build(build.game, DATE, day))
    return tickets.game(ui, name) if name == build.game else tickets.card(build)
