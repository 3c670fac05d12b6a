"""The Machine: virtual time, the private importer, the drive and the data folder."""

import subprocess
import sys
import threading
from datetime import UTC, datetime

import pytest

from bare import PI, PICO, PYGAMER, SHIPPED, UNKNOWN
from tapdeck_emulator import atomic, drive, speed
from tapdeck_emulator.machine import Machine
from tapdeck_emulator.program import Hung

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)
TICKER = """
import board, supervisor, time
board.DISPLAY.auto_refresh = False
while True:
    print(supervisor.ticks_ms())
    time.sleep(0.1)
"""


def running(source, board=PYGAMER, files=None, ms=1000, **options):
    machine = Machine(board, {"code.py": source.encode(), **(files or {})}, **options)
    machine.run(ms)
    return machine


def test_time_passes_only_in_run_and_exactly_as_asked():
    with running(TICKER, ms=250, ticks_ms=7) as machine:
        assert (machine.now_ms, machine.serial_read()) == (250, "7\n107\n207\n")
        assert machine.serial_read() == ""
        machine.run(100)
        assert (machine.now_ms, machine.serial_read(), machine.stopped) == (350, "307\n", False)
        assert machine.serial_log == "7\n107\n207\n307\n"


def test_ticks_first_wrap_about_a_minute_after_power_on():
    with running(TICKER, ms=66_000) as machine:
        ticks = [int(line) for line in machine.serial_log.split()]
        assert ticks.index(min(ticks)) == 656
        assert max(ticks) < 1 << 29


def test_a_loop_that_only_watches_the_clock_still_gets_there():
    with running("import time\nwhile time.monotonic() < 0.05:\n    pass\nprint('late')", ms=60) as machine:
        assert machine.serial_log.startswith("late")


def test_frames_are_counted_and_charged_and_never_seen_half_sent():
    source = """
import board, supervisor
board.DISPLAY.auto_refresh = False
send = board.DISPLAY.bus.send
send(0x2A, b"\\0\\0\\0\\x9f")
for shade in range(255):
    for band in (b"\\0\\0\\0\\x3f", b"\\0\\x40\\0\\x7f"):
        send(0x2B, band)
        send(0x2C, bytes([shade]) * 20480)
    supervisor.ticks_ms()
"""
    with running(source, ms=1, frame_cost_ms=20 - 13.67) as machine:
        for _ in range(141):
            machine.run(7)
            assert len(machine.picture().getcolors()) == 1
        assert machine.frames_sent == 50


def play(machine):
    machine.press(at_ms=machine.now_ms + 30)
    machine.run(400)
    return machine.playfield().tobytes(), machine.take_sounds(), machine.serial_read()


def test_two_boards_in_one_process_share_nothing_and_repeat_exactly():
    with Machine(now=NOW) as one, Machine(now=NOW) as twin, Machine(PICO, now=NOW) as idle:
        seen = []
        for _ in range(8):
            seen.append(play(one))
            idle.run(400)
            assert play(twin) == seen[-1]
        assert len({picture for picture, _, _ in seen}) > 4
        assert any(sounds for _, sounds, _ in seen)
        assert (one.flash_writes > 0, idle.flash_writes) == (True, 0)
        assert one.modules["tapdeck.canvas"] not in (
            twin.modules["tapdeck.canvas"],
            sys.modules["tapdeck.canvas"],
        )


@pytest.mark.parametrize("board", [*SHIPPED[1:], UNKNOWN])
def test_the_whole_console_shows_the_same_pixels_on_every_board(board):
    pictures = []
    for name in (PYGAMER, board):
        with Machine(name, settings={"TAPDECK_BUTTON": "SW_A"}) as machine:
            machine.press(at_ms=1500)
            machine.run(2500)
            pictures.append(machine.playfield())
    assert pictures[0] == pictures[1]
    assert len(pictures[0].getcolors()) > 3


