"""The only code that unloads a module or restarts the board.

A VM never frees a name that it has compiled, so unloading gives back most of a heap and only a restart
gives back all. That is cheap, since the save is in flash already. docs/console.md has the rules.
"""

import gc
import sys

from micropython import const

from firmware.route import ISLAND, PLAYER, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.drivers.device import Device
    from firmware.hardware import Hardware
    from firmware.route import Trail

_GAME_BYTES = const(74000)  # the largest game, and the names that the screens round its runs will add
_MENU_BYTES = const(44000)  # the menus at their largest, which is making a QR code
_MARK = b"Tapdeck"
_OURS = ("boards", "firmware", "tapdeck")
_OUTLIVING = (
    "tapdeck.build",
    "tapdeck.ticket",
    "tapdeck.session",
)  # tickets and results outlive their makers

_resident: "list[str]" = []  # the modules that are never unloaded


def load(name: str) -> "Any":
    return __import__(name, None, None, ("__name__",))


def release(package: str) -> None:
    """Unload a module and all that is under it."""
    _unload([name for name in sys.modules if (name + ".").startswith(package + ".")])


def _unload(names: "list[str]") -> None:
    for name in names:
        parts = name.split(".")
        if parts[0] in _OURS and name not in _resident:
            module = sys.modules.pop(name)
            parent = sys.modules.get(name.rpartition(".")[0])
            if hasattr(parent, parts[-1]):
                delattr(parent, parts[-1])
            if "drivers" not in parts:  # whose code the device may still be using
                module.__dict__.clear()  # or a stale pointer on the VM's stack could keep all of it
    gc.collect()


class Loan:
    """`with Loan():` unloads, at its end, whatever was imported inside it."""

    def __enter__(self) -> None:
        self._before = tuple(sys.modules)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        _unload([name for name in sys.modules if name not in self._before])


def was_restarted(device: "Device") -> bool:
    return bool(device.kept) and device.kept[: len(_MARK)] == _MARK


def _has_room(size: int) -> bool:
    return not hasattr(gc, "mem_free") or not 0 <= gc.mem_free() < size


class Memory:
    def __init__(self, hardware: "Hardware", trail: "Trail") -> None:
        self._hardware = hardware
        self._trail = trail
        self._guest = ""  # the game, or the island, that the heap was last cleared for
        self._last_try: "Route | None" = None  # the route that gets no restart if it fails
        if hasattr(gc, "threshold"):
            gc.threshold(8192)  # MicroPython would wait for a full heap, and strew what lives all over it
        for package in ("boards", "firmware.drivers", "firmware.splash"):
            release(package)  # the device holds on to the code that it needs
        for name in _OUTLIVING:
            load(name)
        _resident.extend(sys.modules)
        if was_restarted(hardware.device):
            hardware.device.kept[0] = 0
            with Loan():
                load("firmware.restart_note").read(hardware, trail, len(_MARK))
            self._last_try = trail.here

    def admits(self, route: Route) -> bool:
        """Whether the menus can show it without being unloaded first."""
        if route.screen in PLAYER:
            return False
        self._guest = self._guest or route.game  # a heap's first game needs no clearing
        return route.game in ("", self._guest)

    def prepare(self) -> None:
        """Clear the heap for a new game or the island, by a restart if need be, and import the game."""
        route = self._trail.here
        guest = ISLAND if route.screen == ISLAND else route.game
        if guest and guest != self._guest:
            self._clear()
            unshared = guest == ISLAND and self._trail.wake.screen == "result"  # a restart would lose it
            if self._guest and not unshared and not _has_room(_GAME_BYTES):
                self._restart()
            self._guest = guest
        if route.game:
            load("tapdeck.games." + route.game)

    def never_again(self) -> None:
        """A run that has started is not started again, whatever happens to it."""
        self._last_try = self._trail.here

    def after_run(self) -> None:
        """The game stays for another go if the menus fit beside it."""
        release("firmware.player")
        if not _has_room(_MENU_BYTES):
            self._clear()

    def recover(self, error: Exception) -> None:
        """A route that ran out of memory gets one more try, in a fresh heap. Then comes the crash screen."""
        self._clear()
        trail = self._trail
        route = trail.here
        if isinstance(error, MemoryError) and route is not self._last_try:
            self._last_try = route
            self._restart()
        elif route.screen == "crash":
            raise error
        else:
            cause = "" if isinstance(error, MemoryError) else "%s: %s" % (type(error).__name__, error)
            trail.here = Route("crash", detail=(route.game + "\n" + cause[:200]).encode())
            self._hardware.device.system().print_error(error)

    def _clear(self) -> None:
        self._hardware.speaker.drop()
        self._hardware.canvas.unclip()
        _unload(list(sys.modules))

    def _restart(self) -> None:
        """Returns if the board cannot, or if the heap holds the only copy of the save."""
        device = self._hardware.device
        if device.kept and not self._trail.unsaved:
            load("firmware.restart_note").write(self._hardware, self._trail, len(_MARK))
            device.kept[: len(_MARK)] = _MARK
            device.restart()
            device.sleep_ms(1000)
