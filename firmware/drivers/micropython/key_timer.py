"""Scans the keys only from a pin's edge until they have settled.

A scan takes a Pico about 0.3 ms, and MicroPython throws away a Ctrl+C that lands in a callback.
"""

from machine import Pin, Timer

from firmware.drivers.key_scanner import SCAN_MS, Scanner


class KeyTimer:
    """Its callbacks are scheduled, so neither interrupts the other."""

    def __init__(self, pins: "list[Pin]", scanner: Scanner) -> None:
        self._scanner = scanner
        self._timer = Timer()
        self._running = False
        self._on_tick = self._tick  # binding a method allocates
        self._start(None)  # a key may be down already
        for pin in pins:
            pin.irq(self._start, Pin.IRQ_FALLING | Pin.IRQ_RISING)

    def _start(self, source: object) -> None:
        if not self._running:
            self._running = True
            self._timer.init(mode=Timer.PERIODIC, period=SCAN_MS, callback=self._on_tick)

    def _tick(self, source: object) -> None:
        if self._scanner.scan():
            self._start(None)  # a tick that waited in the queue may come after the timer was stopped
        else:
            self._running = False
            self._timer.deinit()
