"""Power-on: read the save, and ask for the date if no clock knows it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


def run(console: "Console") -> str:
    console.saved = {}
    console.stored = (0, 0, 0)
    console.notice = console.folder = ""
    console.shift_s = console.offset_min = 0
    console.minutes_known = False
    console.outcome = None
    console.wake = "menu"
    console.cursors = {}

    from firmware import clock, save

    save.load(console)
    if console.message[0] or console.notice:
        from firmware.ui import tell

        print(console.message[1] or console.notice)
        tell(console, console.message[0] or "Save", console.message[1] or console.notice)
    return "home" if clock.known(console) else "date"
