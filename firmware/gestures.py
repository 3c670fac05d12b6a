"""Tells taps from holds: how the one button works everywhere outside a run."""

from micropython import const

from firmware.keys import DIRECTIONS, TICKS, since
from tapdeck.game import BUTTON, HOLD, TAP
from tapdeck.theme import GOLD, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware import Hardware

POLL_MS = 16
AUTO_SCAN = 64  # a bit of the settings
_SCAN_MS = const(1200)
_HOLD_MS = const(600)
_BAR_FROM_MS = const(150)  # so that taps do not flicker the bar


class Gestures:
    """Make one for each new screen: it waits for a fresh press, and ignores `deaf_ms` at first.

    On a screen with a `cursor`, auto-scan does the tapping, and any press counts as a hold.
    """

    def __init__(self, hardware: "Hardware", deaf_ms: int = 0, cursor: bool = False) -> None:
        self._hardware = hardware
        now = hardware.device.ticks_ms()
        hardware.keys.flush(now)
        self._from_ms = now + deaf_ms & TICKS
        self._moved_ms = self._from_ms if cursor and hardware.settings & AUTO_SCAN else -1
        self._pressed_ms = -1
        self._bar_px = 0
        self._stick = hardware.device.stick()

    def poll(self) -> int:
        """Show the frame, and return the next gesture or 0."""
        hardware = self._hardware
        hardware.show()
        now = hardware.device.ticks_ms() + 1 & TICKS
        if self._from_ms >= 0:
            if since(now, self._from_ms) <= 0:
                hardware.keys.flush(now)
                return 0
            hardware.keys.flush(self._from_ms)
            self._from_ms = -1
        hardware.serial.has_line()
        if hardware.serial.pause_asked:
            hardware.serial.pause_asked = False
            self._pressed_ms = -1  # such as when an emulator's window is left with the button down
        gesture = self._read(now)
        held_ms = since(now, self._pressed_ms) if self._pressed_ms >= 0 else 0
        if held_ms >= _HOLD_MS and not gesture:
            gesture = HOLD
            self._pressed_ms = -1
            held_ms = 0
        width = max(0, 160 * (held_ms - _BAR_FROM_MS) // (_HOLD_MS - _BAR_FROM_MS))
        if width != self._bar_px:
            self._bar_px = width
            hardware.canvas.rect(0, 126, width, 2, GOLD)
            hardware.canvas.rect(width, 126, 160 - width, 2, PANEL)
        if self._moved_ms < 0:
            return gesture
        if gesture or hardware.keys.down:
            self._moved_ms = now
        elif since(now, self._moved_ms) >= _SCAN_MS:
            self._moved_ms = now
            return TAP
        return HOLD if gesture == TAP else gesture

    def _read(self, now: int) -> int:
        keys = self._hardware.keys
        while True:
            bit = keys.take(now)
            if not bit:
                break
            if bit != BUTTON:
                if keys.down & bit:
                    return bit
            elif keys.down & BUTTON:
                self._pressed_ms = keys.last_ms
            elif self._pressed_ms >= 0:
                held_ms = since(keys.last_ms, self._pressed_ms)
                self._pressed_ms = -1
                return TAP if held_ms < _HOLD_MS else HOLD
        before = self._stick
        self._stick = self._hardware.device.stick()
        moved = self._stick & ~before & DIRECTIONS
        if moved:
            keys.stir()
        return moved & -moved
