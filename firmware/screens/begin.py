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
        console.device.autoreload(False)  # or a computer touching the drive would end the attempt
        store(console, True)
    ghost = progress.ghost(console, request)
    console.outcome = None
    if not console.loaded:
        hint(console.canvas, "Loading...", GOLD)
        console.show()
    label = "official run" if request.official else request.note or "ready"
    console.ticket = (request.game, request.seed, request.mods, request.setup, ghost, label)
    return "play"
