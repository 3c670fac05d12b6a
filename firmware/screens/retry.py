"""Gives a screen that ran out of memory another try.

Console.tries is 1 with all else unloaded, 3 after a restart, and 5 after another, when a run goes
without its sounds. At 2 and 4 a restart is due: a VM never frees the names in code that it has
compiled, so nothing else empties its heap.
"""

from firmware.console import ROOMY
from firmware.handover import leave, park

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    if console.tries == 1 and console.screen in ROOMY and not console.heard:  # all else was unloaded
        console.tries = 2
    if not console.tries & 1:
        console.tries += 1
        leave(console)
    following = console.screen
    # A line could lead away from a run that has yet to be played or noted, so there it waits.
    if console.heard or following not in ("begin", "play", "finish", "cups_result") and console.typing():
        following = "command"
    if following == "play":
        park(console)
    console.sweep()
    return following
