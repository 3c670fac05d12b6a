"""The shell's watch command."""

from firmware.memory import Loan, load
from firmware.menus.ui import Leave, Ui
from firmware.route import Route

_LONGEST_PATH = 255


def run(ui: Ui, rest: str) -> Route:
    if not rest:
        raise ValueError("watch needs a tape, a link or a file")
    path = ""
    if len(rest) <= _LONGEST_PATH:
        with Loan():
            files = load("firmware.shell.files")
            path = files.real_path(files.resolve(ui.trail.folder, rest.strip("\"'")))
    try:
        with Loan():
            route: Route = load("firmware.tapes.admission").admit(ui.clock, ui.trail, path, rest)
    except MemoryError:  # the replay has the heap to itself, so it does this and gives the reply
        ui.trail.line = ""
        raise Leave(Route("replay", detail=(path + "\n" + rest).encode())) from None
    return route
