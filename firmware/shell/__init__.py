"""The serial shell. A reply ends with a line that says ok, or error and the cause."""

from firmware.memory import load
from firmware.menus.ui import Leave, Ui
from firmware.route import Route
from tapdeck.schedule import DAILY

HELP = """play                     the live game
play list                every game, and the next three hours
play NAME [DATE]         a ticker, id or title; a past date plays that day unofficially
play arcade              the arcade screen
watch TAPE|LINK|FILE     replay a run, and try to top it
time [UTC-TIME [OFFSET]] show or set the clock: time 2026-12-25T14:30:00Z +01:00
share [today]            the last share text and tape, or the day's
history                  the height of each official tower
save [HEX]               print the save, or restore one
pause                    pause a run
selftest                 check this board
ls [PATH], cd [PATH], show FILE
help"""


def execute(ui: Ui, pieces: "list[str]") -> str:
    """Run one line. Returns the cause if it failed; raises Leave if it leads to another screen."""
    command = "save"
    failure = ""
    route = None
    try:
        if len(pieces) > 1 and pieces[0].startswith("save "):  # a backup is too long to join
            pieces[0] = pieces[0][5:]
            route = load("firmware.shell.save").restore(ui, pieces)
        else:
            command, _, rest = _as_edited("".join(pieces)).strip().partition(" ")
            route = _dispatch(ui, command.lower(), rest.strip())
    except ValueError as error:
        failure = str(error)
    ui.trail.line = ""
    if command:
        print("error: " + failure if failure else "ok")
    if route:
        raise Leave(route)
    return failure


def _as_edited(line: str) -> str:
    while "\b" in line:
        at = line.index("\b")
        line = line[: max(0, at - 1)] + line[at + 1 :]
    return line


def _dispatch(ui: Ui, command: str, rest: str) -> "Route | None":
    if command in ("play", "watch", "selftest") and not ui.clock.known():
        raise ValueError("the date is not known yet: answer on the board, or use time")
    route = None
    if command in ("play", "watch", "time", "save", "share", "history"):
        route = load("firmware.shell." + command).run(ui, rest)
    elif command in ("ls", "cd", "show"):
        load("firmware.shell.files").browse(ui.trail, command, rest)
    elif command == "selftest":
        route = Route("selftest", DAILY)
    elif command in ("help", "?"):
        print(HELP)
    elif command:
        raise ValueError("there is no command '%s'; try help" % command[:24])
    return route
