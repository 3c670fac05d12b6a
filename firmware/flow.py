"""The loop that loads one screen at a time. It is in memory only between runs."""

import gc

from firmware.console import LAST_TRY, Jump, borrow, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

_ROOMY = ("play", "demo", "qr", "island", "crash")  # everything else is unloaded before these
_OPENING = ("boot", "date", "home", "today", "title")  # power-on waits for these
_DETOURS = ("retry", "command")


def serve(console: "Console") -> None:
    """Go on from power-on, a restart or the end of a run. Returns when the next run is due."""
    name = _first(console)
    fresh = name == "boot"
    while True:
        path = "firmware.screens." + name
        if name not in _DETOURS:
            console.screen = name
            if name != "play":
                console.ticket = None
        try:
            if name in _ROOMY:
                console.sweep()
            if fresh and name not in _OPENING:
                # A full heap may have no room for a new name, so the way out is compiled in good time.
                borrow("firmware.handover")
                fresh = False
            if name == "retry":
                following = _retry(console)
            elif name == "play":
                borrow("firmware.handover").park(console)
                return
            else:
                if console.parked:
                    borrow("firmware.handover").unpark(console)
                if name == "load" and console.run.game != console.loaded:
                    console.sweep()
                elif name == "demo":
                    console.insert(console.run.game)  # the screens before may have needed its room
                gc.collect()  # so that what the screen keeps is packed together
                following = __import__(path, None, None, ("run",)).run(console)
        except Exception as error:
            following = error.args[0] if isinstance(error, Jump) else _fail(console, name, error)
        if following not in _DETOURS and (name != "retry" or following != console.screen):
            console.heard = ""
            console.tries = 0
        name = following
        unload(path)


def _first(console: "Console") -> str:
    if not console.ticket:
        return "retry" if console.screen else "boot"
    unload("firmware.play")
    error = console.ended
    if isinstance(error, str):  # an exception that came through a restart
        error = (MemoryError if error.startswith("MemoryError") else RuntimeError)(error)
    if isinstance(error, Exception):
        console.ended = None
        if _fail(console, "play", error) == "retry":
            return "retry"
    console.heard = ""
    console.tries = 0
    return "finish" if console.ended else "crash"


def _fail(console: "Console", name: str, error: Exception) -> str:
    game = console.ticket[0] if console.ticket else console.loaded
    console.eject(".")  # no screen is running now
    if console.heard and name == console.screen != "play":
        console.tries = 0  # the screen itself did fit
    if isinstance(error, MemoryError) and console.tries < LAST_TRY:
        console.tries += 1
        if console.tries == 1 and console.screen in _ROOMY and not console.heard:
            console.tries = 2  # all else was unloaded already
        return "retry"
    if name == "crash":
        raise error
    console.message = (game or "Tapdeck", "%s: %s" % (type(error).__name__, error))
    console.ended = None
    try:
        console.system().print_error(error)
    except MemoryError:
        print(console.message[1])
    return "crash"


def _retry(console: "Console") -> str:
    """Console.tries is 1 with all else unloaded, 3 after a restart, and 5 after another.

    At 2 and 4 a restart is due: a VM never frees the names in code that it has compiled, so nothing
    else empties its heap. There may be no room for even one new name, so this way out uses none.
    """
    if not console.tries & 1:
        console.tries += 1
        borrow("firmware.handover").leave(console)
    following = console.screen
    # A line could lead away from a run that has yet to be played or noted, so there it waits.
    if console.heard or following not in ("begin", "play", "finish", "cups_result") and console.typing():
        return "command"
    return following
