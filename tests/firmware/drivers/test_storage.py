"""Cut the power at every byte of a save, on each chip, and see what is left."""

import random
import zlib
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bare import CLUE, FEATHER, PI, PICO, PICOSYSTEM, PYGAMER, SEVEN, Bare
from tapdeck_emulator.hardware.clock import PowerOff
from tapdeck_emulator.hardware.models import MODELS
from tapdeck_emulator.machine import Machine

NO_NVM = replace(MODELS[PYGAMER], nvm="")
UNKNOWN = replace(MODELS[PICOSYSTEM], id="unheard_of")
WITH_NVM = (PYGAMER, PICOSYSTEM, CLUE, FEATHER)
BUTTON = {"TAPDECK_BUTTON": "SW_A"}


def record(number, size=40):
    """Like the console's, it starts with its counter, so that `max` picks the newest."""
    return number.to_bytes(2, "big") + random.Random(number).randbytes(size - 2)


class Flash:
    """A copy of all that a board has stored."""

    def __init__(self, machine):
        self._board = board = machine.hardware
        self._nvm = bytes(board.nvm.cells) if board.nvm else b""
        self._files = {path: bytes(data) for path, data in board.volume.written.items()}

    def restore(self):
        if self._board.nvm:
            self._board.nvm.cells[:] = self._nvm
        self._board.volume.written = {path: bytearray(data) for path, data in self._files.items()}


def cuts(machine, write, stride=1):
    """Yields with the flash as each cut leaves it, and last as the whole write does."""
    before, board = Flash(machine), machine.hardware
    for done in count(0, stride):
        before.restore()
        board.supply.cut_after = done
        try:
            write()
        except PowerOff:
            board.clock.powered = True  # the driver keeps nothing about saves in memory
            board.volume.mounted_read_only = board.model.runtime == "circuitpython"
            yield
        else:
            board.supply.cut_after = None
            assert done > 0
            yield
            return


def survivors(machine, write, stride=1):
    system = machine.system
    return {max(system.read_saves(), default=None) for _ in cuts(machine, write, stride)}


def prepared(board, saves, size=40, **options):
    """A board that made a backup of its first save, and has both of its files."""
    machine = Bare(board, settings=BUTTON, **options)
    assert machine.system.write_backup(record(0, size))
    assert machine.system.write_backup(record(1, size))
    for number in range(1, saves + 1):
        assert machine.system.write_save(record(number, size))
    return machine


@pytest.mark.parametrize("board", [PICOSYSTEM, CLUE, FEATHER, PICO, PI, NO_NVM, UNKNOWN])
@pytest.mark.parametrize("saves", [2, 3])
def test_a_cut_leaves_the_new_save_or_the_one_before(board, saves):
    with prepared(board, saves) as machine:
        new = record(saves + 1)
        left = survivors(machine, lambda: machine.system.write_save(new), 1 if saves == 2 else 5)
        assert left == {record(saves), new}


def test_on_a_samd51_a_cut_leaves_at_worst_the_last_file_copy():
    with prepared(PYGAMER, 3) as machine:
        assert survivors(machine, lambda: machine.system.write_save(record(4))) == {record(1), record(4)}
        assert survivors(machine, lambda: machine.system.write_backup(record(4))) == {record(4)}


@pytest.mark.slow
@pytest.mark.parametrize("board", [PICOSYSTEM, CLUE, FEATHER, PICO, NO_NVM])
def test_the_same_with_records_that_fill_the_rp2040_log(board):
    with prepared(board, 4, 900) as machine:
        new = record(5, 300)
        assert board != PICOSYSTEM or machine.hardware.nvm.erases == 0
        assert survivors(machine, lambda: machine.system.write_save(new)) == {record(4, 900), new}
        assert board != PICOSYSTEM or machine.hardware.nvm.erases > 0


