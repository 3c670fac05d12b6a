"""The CircuitPython driver's saves on the real FAT code, however its clusters lie in the flash's sectors."""

import json
from pathlib import Path

import pytest

from tapdeck_tools.measure.vm import Native
from vms import needs_native

pytestmark = [pytest.mark.slow, needs_native]
FILES = {"fat_flash.py": Path(__file__).parents[2] / "data/on_micropython/fat_flash.py"}
START = """
import json, fat_flash
from firmware.drivers.circuitpython.saves import read_saves, write_save

def save(number, size=2000):
    assert write_save([bytes([number]) * size], "")

def drive(shift):
    flash = fat_flash.formatted(shift, CHIP)
    for name in ("before.py", "after.py"):
        with open("/" + name, "w") as file:
            file.write(name * 100)
        save(len(name))
    flash.erases = []
    return flash
"""


def run(chip, script):
    printed = Native.find().run(f"CHIP = {chip!r}" + START + script, FILES, "64m")
    return [json.loads(line) for line in printed.splitlines()]


@pytest.mark.parametrize("chip", ["pygamer", "pybadge", "rp2040", "esp32"])
def test_a_cut_in_any_erase_harms_neither_the_save_before_nor_another_file_nor_the_next_save(chip):
    cuts = run(
        chip,
        """
for shift in range(8):
    flash = drive(shift)
    for number in range(20, 24):
        save(number - 10)
        erase = 0
        while True:
            flash.erases = []
            save(number)
            if erase == len(flash.erases):
                break
            flash.cut(erase)
            left = [record[0] for record in read_saves()]
            whole = all([open("/" + name).read() == name * 100 for name in ("before.py", "after.py")])
            save(30)
            print(json.dumps([number, left, whole, read_saves()[0][0]]))
            flash.undo(0)
            flash.mount()
            erase += 1
        save(0)
""",
    )
    assert len(cuts) >= 32
    for number, left, others_whole, after_next in cuts:
        assert left in ([number - 10], [number])
        assert (others_whole, after_next) == (True, 30)


@pytest.mark.parametrize(
    ("chip", "most"),
    [
        ("pygamer", {300: 20, 1000: 25, 1500: 25, 2000: 30}),
        ("pybadge", {300: 25, 1000: 25, 1500: 30, 2000: 30}),
        ("rp2040", {300: 5, 1000: 5, 1500: 10, 2000: 10}),
        ("esp32", {300: 10, 1000: 15, 1500: 20, 2000: 25}),
    ],
)
def test_twenty_saves_erase_no_sector_more_often_than_the_manual_says(chip, most):
    days = run(
        chip,
        """
for shift in range(0, 8, 2 if CHIP == "pygamer" else 1):  # by whole clusters
    for size in (300, 1000, 1500, 2000):
        flash = drive(shift)
        for number in range(20, 40):
            save(number, size)
        starts = [erase[0] for erase in flash.erases]
        staged = CHIP in ("pygamer", "pybadge")  # then one spare sector is erased along with every other
        print(json.dumps([size, len(starts) if staged else max([starts.count(start) for start in starts])]))
""",
    )
    assert {size: max(erases for it, erases in days if it == size) for size in most} == most
