"""The Raspberry Pi driver in a real process: its timer signal, standard input and files are the host's."""

import os
import subprocess
import sys

import pytest

from tapdeck_emulator.drive import shipped
from tapdeck_tools.measure.vm import staged

PINS = """
import sys, types
pins = {}

class DigitalInOut:
    value = True
    def __init__(self, name): pins[name] = self
    def switch_to_output(self, value): self.value = value
    def switch_to_input(self, pull): pass

spi = types.SimpleNamespace(try_lock=lambda: True, configure=lambda baudrate: None, write=len)
names = {f"D{number}": number for number in range(28)}
sys.modules["board"] = types.SimpleNamespace(board_id="RASPBERRY_PI_4B", SPI=lambda: spi, **names)
sys.modules["digitalio"] = types.SimpleNamespace(DigitalInOut=DigitalInOut, Pull=types.SimpleNamespace(UP=1))
"""
SCRIPT = """
sys.path[:0] = [sys.argv[1], sys.argv[1] + "/lib"]
from firmware.drivers.detect import open_device
device = open_device()
pins[6].value = False
while (event := device.next_event()) < 0:
    device.show(0xFFFF)
print(event, ascii(device.read_serial() + device.read_serial() + device.read_serial()))
system = device.system()
system.set_clock(1900000000)
print(system.write_save(b"kept"), system.read_saves(), system.read_clock() // 100)
"""


@pytest.mark.slow
def test_it_scans_from_a_signal_saves_beside_the_code_and_exits_cleanly(tmp_path):
    with staged() as folder:
        command = [sys.executable, "-c", PINS + SCRIPT, folder]
        printed = subprocess.check_output(command, cwd=tmp_path, input=b"help\n", timeout=60)
        assert printed.decode().splitlines() == ["3 'help\\n'", "True [b'kept'] 19000000"]
        assert (folder / "tapdeck-0.sav").stat().st_size == 6144


def test_the_deployed_games_win_over_a_tapdeck_that_pip_installed(tmp_path):
    files = {
        "code.py": shipped()["code.py"].read_text("utf-8"),
        "firmware/main.py": "def run():\n    import tapdeck.games.mine",
        "lib/tapdeck/__init__.py": "",
        "lib/tapdeck/games/mine.py": "print('deployed')",
    }
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")
    installed = os.environ | {"PYTHONPATH": str(shipped()["lib/tapdeck/__init__.py"].parents[1])}
    printed = subprocess.check_output(
        [sys.executable, "-B", "code.py"], cwd=tmp_path, env=installed, text=True
    )
    assert printed == "deployed\n"
