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
    printed = Native.find().run(f"CHIP = {chip!r}" + START + script, FILES, "32m")
    return [json.loads(line) for line in printed.splitlines()]


@pytest.mark.parametrize("chip", ["samd51", "rp2040", "esp32"])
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


@pytest.mark.parametrize(("chip", "most"), [("samd51", 5), ("rp2040", 10), ("esp32", 25)])
def test_twenty_saves_erase_no_sector_more_often_than_the_manual_says(chip, most):
    days = run(
        chip,
        """
for shift in range(8):
    for size in (300, 1000, 1500, 2000):
        flash = drive(shift)
        for number in range(20, 40):
            save(number, size)
        starts = [erase[0] for erase in flash.erases]
        print(json.dumps([size, max([starts.count(start) for start in starts]), len(starts)]))
""",
    )
    assert max(busiest for _, busiest, _ in days) == most
    if chip == "samd51":  # staged, all of them fall on one sector
        sizes = {size for size, _, _ in days}
        staged = {size: max(total for it, _, total in days if it == size) for size in sizes}
        assert staged == {300: 25, 1000: 30, 1500: 30, 2000: 35}
