"""Gives a screen that ran out of memory another try: with all else unloaded, and then after a restart.

A VM never frees the names in code that it has compiled, so only a restart empties its heap.
"""

from firmware.console import LAST_TRY, ROOMY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    name, game = console.failed
    if console.tries == LAST_TRY - 1 or console.tries < LAST_TRY and name in ROOMY and not console.heard:
        console.tries = LAST_TRY
        from firmware.handover import leave

        leave(console)
    if console.heard:  # it was the shell that did not fit beside the screen
        from firmware.shell import execute

        execute(console, console.heard)
        console.heard = ""
        console.tries = 0
    console.sweep()
    if name.startswith(game + "_"):  # one of a game's own screens, such as cups_menu
        console.insert(game)
    return name
