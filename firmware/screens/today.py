"""Today's tower: its title card, or its result once the attempt is used."""

from firmware import clock, progress, runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

_PITCHES = (
    "Ice: blocks slide on after they land. Drop early!",
    "Stack high. Whatever hangs over is cut off.",
    "Jelly: every landing sets the tower wobbling.",
)


def words(day: int) -> "tuple[str, str, str]":
    """Stacker's card, repeated here so that power-on need not wait for the game to compile."""
    return "Daily Stacker", _PITCHES[(0, 1, 2, 1)[(day + 3) // 7 % 4]], "Press to drop the block"


def run(console: "Console") -> str:
    day = clock.today(console)
    console.run = runs.tower(day, "")
    if not progress.played(console, day):
        if console.loaded:
            return "load"
        console.run.words = words(day)
        return "title"

    from firmware.sharing import kept

    console.outcome = kept(console, day)
    return "result" if console.outcome else "stacker"