def test_the_hosts_modules_and_threads_are_left_alone():
    modules, path, threads = dict(sys.modules), list(sys.path), threading.active_count()
    for board in (PYGAMER, PICO, PI):
        with Machine(board, now=NOW, clock_chip=NOW) as machine:
            machine.run(1000)
            assert "firmware.hardware" in machine.modules
    ours = ("firmware", "board", "tapdeck", "adafruit", "displayio", "machine", "keypad", "micropython")
    assert [name for name in set(sys.modules) - set(modules) if name.startswith(ours)] == []
    assert all(sys.modules[name] is module for name, module in modules.items())
    assert (sys.path, threading.active_count()) == (path, threads)


@pytest.mark.parametrize(
    ("board", "names"),
    [
        (
            PYGAMER,
            "typing dataclasses enum functools itertools framebuf machine audiopwmio threading tapdeck",
        ),
        ("pimoroni_picosystem", "audioio"),
        (PICO, "__future__ typing board displayio keypad supervisor traceback"),
        (PI, "supervisor rtc storage audioio machine"),
    ],
)
def test_a_module_that_the_board_lacks_cannot_be_imported(board, names):
    for name in names.split():
        with running(f"import {name}", board, ms=1) as machine:
            assert f"ImportError: no module named '{name}'" in machine.serial_log


def test_a_missing_part_of_a_package_does_not_come_from_the_host():
    assert "tapdeck.canvas" in sys.modules
    with running("from tapdeck import canvas", files={"lib/tapdeck/__init__.py": b""}) as machine:
        assert isinstance(machine.error, ImportError)


@pytest.mark.parametrize(
    "source", ["FileNotFoundError", "import os; os.path", "from os import path", "import math; math.isqrt"]
)
def test_names_that_only_a_desktop_has_are_missing(source):
    with running(source) as machine:
        assert isinstance(machine.error, NameError | AttributeError | ImportError)


def test_imports_follow_the_boards_rules():
    files = {
        "shadow.py": b"WHERE = 'root'",
        "lib/shadow.py": b"WHERE = 'lib'",
        "lib/pack/__init__.py": b"from . import part\nfrom .part import f",
        "lib/pack/part.py": b"def f(x: Undefined) -> Nothing: return __file__",
        "lib/bare/leaf.py": b"",
        "lib/bad.py": b"1 // 0",
    }
    source = """
import sys, shadow, pack, bare.leaf
assert __import__('bare.leaf', None, None, ('absent',)) is bare.leaf
try:
    import bad
except ZeroDivisionError:
    print(shadow.WHERE, pack.f(0), "bad" in sys.modules, bare.leaf.__name__)
"""
    with running(source, files=files) as machine:
        assert machine.serial_log.startswith("root /lib/pack/part.py False bare.leaf\n")


def test_an_error_ends_the_program_with_the_boards_kind_of_traceback():
    with running("def f():\n    raise ValueError('oh')\nf()") as machine:
        assert (machine.stopped, str(machine.error), machine.now_ms) == (True, "oh", 1000)
        assert machine.serial_log.splitlines()[:4] == [
            "Traceback (most recent call last):",
            '  File "code.py", line 3, in <module>',
            '  File "code.py", line 2, in f',
            "ValueError: oh",
        ]


def test_ctrl_c_interrupts_it():
    with running(TICKER) as machine:
        machine.serial_write("\x03")
        machine.run(200)
        assert isinstance(machine.error, KeyboardInterrupt)


def test_a_program_stuck_in_a_loop_is_stopped():
    with Machine(drive={"code.py": b"while True: pass"}, patience_s=0.05) as machine:
        with pytest.raises(Hung):
            machine.run(1)
        assert machine.stopped


def test_a_program_cannot_save_once_the_power_is_gone():
    source = "import time, microcontroller\ntry:\n    time.sleep(9)\nfinally:\n    microcontroller.nvm[0] = 1"
    with running(source) as machine:
        machine.power_cycle()
        assert machine.hardware.nvm.cells[0] == 0xFF


