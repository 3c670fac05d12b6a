"""The kinds of run that the menus and the shell can ask for."""

from firmware import clock
from firmware.run import Run
from tapdeck.rng import hash_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from tapdeck.build import Build

DATE, HOUR, SEED = "d", "h", "s"  # as in tapdeck.build, which the first screen does not wait for
FRONTS = ("stacker", "stackfall", "cups")  # games with a screen of their own, under the same name
LIVE = "live"
_JAM = b"\x00\x01"  # Stacker's setup: the plain theme, against the clock


def build(run: Run) -> "Build":
    from tapdeck.build import Build

    return Build(run.game, run.kind, run.value, run.ticker)


def fresh_seed(console: "Console") -> int:
    return hash_text("%d:%d" % (clock.now(console), console.device.ticks_ms()))


def tower(day: int, note: str) -> Run:
    """A day's tower. With no note it is the official attempt."""
    run = Run("stacker", DATE, day, "", "stacker" if note else "menu")
    run.official = not note
    run.note = note
    run.best = "tower"
    return run


def practice(console: "Console", jam: bool = False) -> Run:
    run = Run("stacker", SEED, fresh_seed(console), "", "stacker")
    run.note = "practice jam, unofficial" if jam else "practice, unofficial"
    run.best = "jam" if jam else "tower"
    run.setup = _JAM if jam else None
    return run


def hourly(console: "Console", name: str, back: str, ahead: int = 0) -> Run:
    """The build of a ticker or game at this hour or a later one; with no name, the live channel's."""
    from tapdeck import schedule

    hour = clock.now(console) // 3600 + ahead
    chosen = schedule.build_for(name, hour) if name else schedule.live(hour)
    run = Run(chosen.game, HOUR, hour, chosen.ticker, back)
    label(console, run)
    return run


def label(console: "Console", run: Run) -> None:
    """An hourly run is live only while its build is."""
    if run.kind == HOUR:
        from tapdeck.schedule import live

        hour = clock.now(console) // 3600
        run.note = LIVE if run.value == hour and live(hour).ticker == run.ticker else "practice"


def again(console: "Console") -> Run:
    """What follows the last run when the player wants another go."""
    run = practice(console) if console.run.official else console.run
    if run.kind == SEED:
        run.value = fresh_seed(console)
    run.card = False
    return run
