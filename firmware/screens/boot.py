"""Power-on: read the save, and ask for the date if no clock knows it."""

from firmware.handover import take

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    if take(console):
        return "retry"
    # Once memory has run out there may be no room for a new name, so the way out is compiled now.
    __import__("firmware.screens.retry")

    from firmware import clock, save

    save.load(console)
    if console.message[0] or console.notice:
        from firmware.ui import tell

        print(console.message[1] or console.notice)
        tell(console, console.message[0] or "Save", console.message[1] or console.notice)
    return "home" if clock.known(console) else "date"