def test_a_power_cut_stops_the_board_until_it_is_switched_on_again():
    source = "from microcontroller import nvm\nprint(nvm[0:3].hex())\nnvm[0:3] = b'\\1\\2\\3'"
    with running(source, ms=0) as machine:
        machine.hardware.supply.cut_after = 1
        machine.run(500)
        assert (machine.stopped, machine.serial_read()) == (True, "ffffff\n")
        machine.power_cycle()
        machine.run(1)
        assert machine.serial_read() == "01f2ff\n"


WRITER = """
import storage, microcontroller
storage.remount("/", readonly=False)
with open("/count.txt", "a") as file:
    file.write("x")
microcontroller.nvm[0] = len(open("count.txt").read())
"""


def test_what_the_board_writes_goes_to_the_data_folder_and_never_to_the_drive(tmp_path):
    folder = tmp_path / "drive"
    folder.mkdir()
    (folder / "code.py").write_text(WRITER)
    for _ in range(2):
        with Machine(drive=folder, data=tmp_path / "data") as machine:
            machine.run(1000)
    assert [path.name for path in folder.iterdir()] == ["code.py"]
    stored = {path.relative_to(tmp_path).as_posix(): path for path in tmp_path.glob("data/**/*.*")}
    assert {name: path.read_bytes()[:2] for name, path in stored.items()} == {
        "data/pygamer/drive/count.txt": b"xx",
        "data/pygamer/nvm.bin": b"\x02\xff",
    }


def test_a_stored_file_is_replaced_whole_or_not_at_all(tmp_path, monkeypatch):
    atomic.write(tmp_path / "nvm.bin", b"old")
    monkeypatch.setattr(atomic.os, "fsync", lambda file: 1 // 0)
    with pytest.raises(ZeroDivisionError):
        atomic.write(tmp_path / "nvm.bin", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_settings_and_games_are_laid_over_the_drive_and_read_again_at_power_on(tmp_path):
    game = tmp_path / "mine.py"
    game.write_text("N = 1")
    source = "import os, tapdeck.games.mine as it\nprint(it.N, os.getenv('A'), os.getenv('B'))"
    files = {"settings.toml": b'A = "old"\nB = "kept"'}
    with running(source, files=files, settings={"A": 'n"é'}, games=[game]) as machine:
        assert machine.serial_read().startswith('1 n"é kept\n')
        game.write_text("N = 2")
        machine.power_cycle()
        machine.run(1)
        assert machine.serial_read().startswith('2 n"é kept\n')


def test_the_shipped_drive_is_the_device_code_and_nothing_else():
    files = drive.shipped()
    assert {path.split("/")[0] for path in files} == {"boot.py", "code.py", "boards", "firmware", "lib"}
    assert [path for path in files if path.endswith((".pyi", ".pyc", ".typed"))] == []
    assert drive.from_folder(files["code.py"].parent) == files


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: Machine("gameboy"), "no virtual board called 'gameboy'"),
        (lambda: Machine(now=datetime(2026, 1, 1)), "time zone"),
        (lambda: Machine().press("x"), "no button called 'x'"),
    ],
)
def test_misuse_names_its_cause(action, cause):
    with pytest.raises(ValueError, match=cause):
        action()


def test_the_speed_benchmark_counts_frames_of_a_real_run(monkeypatch):
    seconds = iter(range(10**6))
    monkeypatch.setattr(speed.time, "process_time", lambda: next(seconds))
    assert 12 <= speed.frames_per_second(frames=300) <= 15.5  # a "second" here is a quarter of a virtual one


def test_the_speed_benchmark_is_a_command():
    done = subprocess.run([sys.executable, "-m", speed.__name__, "gameboy"], capture_output=True, text=True)
    assert (done.returncode, "pygamer" in done.stderr) == (2, True)
