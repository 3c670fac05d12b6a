"""Sets up a Raspberry Pi with its bonnet."""

import atexit
import signal

import board

from firmware.drivers.blinka.pi import Pi
from firmware.drivers.board_setup import attach_keys, place_playfield, read_facts
from firmware.drivers.key_scanner import SCAN_MS, Scanner
from tapdeck.surface import MemorySurface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from digitalio import DigitalInOut


def open_pi() -> Pi:
    if not str(getattr(board, "board_id", "")).startswith("RASPBERRY_PI"):
        raise NotImplementedError("this is not a Raspberry Pi. On a desktop, run: tapdeck play")
    facts = read_facts("pi_tft_bonnet")  # a bonnet cannot be asked what it is
    if not facts:
        raise NotImplementedError("boards/pi_tft_bonnet.py is missing")
    try:
        spi = board.SPI()
    except OSError:
        raise NotImplementedError("SPI is off. Switch it on with raspi-config") from None
    spi.try_lock()
    spi.configure(baudrate=facts["SPI_HZ"])
    device = Pi(spi, _output(facts["DC"], True))
    device.send = device.command
    device.surface = surface = MemorySurface()
    place_playfield(device, memoryview(surface.pixels), facts["PANEL"], facts)

    # Blinka's own keypad has neither debouncing nor timestamps.
    keys = facts["LOW_KEYS"]
    scanner = Scanner([_button(key[0]) for key in keys], device.ticks_ms)
    signal.signal(signal.SIGALRM, scanner.scan)
    signal.siginterrupt(signal.SIGALRM, False)
    signal.setitimer(signal.ITIMER_REAL, SCAN_MS / 1000, SCAN_MS / 1000)
    atexit.register(signal.setitimer, signal.ITIMER_REAL, 0)

    reset = _output(facts["RESET"], False)
    device.sleep_ms(1)
    reset.value = True
    device.start_panel(facts)
    _output(facts["BACKLIGHT"], True)
    attach_keys(device, scanner, scanner, [key[1] for key in keys])
    return device


def _output(name: str, value: bool) -> "DigitalInOut":
    from digitalio import DigitalInOut  # on a desktop this import fails, so it waits for the check

    pin = DigitalInOut(getattr(board, name))
    pin.switch_to_output(value)
    return pin


def _button(name: str) -> "Callable[[], int]":
    from digitalio import DigitalInOut, Pull

    pin = DigitalInOut(getattr(board, name))
    pin.switch_to_input(Pull.UP)
    return lambda: pin.value
