"""Sets up a Pico with its hat. Dropped afterwards."""

import select
import sys

import machine
from machine import SPI, Pin, Timer

from firmware.drivers.layout import attach_keys, place_playfield, read_facts
from firmware.drivers.micropython.pico import Pico
from firmware.drivers.micropython.surface import FramebufSurface
from firmware.drivers.scanner import SCAN_MS, Scanner


def open_pico(pixels: bytearray) -> Pico:
    deck = Pico()
    deck.board_id = "pico_lcd_13"  # a hat cannot be asked what it is
    facts = read_facts(deck.board_id)
    if not facts:
        raise NotImplementedError("boards/pico_lcd_13.py is missing")
    deck.surface = FramebufSurface(pixels)
    place_playfield(deck, memoryview(pixels)[:40960], facts["PANEL"], facts)

    try:
        machine.freq(machine.freq(), machine.freq())  # else the peripheral clock holds SPI to 24 MHz
    except TypeError:
        pass  # an older MicroPython has no second argument
    # Without miso=None, SPI1 would take the pin that this hat uses for DC.
    deck.spi = SPI(facts["SPI"], facts["SPI_HZ"], sck=Pin(facts["SCK"]), mosi=Pin(facts["MOSI"]), miso=None)
    deck.select = Pin(facts["CS"], Pin.OUT, value=1)
    deck.is_data = Pin(facts["DC"], Pin.OUT, value=1)
    deck.byte = bytearray(1)
    deck.send = deck.command
    deck.typing = select.poll()  # type: ignore[assignment]
    deck.typing.register(sys.stdin, select.POLLIN)  # type: ignore[attr-defined]

    keys = facts["LOW_KEYS"]
    scanner = Scanner([Pin(key[0], Pin.IN, Pin.PULL_UP).value for key in keys], deck.ticks_ms)
    deck.timer = Timer(mode=Timer.PERIODIC, period=SCAN_MS, callback=scanner.scan)

    reset = Pin(facts["RESET"], Pin.OUT, value=0)
    deck.sleep_ms(1)
    reset(1)
    deck.start_panel(facts)
    Pin(facts["BACKLIGHT"], Pin.OUT, value=1)
    attach_keys(deck, scanner, scanner, [key[1] for key in keys])
    return deck