@pytest.mark.parametrize("board", [PYGAMER, PICOSYSTEM, CLUE, FEATHER, PICO, NO_NVM])
def test_a_second_cut_does_not_destroy_what_the_first_one_left(board):
    with prepared(board, 3) as machine:
        system = machine.system
        for _ in cuts(machine, lambda: system.write_save(record(4)), 31):
            kept = {max(system.read_saves()), record(5)} | ({record(1)} if board == PYGAMER else set())
            assert survivors(machine, lambda: system.write_save(record(5)), 29) <= kept


@pytest.mark.parametrize("board", [PYGAMER, CLUE, PICO])
def test_a_cut_in_the_very_first_save_leaves_it_or_nothing(board):
    with Bare(board) as machine:
        assert survivors(machine, lambda: machine.system.write_save(record(1))) == {None, record(1)}


@pytest.mark.parametrize("board", [PICOSYSTEM, CLUE])
def test_appending_and_alternating_pages_need_no_drive(board):
    with prepared(board, 2) as machine:
        machine.hardware.volume.held_by_computer = True
        assert survivors(machine, lambda: machine.system.write_save(record(3)), 3) == {record(2), record(3)}


def test_on_an_esp32_the_daily_copy_is_the_one_in_nvm():
    with prepared(FEATHER, 3) as machine:
        assert survivors(machine, lambda: machine.system.write_backup(record(3))) == {record(3)}
        machine.hardware.volume.written.clear()
        assert machine.system.read_saves() == [record(3)]


def test_the_rp2040_erases_only_when_its_log_is_full_and_steps_over_a_torn_copy():
    with prepared(PICOSYSTEM, 1, 240) as machine:
        next(cuts(machine, lambda: machine.system.write_save(record(2, 240))))
        for number in range(2, 16):
            assert machine.system.write_save(record(number, 240))
        assert machine.hardware.nvm.erases == 0
        assert machine.system.write_save(record(16, 240))
        assert machine.hardware.nvm.erases == 1
        assert set(machine.system.read_saves()) == {record(16, 240)}


@pytest.mark.parametrize("board", SEVEN)
def test_saves_of_any_size_outlast_the_emulator(board, tmp_path):
    for number, size in enumerate((2000, 3, 900, 2000), 1):
        with Bare(board, data=tmp_path) as machine:
            assert len(machine.system.read_saves()) in ((1, 2) if number > 1 else (0,))
            assert machine.system.write_save(record(number, size))
        with Bare(board, data=tmp_path) as machine:
            assert max(machine.system.read_saves()) == record(number, size)


@pytest.mark.parametrize("board", WITH_NVM)
@pytest.mark.parametrize(
    "junk", [b"\xff", b"\0", b"TD\x01\0\xff\xff", b"TD\x01\0\x10\0\1\0", b"another program"]
)
def test_blank_or_foreign_bytes_are_no_save_and_no_obstacle(board, junk):
    with Bare(board) as machine:
        cells = machine.hardware.nvm.cells
        cells[:] = (junk * len(cells))[: len(cells)]
        machine.hardware.volume.written["tapdeck-0.sav"] = bytearray(junk * 3)
        assert machine.system.read_saves() == []
        for number in (1, 2, 3):
            assert machine.system.write_save(record(number))
            assert max(machine.system.read_saves()) == record(number)


@pytest.fixture(scope="module")
def pygamer():
    with Bare() as machine:
        yield machine


@settings(max_examples=50)
@given(data=st.binary(min_size=1, max_size=80), place=st.integers(0), flip=st.integers(1, 255))
def test_a_copy_has_its_documented_form_and_any_damage_is_noticed(pygamer, data, place, flip):
    cells = pygamer.hardware.nvm.cells
    cells[:] = b"\xff" * len(cells)
    pygamer.system.write_save(data)
    body = b"TD\x01\0" + len(data).to_bytes(2, "little") + b"\1\0\0\0" + data
    assert cells.startswith(body + zlib.crc32(body).to_bytes(4, "little"))
    cells[place % (len(data) + 14)] ^= flip
    assert pygamer.system.read_saves() == []


