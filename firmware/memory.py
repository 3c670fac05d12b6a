"""The only code that unloads a module or restarts the board.

A VM never frees a name that it has compiled, so unloading gives back most of a heap and only a restart
gives back all. That is cheap, since the save is in flash already. docs/console.md has the rules.
"""

import gc
import sys

from micropython import const

from firmware.route import ISLAND, KEEP, PLAYER, Route, Trail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.hardware import Hardware

# What must be free, with nothing else loaded, to do without a restart.
_GAME_BYTES = const(74000)  # the largest game, and the names that the screens round its runs will add
_MENU_BYTES = const(52000)  # the menus at their largest, or making a QR code
_ROOMY_BYTES = const(90000)  # more than a PyGamer ever has from source
_OURS = ("boards", "firmware", "tapdeck")
# A result or a game may go on using these parts of the core after they are unloaded.
# They are one text, since a VM keeps each short one for ever.
_SHARED = "cabinet calendar effects fixed game layout rng session shapes sheet sprite"

resident: "list[str]" = []  # the modules that are never unloaded


def load(name: str) -> "Any":
    return __import__(name, None, None, ("__name__",))


def release(package: str) -> None:
    """Unload a module and all that is under it."""
    inside = package + "."
    compiling = __file__.endswith(".py")  # which needs the room at once. A collection takes 10 ms
    _unload([name for name in sys.modules if name == package or name.startswith(inside)], compiling)


def _unload(names: "list[str]", collect: bool = True) -> None:
    names = [name for name in names if name not in resident and name.split(".")[0] in _OURS]
    shared = _SHARED.split()
    for name in names:
        module = sys.modules.pop(name)
        package, _, leaf = name.rpartition(".")
        if hasattr(sys.modules.get(package), leaf):
            delattr(sys.modules[package], leaf)
        # One stale pointer on the VM's stack could keep it all, so it is emptied unless it may be in use.
        if package == "tapdeck":
            held = leaf in shared
        elif package.startswith("tapdeck.games.") and package not in names:
            held = leaf not in "front labels bot".split()
        else:
            held = ".drivers" in name and leaf != "start"  # the device lives on
        if not held:
            module.__dict__.clear()
    if names and collect:
        gc.collect()


class Loan:
    """`with Loan():` unloads, at its end, whatever was imported inside it."""

    def __enter__(self) -> None:
        self._before = tuple(sys.modules)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        _unload([name for name in sys.modules if name not in self._before])


def free_bytes() -> int:
    """-1 where the runtime cannot tell."""
    return int(gc.mem_free()) if hasattr(gc, "mem_free") else -1


def is_cramped() -> bool:
    """Whether a board as small as a PyGamer runs from source, and so must do without some extras."""
    return __file__.endswith(".py") and 0 <= free_bytes() < _ROOMY_BYTES


class Memory:
    def __init__(self, hardware: "Hardware", trail: Trail, restarted: bool) -> None:
        self._hardware = hardware
        self._trail = trail
        self._guest = ""  # the game, or the island, that the heap was last cleared for
        self._retried = self._moment() if restarted else None

    def _moment(self) -> "tuple[Route, str, int]":
        """Changes when the console moves on, a shell line is done, or the player does anything."""
        return self._trail.here, self._trail.line, self._hardware.keys.last_ms

    def admits(self, route: Route) -> bool:
        """Whether the menus can show it without being unloaded first."""
        if route.screen in PLAYER or route.screen == KEEP:
            return False
        if not self._guest and route.ticket and route.ticket.standing:
            self._guest = route.game  # power-on leads to the day's official card, in a heap that is clear
        return route.game in ("", self._guest)

    def prepare(self) -> None:
        """Make room for the route in hand, by a restart if need be, and load a run's game and saved bytes."""
        route = self._trail.here
        guest = ISLAND if route.screen == ISLAND else route.game
        if guest == ISLAND or guest and guest != self._guest:
            self.clear()
            if self._guest and 0 <= free_bytes() < _GAME_BYTES:
                self._restart(True)
            self._guest = guest
        if route.game and route.screen in PLAYER:
            module = load("tapdeck.games." + route.game)
            name = getattr(module, "RUN_MODULE", None)
            if name and route.ticket:  # now, while there is the most room to compile it
                load(name(route.ticket.setup) if callable(name) else name)
            if hasattr(module, "SAVED"):  # here, since every way into a run or a demo passes by
                with Loan():
                    load("firmware.store.saved").deal(self._hardware, self._trail, route.ticket)
        elif 0 <= free_bytes() < _MENU_BYTES:
            self.clear()  # else the game stays for another go
        if route.screen in ("result", "initials", "checkup"):  # their sounds need room, so they go first
            self._hardware.speaker.load(("best", "tick", "back", "choose"))

    def recover(self, error: Exception, may_retry: bool) -> None:
        """What ran out of memory gets one more try, if possible in a fresh heap; then the crash screen."""
        self.clear()
        route = self._trail.here
        if may_retry and isinstance(error, MemoryError) and self._retried != self._moment():
            self._retried = self._moment()
            self._restart(False)
        elif route.screen == "crash":
            raise error
        else:
            self._trail.line = ""
            cause = "\n%s: %s" % (type(error).__name__, error)
            try:
                self._hardware.device.system().print_error(error)
                cause = load("firmware.drivers.fault").describe(error)
            except Exception:  # there may be no room, and the crash screen must show all the same
                print(cause)
            self._trail.here = Route("crash", detail=(route.game + "\n" + cause[:200]).encode())

    def clear(self) -> None:
        """Unload all that is not resident."""
        self._hardware.speaker.drop()
        self._hardware.canvas.unclip()
        _unload(list(sys.modules))

    def _restart(self, optional: bool) -> None:
        """Returns if the board cannot, or if that would lose the save or a run that is still needed."""
        device = self._hardware.device
        if device.kept and not self._trail.unsaved:
            try:
                if not load("firmware.restart_note").write(self._hardware, self._trail, optional):
                    return
            except (MemoryError, RuntimeError):  # the second if nvm refuses
                return
            device.restart()
            device.sleep_ms(1000)
