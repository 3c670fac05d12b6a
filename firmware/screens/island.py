"""The Living Island, until any press.

Its work comes in short pieces, with a look at the keys after each. The code that makes the land, the code
that keeps the ledger and the code that draws take turns in memory.
"""

import gc
import sys

from micropython import const

from firmware.keys import TICKS, since
from tapdeck.island import BUSY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

_FRAME_MS = const(100)
_DIRECTIONS = const(0x78)
_DAY_S = const(86400)
_SEA = const(0x4B1A)  # shown until the hour's own colours are mixed


def release(package: str) -> None:
    for name in list(sys.modules):
        if name == package or name.startswith(package + "."):
            sys.modules.pop(name).__dict__.clear()
    parent, _, leaf = package.rpartition(".")
    if hasattr(sys.modules[parent], leaf):
        delattr(sys.modules[parent], leaf)
    gc.collect()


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
    if _woken(console):
        return console.wake
    from tapdeck.island.visit import pieces

    for piece in pieces(console.canvas, day, now, release):
        console.show()
        while True:
            ticks = device.ticks_ms()
            if _woken(console):
                return console.wake
            if piece == BUSY:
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
