"""The shell's play command."""

from firmware import catalog, clock, runs
from firmware.run import Run
from tapdeck import schedule
from tapdeck.build import DATE
from tapdeck.calendar import parse_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def _list(console: "Console") -> None:
    for game, title in catalog.games():
        print("%-12s %s" % (game, title))
    hour = clock.now(console) // 3600
    for ahead in range(4):
        build = schedule.live(hour + ahead)
        start = clock.hh_mm(build.value * 3600 + console.offset_min * 60) if ahead else "live "
        print(
            "%s %-4s %s"
            % (start, build.ticker, catalog.title(build.game) or build.game + " (not on this drive)")
        )


def _find(name: str) -> str:
    """A ticker or a game's id."""
    games = catalog.games()
    for column in (0, 1):
        for game in games:
            if game[column].lower() == name:
                return game[0]
    if name and name not in schedule.TICKERS:
        raise ValueError("there is no game or ticker '%s'; try play list" % name[:24])
    return name


def _dated(console: "Console", game: str, day: int) -> str:
    today = clock.today(console)
    if day > today:
        raise ValueError("that day has not come yet")
    if game == "stacker":
        return "today" if day == today else console.start(runs.tower(day, "past date, unofficial"))
    return console.start(Run(game, DATE, day))


def play(console: "Console", rest: str) -> str:
    """Returns the screen to go to, if any."""
    words = rest.lower().strip("\"'").split()
    if words == ["list"]:
        _list(console)
        return ""
    if words in (["arcade"], ["island"]):
        console.wake = "menu"
        return words[0]
    dated = bool(words) and words[-1][:4].isdigit() and "-" in words[-1]
    day = parse_day(words.pop()) if dated else 0
    name = _find(" ".join(words) or ("stacker" if dated else ""))
    if not dated and name in runs.FRONTS:
        return "today" if name == "stacker" else name
    run = runs.hourly(console, name, "menu")
    if not catalog.title(run.game):
        raise ValueError("%s carries '%s', which is not on this drive" % (run.ticker, run.game))
    return _dated(console, run.game, day) if dated else console.start(run)
