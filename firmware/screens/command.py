"""Runs a line of the shell that needs more stack or heap than a screen leaves, and goes back to it."""

from firmware.shell import execute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    execute(console, console.heard or console.line())
    return console.screen
