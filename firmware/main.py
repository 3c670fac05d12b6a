# The console: frame loop, screens, save, clock and serial shell.


def run() -> None:
    console = __import__("firmware.startup", None, None, ("run",)).open_console()
    if console is None:
        return

    from firmware.console import borrow

    # Runs and screens take turns, and neither is in memory during the other.
    while True:
        if console.ticket and not console.ended:
            try:
                console.ended = borrow("firmware.launch").prepare(console).run()
            except Exception as error:
                console.ended = error
                console.eject(".")  # the screens need room to deal with it
            except KeyboardInterrupt:
                console.device.autoreload(True)  # or it would stay off, after an official run, until a reset
                raise
            try:
                __import__("firmware.flow")
            except MemoryError:
                console.eject(".")
                borrow("firmware.handover").leave(console)
        borrow("firmware.flow").serve(console)
