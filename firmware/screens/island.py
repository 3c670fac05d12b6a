"""The Living Island, until any press.

Its work comes in short pieces, with a look at the keys after each. The code that makes the land, the code
that keeps the ledger and the code that draws take turns in memory.
"""

import gc
import sys

from micropython import const

from firmware.keys import TICKS, since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from firmware.console import Console
    from tapdeck.canvas import Canvas
    from tapdeck.island.colony import Colony
    from tapdeck.island.world import World

_FRAME_MS = const(100)
_DIRECTIONS = const(0x78)
_DAY_S = const(86400)
_SEA = const(0x4B1A)  # shown until the hour's own colours are mixed


def _module(name: str) -> "Any":
    return __import__("tapdeck.island." + name, None, None, ("__name__",))


def _load(names: str) -> "Iterator[int]":
    """Compile modules one at a time, which keeps each piece short and the stack flat."""
    for name in names.split():
        _module(name)
        yield -1


def _forget(kept: "list[str]") -> None:
    for name in list(sys.modules):
        if name not in kept:
            del sys.modules[name]
            package, _, name = name.rpartition(".")
            if package in sys.modules:
                delattr(sys.modules[package], name)
    gc.collect()


def _light(world: "World", tick: int) -> "Iterator[int]":
    if world.lit != tick:
        yield from _load("palette light")
        yield from _module("light").mix(world, tick)


def _draw(canvas: "Canvas", colony: "Colony", now: "list[int]") -> "Iterator[int]":
    """The whole island and a close-up, in turn, for as long as the tick lasts."""
    yield from _load("art brush folk stage poses props scene tour")
    brush = _module("brush").Brush(canvas, colony.world)
    kept = list(sys.modules)
    close = False
    while colony.tick == _module("world").tick_of(now[0]):
        yield from _load("ground scenery" if close else "chart events")
        if close:
            scene = _module("scene").Scene(brush, _module("scenery").close_up(brush, colony, now[0]), colony)
        else:
            scene = _module("chart").Chart(canvas, colony.world)
            scene = _module("scene").Scene(brush, scene, colony, _module("events").event)
        yield from _module("tour").show(scene, now)
        scene = None
        _forget(kept)
        yield -1
        close = not close


def pieces(canvas: "Canvas", day: int, now: "list[int]") -> "Iterator[int]":
    """Yields 1 after a finished frame and -1 after any other piece. `now` holds the ms since midnight."""
    yield -1
    yield from _load("world colony")
    world = _module("world").World()
    kept = list(sys.modules)
    yield from _light(world, _module("world").tick_of(now[0]))
    _forget(kept)
    yield from _load("ovals draft arrival")
    yield from _module("arrival").arrive(canvas, world, day, _forget, list(sys.modules))
    colony = _module("colony").Colony(world)
    while True:
        _forget(kept)
        yield from _load("jobs works ledger")
        yield from _module("ledger").catch_up(colony, _module("world").tick_of(now[0]))
        yield from _light(world, colony.tick)
        _forget(kept)
        yield from _draw(canvas, colony, now)


def _woken(console: "Console") -> bool:
    keys = console.keys
    return bool(keys.take(console.device.ticks_ms() + 1 & TICKS) & keys.down) or console.typing()


def run(console: "Console") -> str:
    device = console.device
    if _woken(console):
        return console.wake
    console.canvas.fill(_SEA)
    console.show()
    console.eject()
    if _woken(console):
        return console.wake
    # This is firmware.clock.local, without the tenth of a second that it takes to compile.
    day, second = divmod(console.system().read_clock() + console.shift_s + console.offset_min * 60, _DAY_S)
    began = due = device.ticks_ms()
    console.sweep()
    now = [second * 1000]
    stick = _DIRECTIONS  # one that is held already must be let go first
    for piece in pieces(console.canvas, day, now):
        console.show()
        while True:
            ticks = device.ticks_ms()
            if _woken(console):
                return console.wake
            if piece < 0:
                break
            was, stick = stick, device.stick() & _DIRECTIONS
            if stick & ~was:
                return console.wake
            if since(due, ticks) <= 0:
                break
            device.sleep_ms(min(since(due, ticks), 20))
        due = ticks + _FRAME_MS & TICKS
        now[0] = second * 1000 + since(ticks, began)
        if now[0] >= _DAY_S * 1000:
            break
    return "island"  # tomorrow's
