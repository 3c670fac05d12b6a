"""The Living Island, until any press. Its work comes in short pieces, with a look at the keys after each."""

from firmware.keys import DIRECTIONS, TICKS, since
from firmware.memory import is_cramped, release
from firmware.route import ISLAND, Route, Trail
from firmware.store.clock import DAY_S
from tapdeck.canvas import rgb
from tapdeck.rng import small

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.hardware import Hardware

_FRAME_MS = 100
_POLL_MS = 20
_SEA = rgb(24, 72, 88)  # shown until the hour's own colours are mixed


def _woken(hardware: "Hardware") -> bool:
    keys = hardware.keys
    return bool(keys.take(hardware.device.ticks_ms() + 1 & TICKS) & keys.down) or hardware.serial.has_line()


def show(hardware: "Hardware", trail: Trail) -> "Generator[int, None, Route]":
    device = hardware.device
    hardware.canvas.fill(_SEA)
    hardware.show()
    day, second = divmod(hardware.clock.local(), DAY_S)
    began_ms = due_ms = device.ticks_ms()
    release("firmware.drivers")  # the part that read the clock

    from tapdeck.island import BUSY
    from tapdeck.island.visit import pieces

    began_at_ms = small(second) * 1000
    now = [began_at_ms]
    stick = DIRECTIONS  # one that is held already must be let go first
    for piece in pieces(hardware.canvas, small(day), now, release, not is_cramped()):
        hardware.show()
        while True:
            if _woken(hardware):
                return trail.wake
            if piece != BUSY:
                was = stick
                stick = device.stick() & DIRECTIONS
                if stick & ~was:
                    hardware.keys.stir()
                    return trail.wake
            early_ms = 0 if piece == BUSY else since(due_ms, device.ticks_ms())
            yield max(0, min(early_ms, _POLL_MS))
            if early_ms <= 0:
                break
        ticks_ms = device.ticks_ms()
        due_ms = ticks_ms + _FRAME_MS & TICKS
        now[0] = began_at_ms + since(ticks_ms, began_ms)
        if now[0] >= DAY_S * 1000:
            break
    return Route(ISLAND)  # tomorrow's
