"""The running clock, the two clock chips, and the other chips that share their address."""

import random
import time
from datetime import UTC, datetime

import pytest
from adafruit_ds3231 import DS3231 as AdafruitDS3231
from adafruit_pcf8523.pcf8523 import PCF8523 as AdafruitPCF8523
from hypothesis import given, settings
from hypothesis import strategies as st

from bare import CLUE, PYBADGE, PYGAMER, SEVEN, UNKNOWN, Bare
from tapdeck_emulator.hardware.chips import DS3231, PCF8523, Chip

THEN = datetime(2028, 2, 29, 23, 59, 30, tzinfo=UTC)
THEN_S = 1835481570
YEAR_2022_S = 1640995200
THEN_BCD = bytes.fromhex("30 59 23 02 29 02 28")  # as a DS1307 or DS3231 holds it
ADAFRUITS = {DS3231: AdafruitDS3231, PCF8523: AdafruitPCF8523}
either_chip = pytest.mark.parametrize("kind", [DS3231, PCF8523])


def fitted(kind, seconds=None, board=PYGAMER):
    machine = Bare(board, settings={"TAPDECK_BUTTON": "SW_A"})
    machine.hardware.clock_chip = kind(machine.hardware.clock, seconds)
    return machine


def holding(size, registers):
    chip = Chip(size)
    chip.registers[: len(registers)] = registers
    return chip


@pytest.mark.parametrize("board", SEVEN)
def test_the_clock_counts_from_long_ago_until_it_is_set_and_forgets_when_off(board):
    with Bare(board) as machine:
        unset = machine.system.read_clock()
        machine.run(1000)
        assert machine.system.read_clock() - 1 == unset < YEAR_2022_S
        machine.system.set_clock(THEN_S)
        machine.run(2000)
        assert machine.system.read_clock() == THEN_S + 2
        assert machine.system.keeps_seconds() == (board not in (PYGAMER, PYBADGE, CLUE))
        machine.power_cycle()
        assert machine.system.read_clock() == unset
        machine.power_cycle(THEN)
        assert machine.system.read_clock() == THEN_S


@either_chip
@pytest.mark.parametrize("board", [PYGAMER, UNKNOWN])
def test_a_chip_is_ignored_until_it_is_set_and_then_keeps_time_while_off(kind, board):
    with fitted(kind, board=board) as machine:
        machine.hardware.clock_chip.calendar.set(THEN_S)  # whatever it holds, it says that it lost power
        assert machine.system.read_clock() < YEAR_2022_S
        assert not machine.system.keeps_seconds()
        machine.system.set_clock(THEN_S)
        assert machine.system.keeps_seconds()
        machine.power_cycle(off_ms=86_400_000)
        assert machine.system.keeps_seconds()
        assert machine.system.read_clock() == THEN_S + 86_400


@either_chip
def test_adafruits_drivers_and_ours_read_what_the_other_set(kind):
    with fitted(kind) as machine:
        system = machine.system
        theirs = ADAFRUITS[kind](machine.load("board").I2C())
        system.set_clock(THEN_S)
        assert (theirs.datetime[:6], theirs.lost_power) == ((2028, 2, 29, 23, 59, 30), False)
        theirs.datetime = time.gmtime(THEN_S + 3_000_000)
        machine.power_cycle()
        assert machine.system.read_clock() == THEN_S + 3_000_000


@either_chip
def test_a_chip_mends_the_running_clocks_drift_every_minute(kind):
    with fitted(kind, THEN_S) as machine:
        assert machine.system.read_clock() == THEN_S
        machine.hardware.calendar.set(THEN_S + 9)
        machine.run(60_000)
        assert machine.system.read_clock() == THEN_S + 60


def test_a_second_that_ticks_during_the_read_does_not_hide_the_chip():
    class Ticking(DS3231):
        def read(self, count):
            first = super().read(min(count, 19))
            self.calendar.set(THEN_S + (count > 19))
            self._latch()
            return first + super().read(count - len(first))

    with fitted(Ticking, THEN_S) as machine:
        assert machine.system.read_clock() == THEN_S + 1


@pytest.mark.parametrize(
    ("size", "registers", "hours_earlier"),
    [
        (19, "30 59 71 02 29 02 28", 0),  # 11 PM
        (19, "30 59 52 02 29 02 28", 23),  # 12 AM
        (20, "08 00 00 30 59 32 29 02 02 28", 11),  # 12 PM
    ],
)
def test_a_chip_that_another_program_left_counting_to_twelve_is_read_right(size, registers, hours_earlier):
    with Bare() as machine:
        machine.hardware.clock_chip = holding(size, bytes.fromhex(registers))
        assert machine.system.read_clock() == THEN_S - 3600 * hours_earlier


OTHERS = {
    "DS1307": (64, THEN_BCD),
    "DS1307 with its RAM in use": (64, THEN_BCD + random.Random(1).randbytes(57)),
    "DS1337": (16, THEN_BCD),
    "DS3232": (256, THEN_BCD),
    "MPU-6050": (128, THEN_BCD + bytes(100) + b"\x40" + bytes(9) + b"\x68"),  # its trim could be anything
    "all zeros": (128, b""),
    "all ones": (128, b"\xff" * 128),
}


@pytest.mark.parametrize("name", OTHERS)
def test_any_other_chip_at_that_address_is_neither_believed_nor_written_to(name):
    with Bare() as machine:
        chip = machine.hardware.clock_chip = holding(*OTHERS[name])
        assert machine.system.read_clock() < YEAR_2022_S
        machine.system.set_clock(THEN_S + 5000)
        assert machine.system.read_clock() == THEN_S + 5000
        assert (chip.stores, machine.system.keeps_seconds()) == (0, False)


@pytest.fixture(scope="module")
def pygamer():
    with Bare() as machine:
        yield machine


@settings(max_examples=100)
@given(registers=st.binary(min_size=19, max_size=20))
def test_whatever_a_chip_holds_gives_no_date_or_one_of_this_century(pygamer, registers):
    assert pygamer.device
    pygamer.hardware.clock_chip = holding(len(registers), registers)
    seconds = pygamer.load("firmware.drivers.circuitpython.clock_chips").read_chip()
    assert seconds == 0 or 2000 <= time.gmtime(seconds).tm_year < 2100


@either_chip
@pytest.mark.parametrize("fault", ["stopped answering", "does not keep the time"])
def test_a_chip_that_was_not_set_says_why_and_the_running_clock_is_set_all_the_same(kind, fault):
    class Faulty(kind):
        def write(self, data):
            if len(data) > 1 and fault == "stopped answering":
                raise OSError(5)
            super().write(data[:1])

    with fitted(Faulty) as machine:
        with pytest.raises(OSError, match="the clock chip was not set: it " + fault):
            machine.system.set_clock(THEN_S)
        assert (machine.system.read_clock(), machine.system.keeps_seconds()) == (THEN_S, False)


def test_a_date_that_circuitpython_cannot_hold_is_not_passed_over():
    with fitted(DS3231) as machine, pytest.raises(OSError, match="2038"):
        machine.system.set_clock(1 << 31)


def test_a_bus_without_resistors_does_no_harm():
    with Bare("pajenicko_picopad", now=THEN, settings={"TAPDECK_BUTTON": "SW_A"}) as machine:
        machine.system.set_clock(THEN_S + 5)
        assert machine.system.read_clock() == THEN_S + 5
