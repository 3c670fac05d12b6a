"""The whole story: the menus give a ticket, the player gives a result, and the store keeps it.

The imports stand where they are needed: the frame must be allocated before anything else, and the menus
and the player are never in memory together.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.drivers.device import Device
    from firmware.hardware import Hardware
    from firmware.memory import Memory
    from firmware.route import Trail


def run() -> None:
    """A board's host for the console: it sleeps whenever the console waits."""
    from firmware.drivers.detect import open_device

    device = open_device()
    if device is None:
        return
    try:
        for wait_ms in console(device):
            if wait_ms:
                device.sleep_ms(wait_ms)
    except KeyboardInterrupt:
        device.autoreload(True)  # an official run switches it off
        device.lights(0)
        raise


def console(device: "Device") -> "Iterator[int]":
    """Runs for ever, and yields the milliseconds to wait whenever it would wait."""
    __import__("firmware.splash", None, None, ("show",)).show(device)

    from firmware.hardware import Hardware
    from firmware.memory import Memory
    from firmware.route import Trail

    hardware = Hardware(device)
    trail = Trail()
    memory = Memory(hardware, trail)
    while True:
        try:
            memory.prepare()
            yield from _follow(hardware, trail, memory)
        except Exception as error:
            memory.recover(error)


def _follow(hardware: "Hardware", trail: "Trail", memory: "Memory") -> "Iterator[int]":
    """Show what `trail.here` names, and move it on."""
    from firmware.memory import Loan, load
    from firmware.route import PLAY, PLAYER

    route = trail.here
    if route.screen == PLAY and route.ticket:
        trail.recap = None
        loop = load("firmware.player.launch").launch(hardware, route.ticket, route.detail)
        memory.never_again()
        result = yield from loop.run()
        memory.after_run()
        with Loan():
            trail.here = load("firmware.store.results").keep(hardware, trail, result)
    elif route.screen in PLAYER:
        with Loan():
            trail.here = yield from load("firmware.player." + route.screen).show(hardware, trail)
    else:
        with Loan():
            yield from load("firmware.menus.router").serve(hardware, trail, memory.admits)
