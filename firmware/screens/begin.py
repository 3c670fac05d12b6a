"""The last things before a run's first step."""

from firmware import clock, progress, runs
from firmware.look import GOLD, hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    request = console.run
    runs.label(console, request)
    if request.official:
        from firmware.save import store

        if not request.begun:
            if request.value != clock.today(console) or progress.played(console, request.value):
                return "today"
            progress.use_attempt(console, request.value)
            request.begun = True
        console.system().autoreload(False)  # or a computer touching the drive would end the attempt
        store(console, True)
    request.ghost = progress.ghost(console, request)
    console.outcome = None
    if not console.loaded:
        hint(console.canvas, "Loading...", GOLD)
        console.show()
    return "play"
