"""A virtual board with its real driver and no console, for tests that call the driver themselves."""

from dataclasses import replace

from tapdeck_emulator import drive
from tapdeck_emulator.hardware.models import MODELS
from tapdeck_emulator.machine import Machine

SEVEN = (
    "pygamer",
    "pybadge",
    "pimoroni_picosystem",
    "clue_nrf52840_express",
    "adafruit_feather_esp32s3_reverse_tft",
    "pico_lcd_13",
    "pi_tft_bonnet",
)
PYGAMER, PYBADGE, PICOSYSTEM, CLUE, FEATHER, PICO, PI = SEVEN
PICOPAD, WIO = "pajenicko_picopad", "seeeduino_wio_terminal"
SHIPPED = (*SEVEN, PICOPAD, WIO)
UNKNOWN = replace(MODELS[PICOPAD], id="unheard_of")  # a board that has no file

IDLE = b"""
import sys, time
sys.path.insert(0, __file__[: -len("code.py")] + "lib")
from firmware.drivers.detect import open_device
device = open_device()
while device:
    time.sleep(1000)
"""
FILES = drive.shipped() | {"firmware/__init__.py": b"", "code.py": IDLE}


class Bare(Machine):
    """`device` is what open_device returned. Calling it lets virtual time pass, as on the board."""

    def __init__(self, board=PYGAMER, files=None, **options):
        laid = {path: file for path, file in (FILES | (files or {})).items() if file is not None}
        super().__init__(board, laid, **options)

    @property
    def device(self):
        while not hasattr(self.modules.get("__main__"), "device"):
            self.run(100)
            assert self.error is None, self.serial_log
        return self.modules["__main__"].device

    @property
    def system(self):
        return self.device.system()

    def events(self):
        """Every waiting key event as (key, pressed, ticks_ms)."""
        device = self.device
        return [(code >> 1, code & 1, device.event_ms) for code in iter(device.next_event, -1)]
