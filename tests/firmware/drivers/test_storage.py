"""Cut the power at every byte of a save, on each chip, and see what is left."""

import random
import shutil
import zlib
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bare import CLUE, FEATHER, PI, PICO, PICOSYSTEM, PYGAMER, SEVEN, Bare
from tapdeck_emulator.hardware.clock import PowerOff
from tapdeck_emulator.hardware.models import MODELS

NO_NVM = replace(MODELS[PYGAMER], nvm="")
UNKNOWN = replace(MODELS[PICOSYSTEM], id="unheard_of")
WITH_NVM = (PYGAMER, PICOSYSTEM, CLUE, FEATHER)
FORMAT_1 = Path(__file__).parents[2] / "data/stored/1/pygamer"
some_bytes_and_all = pytest.mark.parametrize("stride", [41, pytest.param(1, marks=pytest.mark.slow)])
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
        self._folders = set(board.volume.made)

    def restore(self):
        self._board.volume.made = set(self._folders)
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


def newest(machine):
    """What a read finds. It may also write a file, so it gets a supply that holds."""
    machine.hardware.supply.cut_after = None
    return max(machine.system.read_saves(), default=None)


def survivors(machine, write, stride=1):
    return {newest(machine) for _ in cuts(machine, write, stride)}


def saving(machine, number, size=40):
    return lambda: machine.system.write_save(record(number, size))


def prepared(board, saves, size=40, usb=False, **options):
    machine = Bare(board, settings=BUTTON, **options)
    machine.hardware.volume.held_by_computer = usb
    for number in range(1, saves + 1):
        assert machine.system.write_save(record(number, size))
    return machine


@pytest.mark.parametrize("board", [*WITH_NVM, PICO, PI, NO_NVM, UNKNOWN])
@pytest.mark.parametrize(("saves", "stride"), [(2, 5), (4, 5), (5, 1)])
def test_a_cut_leaves_the_new_save_or_the_one_before(board, saves, stride):
    with prepared(board, saves) as machine:
        left = survivors(machine, saving(machine, saves + 1), stride)
        assert left == {record(saves), record(saves + 1)}


@pytest.mark.slow
@pytest.mark.parametrize("board", [PYGAMER, PICO])
def test_the_same_with_large_records(board):
    with prepared(board, 4, 900) as machine:
        assert survivors(machine, saving(machine, 5, 300)) == {record(4, 900), record(5, 300)}


@pytest.mark.parametrize("board", [PYGAMER, PICOSYSTEM, CLUE, FEATHER, PICO])
def test_a_second_cut_does_not_destroy_what_the_first_one_left(board):
    with prepared(board, 3) as machine:
        for _ in cuts(machine, saving(machine, 4), 31):
            kept = {newest(machine), record(5)}
            assert survivors(machine, saving(machine, 5), 29) <= kept


@pytest.mark.parametrize("board", [PYGAMER, CLUE, PICO])
@some_bytes_and_all
def test_a_cut_in_the_very_first_save_leaves_it_or_nothing_and_the_next_one_works(board, stride):
    with Bare(board) as machine:
        left = set()
        for _ in cuts(machine, saving(machine, 1), stride):
            left.add(newest(machine))
            assert saving(machine, 2)()
            assert newest(machine) == record(2)
        assert left == {None, record(1)}


@pytest.mark.parametrize("version", ["9.2.8", "10.2.1"])
@pytest.mark.parametrize("board", [*WITH_NVM, UNKNOWN])
def test_on_a_board_that_is_always_on_usb_a_cut_loses_at_most_what_came_since_power_on(board, version):
    with prepared(board, 2, usb=True, circuitpython=version) as machine:
        assert machine.hardware.volume.written == {}
        machine.power_cycle()
        assert saving(machine, 3)()
        assert machine.hardware.volume.mounted_read_only  # so the computer can write to it
        at_worst = 3 if board in (PICOSYSTEM, CLUE) else 2  # these chips can spare the copy before
        assert survivors(machine, saving(machine, 4)) == {record(at_worst), record(4)}
        assert machine.serial_log == ""


@pytest.mark.parametrize("board", WITH_NVM)
@some_bytes_and_all
def test_a_cut_while_the_save_is_copied_to_the_drive_loses_nothing(board, stride):
    with prepared(board, 2, usb=True) as machine:
        machine.hardware.volume.held_by_computer = False
        assert survivors(machine, machine.system.read_saves, stride) == {record(2)}


@pytest.mark.parametrize(
    ("usb_at_power_on", "at_worst"), [(False, record(2)), (True, None)], ids=["no", "yes"]
)
def test_without_boot_py_the_save_reaches_a_file_once_the_drive_is_free(usb_at_power_on, at_worst):
    with prepared(PYGAMER, 2, usb=True, files={"boot.py": None}) as machine:
        machine.hardware.volume.held_by_computer = usb_at_power_on
        machine.power_cycle()
        assert newest(machine) == record(2)
        machine.hardware.volume.held_by_computer = True
        assert survivors(machine, saving(machine, 3)) == {at_worst, record(3)}


def test_saves_on_and_off_usb_keep_their_order():
    with prepared(PYGAMER, 0) as machine:
        for number, usb in enumerate([True, True, False, False, False, True, False, True], 1):
            machine.hardware.volume.held_by_computer = usb
            assert saving(machine, number)()
        machine.power_cycle()
        assert machine.system.read_saves() == [record(8)]