@pytest.mark.parametrize("fault", ["held_by_computer", "write_protected", "full"])
@pytest.mark.parametrize("board", [*WITH_NVM, NO_NVM, PICO, PI])
def test_a_drive_that_cannot_be_written_is_reported_and_nvm_still_serves(board, fault):
    with Bare(board) as machine:
        setattr(machine.hardware.volume, fault, True)
        unaffected = fault == "held_by_computer" and board in (PICO, PI)  # they have no USB drive
        stored = board in WITH_NVM or unaffected
        assert machine.system.write_save(record(1)) == stored
        assert machine.system.write_backup(record(1)) == unaffected
        assert machine.system.read_saves() == [record(1)] * stored
        assert machine.hardware.volume.mounted_read_only == (board not in (PICO, PI))
        setattr(machine.hardware.volume, fault, False)
        assert machine.system.write_backup(record(2))


@pytest.mark.parametrize("board", [PYGAMER, PICO])
def test_files_keep_their_size_so_a_full_drive_can_still_be_saved_to(board):
    with prepared(board, 1) as machine:
        machine.hardware.volume.full = True
        assert machine.system.write_backup(record(2, 2000))
        assert [len(data) for data in machine.hardware.volume.written.values()] == [6144, 6144]


def test_a_drive_that_the_owner_gave_to_code_stays_that_way():
    with Bare() as machine:
        machine.hardware.volume.mounted_read_only = False
        machine.hardware.volume.held_by_computer = True
        assert machine.system.write_backup(record(1))
        assert not machine.hardware.volume.mounted_read_only


def test_a_data_folder_that_cannot_be_written_is_storage_that_fails(tmp_path):
    with Bare(data=tmp_path) as machine:
        (tmp_path / PYGAMER).write_text("a file in the way")
        assert not machine.system.write_save(record(1))
        assert machine.system.read_saves() == []


def test_worn_out_nvm_falls_back_to_the_drive():
    with prepared(PYGAMER, 2) as machine:
        machine.hardware.nvm.worn_out = True
        assert machine.system.write_save(record(3))
        assert max(machine.system.read_saves()) == record(3)


@pytest.mark.parametrize("board", SEVEN)
def test_a_save_is_one_flash_write_and_an_unchanged_one_none(board):
    with prepared(board, 1) as machine:
        before = machine.flash_writes
        assert machine.system.write_save(record(2))
        assert machine.system.write_save(record(2))
        assert machine.flash_writes - before == 1


def boot(machine):
    """Power on with the whole firmware, and return its console once it has read the save."""
    machine.power_cycle()
    kind, found = machine.load("firmware.console").Console, []
    init = kind.__init__
    kind.__init__ = lambda console, *parts: found.append(console) or init(console, *parts)
    machine.run(800)
    assert not machine.stopped
    assert "Traceback" not in machine.serial_log
    return found[0]


def use_attempt(machine, console, day, backup):
    machine.load("firmware.progress").use_attempt(console, day)
    machine.load("firmware.save").store(console, backup)
    return console.saved["o"]


@pytest.mark.slow
@pytest.mark.parametrize("board", [*WITH_NVM, PICO, PI, NO_NVM])
def test_the_console_boots_with_a_whole_save_after_a_cut_at_every_byte(board):
    with Machine(board) as machine:
        console = boot(machine)
        on_file = use_attempt(machine, console, 20812, backup=True)
        previous = use_attempt(machine, console, 20813, backup=False)
        before, seen = Flash(machine), set()
        counters = console.stored
        for done in count():
            before.restore()
            console.saved["o"], console.stored = previous, counters
            machine.hardware.supply.cut_after = done
            try:
                new = use_attempt(machine, console, 20814, backup=True)
                break
            except PowerOff:
                console = boot(machine)
                seen.add(console.saved["o"])
        machine.hardware.supply.cut_after = None
        assert done > 50
        assert boot(machine).saved["o"] == new
        assert seen <= {previous, new, on_file if board == PYGAMER else previous}
        assert seen & {previous, on_file}
