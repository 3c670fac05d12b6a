"""Power-on: read the save, and ask for the date if no clock knows it."""

from firmware import clock, save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    save.load(console)
    if console.message[0] or console.notice:
        from firmware.ui import tell

        print(console.message[1] or console.notice)
        tell(console, console.message[0] or "Save", console.message[1] or console.notice)
    return "home" if clock.known(console) else "date"
