"""Sets up a Pico with its hat."""

import select
import sys

import machine
from machine import SPI, Pin

from firmware.drivers.board_setup import attach_keys, place_playfield, read_facts
from firmware.drivers.key_scanner import Scanner
from firmware.drivers.micropython.key_timer import KeyTimer
from firmware.drivers.micropython.pico import Pico
from firmware.drivers.micropython.surface import FramebufSurface


def open_pico(pixels: bytearray) -> Pico:
    device = Pico()
    facts = read_facts("pico_lcd_13")  # a hat cannot be asked what it is
    if not facts:
        raise NotImplementedError("boards/pico_lcd_13.py is missing")
    device.surface = FramebufSurface(pixels)
    place_playfield(device, memoryview(pixels)[:40960], facts["PANEL"], facts)

    try:
        machine.freq(machine.freq(), machine.freq())  # else the peripheral clock holds SPI to 24 MHz
    except TypeError:
        pass  # an older MicroPython has no second argument
    # Without miso=None, SPI1 would take the pin that this hat uses for DC.
    device.spi = SPI(facts["SPI"], facts["SPI_HZ"], sck=Pin(facts["SCK"]), mosi=Pin(facts["MOSI"]), miso=None)
    device.select = Pin(facts["CS"], Pin.OUT, value=1)
    device.is_data = Pin(facts["DC"], Pin.OUT, value=1)
    device.byte = bytearray(1)
    device.send = device.command
    device.typing = select.poll()
    device.typing.register(sys.stdin, select.POLLIN)

    keys = facts["LOW_KEYS"]
    pins = [Pin(key[0], Pin.IN, Pin.PULL_UP) for key in keys]
    scanner = Scanner([pin.value for pin in pins], device.ticks_ms)
    KeyTimer(pins, scanner)  # the pins' interrupts keep it alive

    reset = Pin(facts["RESET"], Pin.OUT, value=0)
    device.sleep_ms(1)
    reset(1)
    device.start_panel(facts)
    Pin(facts["BACKLIGHT"], Pin.OUT, value=1)
    attach_keys(device, scanner, scanner, [key[1] for key in keys])
    return device
