"""The serial shell. A reply ends with a line that says ok, or error and the cause."""

from firmware import clock
from firmware.console import Jump

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

HELP = """play                     the live game
play list                every game, and the next three hours
play NAME [DATE]         a ticker, id or title; a past date plays that day unofficially
play arcade              the arcade screen
time [UTC-TIME [OFFSET]] show or set the clock: time 2026-12-25T14:30:00Z +01:00
share                    the last share text and tape
save [HEX]               print the save, or restore one
selftest                 check this board
ls [PATH], cd [PATH], show FILE
help"""


def execute(console: "Console", line: str, nested: bool = False) -> str:
    """Run one line. Returns the cause if it failed; raises Jump if it leads to another screen.

    A screen that passes on `console.line()` from inside its loop says `nested`.
    """
    while "\b" in line:
        at = line.index("\b")
        line = line[: max(0, at - 1)] + line[at + 1 :]
    command, _, rest = line.strip().partition(" ")
    if not command:
        return ""
    command = command.lower()
    if nested and (
        command == "save" or command == "time" and rest or command == "play" and clock.known(console)
    ):
        raise Jump("command")  # these go too deep for the stack that a screen leaves
    try:
        screen = _dispatch(console, command, rest.strip())
    except ValueError as error:
        print("error: %s" % error)
        return str(error)
    print("ok")
    if screen:
        console.keys.last_ms = console.device.ticks_ms()  # someone is here: hold off the screensaver
        raise Jump(screen)
    return ""


def _dispatch(console: "Console", command: str, rest: str) -> str:
    if command in ("play", "selftest") and not clock.known(console):
        raise ValueError("the date is not known yet: answer on the board, or use time")
    if command == "play":
        from firmware.shell.launch import play

        return play(console, rest)
    if command in ("ls", "cd", "show"):
        from firmware.shell.files import browse

        browse(console, command, rest)
    elif command == "time":
        _time(console, rest.split())
    elif command == "save":
        _save(console, rest)
    elif command == "share":
        _share(console)
    elif command == "selftest":
        return "selftest"
    elif command in ("help", "?"):
        print(HELP)
    else:
        raise ValueError("there is no command '%s'; try help" % command[:24])
    return ""


def _time(console: "Console", words: "list[str]") -> None:
    if len(words) > 1 and len(words[0]) == 10 and words[1][:1] not in "+-":  # a space in place of the T
        words = [words[0] + "T" + words[1]] + words[2:]
    if len(words) > 2:
        raise ValueError("give a UTC time and at most an offset")
    if words:
        offset = clock.parse_offset(words[1]) if words[1:] else console.offset_min
        clock.set_time(console, clock.parse_time(words[0]), True)
        console.offset_min = offset
        clock.stamp(console)

        from firmware.save import store

        store(console)
    if not clock.known(console):
        print("time not set")
        return
    rough = "" if console.minutes_known else " (minutes unknown)"
    print(
        "time %s %s%s"
        % (clock.format_time(clock.now(console)), clock.format_offset(console.offset_min), rough)
    )


def _share(console: "Console") -> None:
    from firmware import sharing

    outcome = console.outcome or sharing.kept(console)
    if outcome is None:
        raise ValueError("there is no run to share yet")
    sharing.announce(outcome)


def _save(console: "Console", digits: str) -> None:
    from firmware import record, save

    if console.notice == save.NEWER:
        raise ValueError("this board's save is from a newer version of Tapdeck")
    if not digits:
        data = save.current(console)
        print("save ", end="")
        for at in range(0, len(data), 100):
            print(data[at : at + 100].hex(), end="")
        print()
        return
    if len(digits) % 2 or digits.strip("0123456789abcdefABCDEF"):
        raise ValueError("a save is an even number of hex digits")
    sections = record.decode(bytes.fromhex(digits))[1]

    from firmware import progress

    clock.stamp(console)
    day = clock.last_known(console) // clock.DAY_S
    played = progress.played(console, day)
    text = console.saved.get("t", b"")
    sections["c"] = console.saved["c"]  # the time is this board's own
    save.adopt(console, sections)
    if played and not progress.played(console, day):  # so is today's attempt, with its result
        progress.use_attempt(console, day)
        sections["t"] = text
    save.store(console, True, True)
    if console.notice:
        raise ValueError("restored until power-off only: there is no writable storage")
