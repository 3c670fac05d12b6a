"""Today's tower: its title card, or its result once the attempt is used."""

from firmware import clock, progress, runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    day = clock.today(console)
    console.run = runs.tower(day, "")
    if not progress.played(console, day):
        return "load"

    from firmware.sharing import kept

    console.outcome = kept(console, day)
    return "result" if console.outcome else "stacker"
