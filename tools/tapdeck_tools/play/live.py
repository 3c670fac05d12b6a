"""Plays an emulation in a window, in real time."""

from tapdeck_emulator.controls import Key
from tapdeck_emulator.window import Window
from tapdeck_tools.errors import printable
from tapdeck_tools.play.emulation import Emulation
from tapdeck_tools.play.estimate import Estimate

_CATCH_UP_MS = 250  # time beyond this (a sleep, a dragged window) is not played through
# A touchpad's tap can be over at once, and the board would take that for a bouncing switch.
_LEAST_DOWN_MS, _LEAST_UP_MS = 35, 12
_LET_GO_MS = 100  # the board hears `pause` first, so that it takes no release for a tap
_MOMENT_MS, _GLANCE_MS = 100, 1500  # for which a notice hides the hint or the frame meter


class _Buttons:
    """Passes keys on with the timing they had, one frame late."""

    def __init__(self, emulation: Emulation) -> None:
        self._emulation = emulation
        self._free_ms: dict[str, int] = {}

    def send(self, key: Key, after_ms: int) -> None:
        machine = self._emulation.machine
        at_ms = max(self._emulation.now_ms + after_ms, machine.now_ms, self._free_ms.get(key.name, 0))
        machine.key(key.name, key.down, at_ms)
        self._free_ms[key.name] = at_ms + (_LEAST_DOWN_MS if key.down else _LEAST_UP_MS)


def play(emulation: Emulation, window: Window, estimate: Estimate) -> None:
    buttons, boots, shared = _Buttons(emulation), emulation.boots, 0
    last_ms, departures = window.now_ms, 0
    while window.open and not emulation.debugger.has_quit:
        keys = [key for key in window.wait() if not (key.down and emulation.machine.held)]
        now_ms = window.now_ms
        elapsed_ms = min(now_ms - last_ms, _CATCH_UP_MS)
        if departures != window.controls.departures:
            departures = window.controls.departures
            emulation.pause()
            for key in keys:
                if not key.down:
                    buttons.send(key, elapsed_ms + _LET_GO_MS)
        else:
            for key in keys:
                buttons.send(key, max(0, elapsed_ms - (now_ms - key.at_ms)))
        if not window.controls.away:
            emulation.stop_pausing()
        last_ms = now_ms
        emulation.advance(elapsed_ms)

        machine = emulation.machine
        for _, samples, rate_hz in machine.take_sounds()[-1:]:
            window.speaker.play(samples, rate_hz)
        if len(emulation.shares) > shared:
            shared = len(emulation.shares)
            if window.copy("\n".join(map(printable, str(emulation.shares[-1]).split("\n")))):
                window.notify("Copied to the clipboard")
        if emulation.problem or machine.stopped:
            window.notify(f"{'Error' if emulation.problem else 'The program ended'}: see the terminal")
        elif machine.held:
            window.notify("At a breakpoint: see the terminal", _MOMENT_MS)
        if window.meter_shown:
            window.meter_text = estimate.text()
        window.show(machine.picture(), lights=machine.lights)

        emulation.keep_up()
        if emulation.boots != boots:
            buttons, boots = _Buttons(emulation), emulation.boots
            estimate.forget()
            window.notify("Reloaded", _GLANCE_MS)
