"""A Pico's pins, SPI and timer, around MicroPython's own framebuf, files and select."""

import sys
from binascii import hexlify

levels = {}
edges = {}
timers = [None]  # the callback of the one that runs
sent = []


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, number, mode=0, pull=0, value=1):
        self.number = number
        levels[number] = value

    def __call__(self, value):
        levels[self.number] = value

    def value(self):
        return levels[self.number]

    def irq(self, handler, trigger):
        edges[self.number] = handler


class SPI:
    recording = True

    def __init__(self, number, hz, sck, mosi, miso):
        pass

    def write(self, data):
        if SPI.recording and not levels[9]:
            sent.append((levels[8], bytes(data)))


class Timer:
    PERIODIC = 1

    def init(self, mode, period, callback):
        timers[0] = callback

    def deinit(self):
        timers[0] = None


def freq(cpu_hz=0):  # as before it had a second argument
    return 125_000_000


def report():
    for is_data, data in sent:
        print("data" if is_data else "command", hexlify(data).decode())


class Rp2:
    platform = "rp2"
    implementation = sys.implementation


sys.modules["machine"] = sys.modules[__name__]
__import__("firmware.drivers.detect", None, None, ("detect",)).sys = Rp2
