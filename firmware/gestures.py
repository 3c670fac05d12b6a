# Taps and holds: how the one button works everywhere outside a run.

from firmware.console import MUTE
from firmware.keys import SELECT, TICKS, A, B, since
from firmware.look import GOLD, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

TAP_MS = 400
HOLD_MS = 600
_BAR_FROM_MS = 150  # so that taps do not flicker the bar

# What `poll` returns, beside 0 and the bits of Start, Select and the directions.
TAP = A
BACK = B
HOLD = 256


class Gestures:
    # Make one for each new screen: it waits for a fresh press, and ignores `deaf_ms` at first.

    def __init__(self, console: "Console", deaf_ms: int = 0) -> None:
        self.console = console
        now = console.device.ticks_ms()
        console.keys.flush(now)
        self._from_ms = now + deaf_ms & TICKS
        self._pressed_ms = -1
        self._bar_px = 0
        self._stick = console.device.stick()

    def poll(self) -> int:
        """Show the frame and return the next gesture, or 0 after a short sleep."""
        console = self.console
        console.show()
        now = console.device.ticks_ms() + 1 & TICKS
        if self._from_ms >= 0 and since(now, self._from_ms) <= 0:
            console.keys.flush(now)
            gesture = 0
        else:
            if self._from_ms >= 0:
                console.keys.flush(self._from_ms)
                self._from_ms = -1
            gesture = self._read(now)
        held_ms = since(now, self._pressed_ms) if self._pressed_ms >= 0 else 0
        if held_ms >= HOLD_MS and not gesture:
            gesture = HOLD
            self._pressed_ms = -1
            held_ms = 0
        width = 160 * (held_ms - _BAR_FROM_MS) // (HOLD_MS - _BAR_FROM_MS) if held_ms > _BAR_FROM_MS else 0
        if width != self._bar_px:
            self._bar_px = width
            console.canvas.rect(0, 126, width, 2, GOLD)
            console.canvas.rect(width, 126, 160 - width, 2, PANEL)
        if gesture == SELECT:
            console.flags ^= MUTE
        elif not gesture:
            console.device.sleep_ms(16)
        return gesture

    def _read(self, now: int) -> int:
        keys = self.console.keys
        while True:
            bit = keys.take(now)
            if not bit:
                break
            if bit != A:
                if keys.down & bit:
                    return bit
            elif keys.down & A:
                self._pressed_ms = keys.last_ms
            elif self._pressed_ms >= 0:
                held_ms = since(keys.last_ms, self._pressed_ms)
                self._pressed_ms = -1
                if held_ms <= TAP_MS or held_ms >= HOLD_MS:
                    return TAP if held_ms <= TAP_MS else HOLD
        before = self._stick
        self._stick = self.console.device.stick()
        moved = self._stick & ~before & 0x78
        if moved:
            keys.last_ms = now
        return moved & -moved