@pytest.mark.parametrize("board", WITH_NVM)
def test_on_battery_a_save_wears_neither_nvm_nor_the_root_and_the_folders_take_turns(board):
    with prepared(board, 2) as machine:
        hardware = machine.hardware
        hardware.nvm.erases = 0
        hardware.volume.erases.clear()
        for number in range(3, 23):
            assert saving(machine, number)()
            assert newest(machine) == record(number)
        machine.power_cycle()
        assert newest(machine) == record(22)
        assert hardware.nvm.erases == 0
        assert hardware.volume.erases == {
            f"tapdeck-saves/{place}/{name}": 5 for place in range(4) for name in ("", "copy.sav")
        }


def test_on_usb_the_rp2040_erases_only_when_its_log_is_full_and_steps_over_a_torn_copy():
    with prepared(PICOSYSTEM, 1, 240, usb=True) as machine:
        machine.power_cycle()
        assert machine.device
        next(cuts(machine, saving(machine, 2, 240)))
        for number in range(2, 16):
            assert saving(machine, number, 240)()
        assert machine.hardware.nvm.erases == 0
        left = survivors(machine, saving(machine, 16, 240), 37)
        assert machine.hardware.nvm.erases > 0
        assert (min(left), max(left)) == (record(1, 240), record(16, 240))


@pytest.mark.parametrize("usb", [False, True])
@pytest.mark.parametrize("with_nvm", [False, True])
def test_a_save_of_format_1_is_found_and_outlasts_a_cut_in_the_next(tmp_path, usb, with_nvm):
    shutil.copytree(FORMAT_1, tmp_path / PYGAMER, ignore=None if with_nvm else lambda *_: ["nvm.bin"])
    sources = [FORMAT_1 / "nvm.bin"] if with_nvm else FORMAT_1.glob("drive/*.sav")
    copies = [data[10 : 10 + int.from_bytes(data[4:6], "little")] for data in map(Path.read_bytes, sources)]
    stored = max(copies, key=lambda data: data[7:11])  # a record's counter
    with Bare(data=tmp_path) as machine:
        machine.hardware.volume.held_by_computer = usb
        assert stored in machine.system.read_saves()
        machine.hardware.nvm._path = machine.hardware.volume._folder = None  # the host's disk is slow
        for _ in cuts(machine, saving(machine, 1), 7):
            machine.hardware.supply.cut_after = None
            assert {stored, record(1)} & set(machine.system.read_saves())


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
        for path in ("tapdeck-0.sav", "tapdeck-saves/0/copy.sav"):
            machine.hardware.volume.written[path] = bytearray(junk * 3)
        assert machine.system.read_saves() == []
        for number in (1, 2, 3):
            assert machine.system.write_save(record(number))
            assert max(machine.system.read_saves()) == record(number)


@pytest.fixture(scope="module")
def pygamer():
    with prepared(PYGAMER, 0, usb=True) as machine:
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
        assert any(machine.hardware.volume.written.values()) == unaffected
        assert machine.system.read_saves() == [record(1)] * stored
        assert machine.hardware.volume.mounted_read_only == (board not in (PICO, PI))
        setattr(machine.hardware.volume, fault, False)
        assert machine.system.write_save(record(2))


@pytest.mark.parametrize("board", [PYGAMER, PICO])
def test_files_keep_their_size_so_a_full_drive_can_still_be_saved_to(board):
    with prepared(board, 2) as machine:
        machine.hardware.volume.full = True
        assert machine.system.write_save(record(3, 2000))
        files = machine.hardware.volume.written
        assert {len(files[path]) for path in files if path.endswith(".sav")} == {6144}
        assert any(record(3, 2000) in data for data in files.values())


def test_a_drive_that_the_owners_boot_py_gave_to_code_stays_that_way():
    boot = b"import storage; storage.remount('/', readonly=False)"
    with prepared(PYGAMER, 2, usb=True, files={"boot.py": boot}) as machine:
        assert any(record(2) in data for data in machine.hardware.volume.written.values())
        assert not machine.hardware.volume.mounted_read_only


def test_a_data_folder_that_cannot_be_written_is_storage_that_fails(tmp_path):
    with Bare(data=tmp_path) as machine:
        (tmp_path / PYGAMER).write_text("a file in the way")
        assert not machine.system.write_save(record(1))
        assert machine.system.read_saves() == []


def test_worn_out_nvm_is_storage_that_fails_only_on_usb():
    with prepared(PYGAMER, 2, usb=True) as machine:
        machine.hardware.nvm.worn_out = True
        assert not saving(machine, 3)()
        machine.hardware.volume.held_by_computer = False
        assert saving(machine, 3)()
        assert newest(machine) == record(3)


@pytest.mark.parametrize("board", SEVEN)
def test_a_save_is_one_flash_write(board):
    with prepared(board, 1) as machine:
        before = machine.flash_writes
        assert machine.system.write_save(record(2)[:7], record(2)[7:])
        assert (machine.flash_writes - before, newest(machine)) == (1, record(2))


@pytest.mark.parametrize("board", [PICO, PI])
def test_boot_py_does_nothing_on_other_runtimes(board):
    with Bare(board) as machine:
        machine.load("boot")
        assert (machine.flash_writes, machine.serial_log) == (0, "")
