"""Lights, settings, bug reports and restarts."""

import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bare import CLUE, FEATHER, PI, PICO, PICOSYSTEM, PYGAMER, Bare
from tapdeck_emulator.hardware.models import MODELS

THEN = datetime(2028, 2, 29, 23, 59, 30, tzinfo=UTC)
THEN_S = 1835481570
OFF = (0, 0, 0)


@pytest.mark.parametrize(
    ("board", "count"), [(PYGAMER, 5), ("pybadge_lc", 1), (CLUE, 1), (FEATHER, 1), (PICOSYSTEM, 0), (PI, 0)]
)
def test_lights_show_a_count_and_a_colour_dimmed(board, count):
    with Bare(board) as machine:
        machine.device.lights(3 << 24 | 0xFF8010)
        assert machine.lights == ([(31, 16, 2)] * 3 + [OFF] * 2)[:count]
        machine.device.lights(0xFFFFFF)
        assert machine.lights == [OFF] * count


SETTINGS = b"""# mine\r
A = "one # two"  # three\r
  B=-5
C = true
AB = "say \\"hi\\" \\u00e9"
D = "never closed
E = "\xff"
[table]
F = "hidden"
"""


@pytest.mark.parametrize(
    ("board", "version"), [(PYGAMER, "9.2.8"), (PYGAMER, "10.2.1"), (PICO, "0"), (PI, "0")]
)
def test_a_setting_is_always_text(board, version):
    with Bare(board, {"settings.toml": SETTINGS}, circuitpython=version) as machine:
        values = [machine.system.setting(name) for name in ("A", "B", "C", "AB", "D", "F", "G")]
        assert values == ["one # two", "-5", "" if version == "9.2.8" else "true", 'say "hi" é', "", "", ""]


@pytest.fixture(scope="module")
def pico():
    with Bare(PICO) as machine:
        yield machine


@settings(max_examples=60)
@given(
    value=st.text(st.characters(min_codepoint=32, max_codepoint=0xD7FF)),
    junk=st.binary(),
    plain=st.booleans(),
)
def test_the_settings_parser_reads_what_was_written_and_survives_junk(pico, value, junk, plain):
    system, written = pico.system, pico.hardware.volume.written
    written["settings.toml"] = f"\ufeffA = {json.dumps(value, ensure_ascii=plain)}\r\n".encode() + junk
    assert system.setting("A") == value
    written["settings.toml"] = b'A = "\\' + junk
    assert isinstance(system.setting("A"), str)


@pytest.mark.parametrize("board", [PYGAMER, PICO, PI])
def test_a_bug_report_gets_a_traceback(board):
    with Bare(board, {"broken.py": b"\n1 // 0"}) as machine:
        system = machine.system
        with pytest.raises(ZeroDivisionError) as caught:
            machine.load("broken")
        system.print_error(caught.value)
        assert 'broken.py", line 2, in <module>\nZeroDivisionError' in machine.serial_log


RESTARTS = b"""
from firmware.drivers.detect import open_device
device = open_device()
system = device.system()
kept = device.kept
print(len(kept), kept[0:4] == b"mark", system.read_clock())
if kept[0:4] != b"mark":
    kept[0:4] = b"mark"
    device.sleep_ms(2000)
    device.restart()
device.sleep_ms(100000)
"""


def test_a_restart_frees_the_pins_and_keeps_the_clock_and_some_memory():
    with Bare(files={"code.py": RESTARTS}, now=THEN) as machine:
        machine.run(3000)
        lines = machine.serial_read().splitlines()
        assert (lines[0], lines[-1]) == (f"8192 False {THEN_S}", f"8192 True {THEN_S + 2}")
        machine.press()
        machine.run(100)
        assert len(machine.events()) == 2
        machine.power_cycle(THEN)
        machine.run(500)
        assert machine.serial_read() == f"8192 False {THEN_S}\n"


@pytest.mark.parametrize("board", [PICO, PI, replace(MODELS[PYGAMER], lacks=("alarm",))])
def test_some_boards_keep_no_memory(board):
    with Bare(board) as machine:
        assert machine.device.kept is None
