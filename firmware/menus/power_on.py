"""What stands between power-on and today's card: any trouble with the save or the settings, and the date."""

from firmware.menus import tickets
from firmware.route import Route
from firmware.store import timekeeping

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.menus.ui import Ui


def show(ui: "Ui") -> "Generator[int, None, Route]":
    ui.wake = None
    if not ui.trail.here.detail:  # it comes here again if the shell sets the time meanwhile
        ui.hardware.use(ui.save.settings())
        troubles = [("settings.toml", text) for text in timekeeping.start(ui.hardware, ui.save)]
        ui.save.write()
        ui.trail.here.detail = b"started"
        for title, text in troubles + ([("Save", ui.save.notice)] if ui.save.notice else []):
            print(text)
            yield from ui.tell(title, text)
    if not ui.clock.known():
        from firmware.menus.date import ask

        yield from ask(ui)
    today = ui.trail.here = tickets.today(ui)
    line = ui.hardware.device.system().setting("TAPDECK_START")
    if line:
        from firmware.shell import execute

        failure = execute(ui, line)
        if failure:
            yield from ui.tell("Cannot start that", failure)
    return today
