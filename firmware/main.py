"""The whole story: the menus give a ticket, the player gives a result, and the store keeps it.

The imports stand where they are needed: the frame must be allocated before anything else, and the menus
and the player are never in memory together.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.drivers.device import Device


def run() -> None:
    """A board's host for the console: it sleeps whenever the console waits."""
    from firmware.drivers import detect

    device = detect.open_device()
    if device is None:
        return
    del detect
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
    from firmware.memory import Loan, load, release
    from firmware.route import KEEP, PLAY, PLAYER, Route

    hardware, trail, memory = load("firmware.startup").start(device)
    memory.clear()
    while True:
        started = False  # a run that has started is not started again, whatever happens to it
        try:
            memory.prepare()
            route = trail.here
            if route.screen == PLAY:
                loop = load("firmware.player.launch").launch(hardware, route.ticket, route.detail)
                release("firmware.player.launch")
                release("tapdeck.calendar")
                loop.open()
                started = True
                yield from loop.run()
                hardware.speaker.drop()  # these two make room for the result
                release("firmware.player")
                trail.result = loop.session.result(True)
                trail.here = Route(KEEP)
                loop = None
            elif route.screen == KEEP:
                with Loan():
                    trail.here = load("firmware.store.results").keep(hardware, trail)
            elif route.screen == "card" and not route.detail:
                # Before the menus, which may not compile beside a game that is one long file.
                load("tapdeck.games." + route.game)
                with Loan():
                    trail.here = load("firmware.catalog").deal_card(hardware, trail)
            elif route.screen in PLAYER:
                with Loan():
                    trail.here = yield from load("firmware.player." + route.screen).show(hardware, trail)
            else:
                with Loan():
                    yield from load("firmware.menus").serve(hardware, trail, memory.admits)
        except Exception as error:
            loop = None  # or it would keep the game in memory
            memory.recover(error, not started)
