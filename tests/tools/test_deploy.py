import errno
import json
import os
import shutil
import subprocess
import sys
import time
import tomllib
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from command import tapdeck
from owngames import GAME, write_game
from tapdeck_emulator.machine import Machine
from tapdeck_tools import ports
from tapdeck_tools.deploy import drives
from tapdeck_tools.deploy.volume import Folder
from tapdeck_tools.errors import BadInput
from tapdeck_tools.levels.packs import pack_folder
from tapdeck_tools.measure.vm import Native
from vms import needs_native

ROOT = Path(__file__).parents[2]
BOOT_OUT = (
    "Adafruit CircuitPython {} on 2026-01-01; Adafruit PyGamer with samd51j19\r\nBoard ID:{}\r\nUID:AB\r\n"
)
HELLO = b'print("Hello World!")\n'


def board_drive(folder, version="10.2.1", board="pygamer", encoding="utf-8"):
    folder.mkdir(parents=True)
    (folder / "boot_out.txt").write_bytes(BOOT_OUT.format(version, board).encode(encoding))
    (folder / "code.py").write_bytes(HELLO)
    return folder


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def listed_games(drive, board="pygamer"):
    with Machine(board, drive=drive, now=datetime(2026, 12, 25, tzinfo=UTC)) as machine:
        machine.serial_write("play list\n")
        machine.run(2000)
        return machine.serial_log


@pytest.fixture(autouse=True)
def flushes(monkeypatch):
    """Counts flushes instead of waiting for them, and keeps every test away from real boards."""
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda handle: flushed.append(os.fstat(handle).st_ino))
    monkeypatch.setattr(ports, "picos", list)
    return flushed


@pytest.fixture
def drive(tmp_path):
    return board_drive(tmp_path / "CIRCUITPY")


def test_a_fresh_board_gets_a_console_that_boots(drive, flushes):
    done = tapdeck("deploy", drive)
    files = tree(drive)
    assert done.code == 0 and done.out.splitlines()[-3].endswith("copy code.py")
    assert "pygamer, CircuitPython 10.2.1" in done.out
    for folder in ("boards", "firmware", "lib"):
        for source in (ROOT / folder).rglob("*.py"):
            assert files[source.relative_to(ROOT).as_posix()] == source.read_bytes()
    assert files["tapdeck-backup/code.py"] == HELLO
    assert not [
        path for path in files if path.endswith((".pyi", ".pyc", ".typed", ".new")) or "pycache" in path
    ]
    assert {(drive / path).stat().st_ino for path in files if path != "boot_out.txt"} <= set(flushes)
    assert "Stacker" in listed_games(drive)
    (drive / "tapdeck-0.sav").write_bytes(b"the board's save")
    again = tapdeck("deploy", drive, "--json").json
    assert again["copied"] == again["removed"] == [] and tree(drive)["tapdeck-0.sav"] == b"the board's save"


def test_the_optional_drivers_come_with_all_that_they_import(drive):
    tapdeck("deploy", drive)
    script = """
import sys, types
sys.path.insert(0, sys.argv[1])
sys.modules.update(typing=None, digitalio=types.ModuleType("digitalio"))  # as on a board
sys.modules["micropython"] = types.SimpleNamespace(const=int)
import importlib.machinery as m, __future__
unread = __future__.annotations.compiler_flag
m.SourceFileLoader.source_to_code = lambda _, data, path: compile(data, path, "exec", unread)
import adafruit_ds3231, adafruit_lis3dh, adafruit_bus_device.i2c_device
"""
    done = subprocess.run(
        [sys.executable, "-SBc", script, drive / "lib"], capture_output=True, text=True, cwd=drive.parent
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs time.tzset")
def test_the_date_offset_and_name_join_the_users_settings(drive, monkeypatch):
    (drive / "settings.toml").write_bytes('WIFI = "café"\r\n'.encode("utf-16"))
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "NST+3:30")
        time.tzset()
        tapdeck("deploy", drive, "--name", 'Zoë "Z"')
    time.tzset()
    settings = tomllib.loads((drive / "settings.toml").read_text("utf-8"))
    assert abs(datetime.fromisoformat(settings.pop("TAPDECK_TIME")) - datetime.now(UTC)) < timedelta(
        minutes=10
    )
    assert settings == {"WIFI": "café", "TAPDECK_UTC_OFFSET": "-03:30", "TAPDECK_NAME": 'Zoë "Z"'}


def test_a_dry_run_lists_the_changes_and_makes_none(drive):
    before = tree(drive)
    done = tapdeck("deploy", drive, "--dry-run")
    assert done.code == 0 and "copy code.py" in done.out and "nothing was written" in done.out
    assert tree(drive) == before


@pytest.mark.parametrize(
    ("version", "words", "cause"),
    [
        ("8.2.10", [], "needs 9 or newer"),
        ("9.2.8", ["--board", "pybadge"], "this is a pygamer"),
        ("9.2.8", ["--name", "x" * 25], "at most 24"),
        ("9.2.8", ["--game", "lanes.py"], "already uses the name"),
        ("9.2.8", ["--game", "my game.py"], "plain letters"),
        ("9.2.8", ["--game", "absent.py"], "absent.py: No such file"),
        ("9.2.8", ["--mpy-cross", "/absent/mpy-cross"], "cannot run it"),
        ("9.2.8", ["--port", "absent"], "--port is for"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(tmp_path, version, words, cause):
    drive = board_drive(tmp_path / "D", version)
    before = tree(drive)
    done = tapdeck("deploy", drive, *words)
    assert (done.code, done.err.count("\n")) == (2, 1) and cause in done.err
    assert tree(drive) == before


def test_a_plain_folder_needs_a_known_board(tmp_path):
    assert "--board ID" in tapdeck("deploy", tmp_path).err
    assert "choose from" in tapdeck("deploy", tmp_path, "--board", "pygamr").err
    assert "own source folder" in tapdeck("deploy", ROOT, "--board", "pygamer", "--dry-run").err
    assert tree(tmp_path) == {}
    assert tapdeck("deploy", tmp_path, "--board", "pybadge").code == 0


def test_a_board_with_no_profile_is_told_about_its_button(tmp_path):
    drive = board_drive(tmp_path / "D", board="seeeduino_wio_terminal")
    assert "TAPDECK_BUTTON" in tapdeck("deploy", drive, "--dry-run").out


@pytest.mark.parametrize(
    ("board", "free_kb", "cluster"),
    [("adafruit_feather_esp32s3_reverse_tft", 930, 512), ("pico_lcd_13", 1300, 4096)],  # less their overheads
)
def test_tapdeck_fits_the_smallest_drives(tmp_path, monkeypatch, board, free_kb, cluster):
    monkeypatch.setattr(Folder, "space", lambda _: (free_kb * 1024, cluster))
    assert tapdeck("deploy", tmp_path, "--board", board, "--dry-run").err == ""


def test_a_full_drive_is_refused(drive, monkeypatch):
    usage = shutil.disk_usage(drive)._replace(free=50_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    done = tapdeck("deploy", drive)
    assert done.code == 2 and "48 KB is free" in done.err and (drive / "code.py").read_bytes() == HELLO


@pytest.mark.parametrize(
    ("fault", "code", "cause"), [("unplugged", 2, "deploy again"), ("rot", 1, "read back")]
)
def test_a_failing_drive_stops_before_code_py_and_a_rerun_repairs_it(drive, monkeypatch, fault, code, cause):
    def write(self, path, data, real=Folder.write):
        real(self, path, data[:40] if path == "lib/tapdeck/rng.py" else data)
        if path == "lib/tapdeck/rng.py" and fault == "unplugged":
            raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(Folder, "write", write)
        done = tapdeck("deploy", drive)
    assert done.code == code and cause in done.err and "rng.py" in done.err
    assert (drive / "code.py").read_bytes() == HELLO
    again = tapdeck("deploy", drive, "--json").json
    assert again["copied"][0] == "lib/tapdeck/rng.py" and again["backups"] == []


def test_an_own_game_and_levels_reach_the_menu_and_outlive_later_deploys(drive, tmp_path):
    game = write_game(tmp_path, source=GAME.replace("\n", "\r\n"), encoding="utf-8-sig")
    levels = tmp_path / "levels"
    levels.mkdir()
    level = {"boardColors": ["R"], "boardStacks": ["4"], "trayBoxes": ["R"], "trayCapacities": ["4"]}
    (levels / "Level_1.json").write_text(json.dumps(level))
    assert tapdeck("deploy", drive, "--game", game, "--levels", levels).code == 0
    assert tapdeck("deploy", drive, "--json").json["removed"] == []
    assert (drive / "lib/tapdeck/games/paint.py").read_bytes() == GAME.encode()
    assert (drive / "lib/tapdeck/games/cups/own.bin").read_bytes() == pack_folder(levels)
    assert "Paint" in listed_games(drive)


def test_a_broken_own_game_is_refused_with_its_line(drive, tmp_path):
    done = tapdeck(
        "deploy", drive, "--game", write_game(tmp_path, source=GAME.replace("RULES = 1", "RULES = = 1"))
    )
    assert done.code == 2 and "paint.py:9: SyntaxError" in done.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_boot_out_is_read_however_it_was_saved(tmp_path, encoding):
    drive = board_drive(tmp_path / "D", "10.0.0-beta.2-4-g1a2b", "pybadge", encoding)
    assert drives.read_boot_out(drive) == drives.BootOut("10.0.0-beta.2-4-g1a2b", "pybadge")


@given(st.text())
def test_what_boot_py_printed_does_not_change_the_board(tmp_path_factory, printed):
    folder = tmp_path_factory.getbasetemp()
    (folder / "boot_out.txt").write_bytes((BOOT_OUT.format("9.2.8", "pygamer") + printed).encode())
    assert drives.read_boot_out(folder) == drives.BootOut("9.2.8", "pygamer")


@pytest.mark.parametrize(
    ("platform", "place"),
    [("linux", "media/ann/CIRCUITPY"), ("linux", "run/media/ann/RENAMED"), ("darwin", "Volumes/CIRCUITPY 1")],
)
def test_the_drive_is_found_where_each_system_mounts_it(tmp_path, platform, place):
    drive = board_drive(tmp_path / place)
    (drive.parent / "PHOTOS").mkdir()
    assert drives.find(drives.mount_points(platform, tmp_path)) == drive


def test_a_drive_mounted_by_hand_is_found_in_the_mount_table(tmp_path):
    drive = board_drive(tmp_path / "my board")
    (tmp_path / "proc").mkdir()
    (tmp_path / "proc/mounts").write_text(f"/dev/a / ext4 rw\n/dev/b {tmp_path}/my\\040board vfat rw\n")
    assert drives.find(drives.mount_points("linux", tmp_path)) == drive


def test_on_windows_every_letter_is_tried():
    assert [str(place) for place in drives.mount_points("win32")][3:5] == ["D:\\", "E:\\"]


def test_no_board_two_boards_and_a_bootloader_are_told_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(drives, "mount_points", lambda: sorted(tmp_path.iterdir()))
    assert "found no CIRCUITPY" in tapdeck("deploy").err
    (tmp_path / "PYGAMERBOOT").mkdir()
    (tmp_path / "PYGAMERBOOT/INFO_UF2.TXT").touch()
    assert "bootloader" in tapdeck("deploy").err
    board_drive(tmp_path / "A")
    assert tapdeck("deploy", "--dry-run", "--json").json["drive"] == str(tmp_path / "A")
    board_drive(tmp_path / "B")
    assert "several boards" in tapdeck("deploy").err


def test_no_pico_and_two_picos_are_told_apart():
    assert "found no board" in tapdeck("deploy", "--board", "pico_lcd_13").err
    with pytest.raises(BadInput, match="--port: one, two"):
        ports.find(["two", "one"])


def test_a_raspberry_pi_gets_a_folder_that_boots(tmp_path):
    done = tapdeck("deploy", tmp_path / "tapdeck", "--board", "pi_tft_bonnet")
    assert f"{tmp_path / 'tapdeck/code.py'}\n" in done.out
    assert not list((tmp_path / "tapdeck/lib").glob("adafruit*"))  # pip has them there
    assert "Stacker" in listed_games(tmp_path / "tapdeck", "pi_tft_bonnet")


def compiler(tmp_path, head):
    path = tmp_path / "mpy-cross"
    path.write_text(f"""#!/bin/sh\n{{ printf '{head}\\006'; cat "$5"; }} > "$4"\n""")
    path.chmod(0o755)
    return path


@pytest.mark.slow
def test_compiled_modules_replace_their_sources_and_titles_stay_readable(drive, tmp_path):
    tapdeck("deploy", drive)
    assert tapdeck("deploy", drive, "--mpy-cross", compiler(tmp_path, "C"), "--json").json["backups"] == []
    files = tree(drive)
    assert files["lib/tapdeck/rng.mpy"] == b"C\6" + (ROOT / "lib/tapdeck/rng.py").read_bytes()
    assert not [path for path in files if path.endswith(".mpy") and path[:-3] + "py" in files]
    assert {"code.py", "lib/tapdeck/games/lanes.py", "lib/tapdeck/games/stacker/__init__.py"} <= files.keys()
    tapdeck("deploy", drive)
    assert not list(drive.rglob("*.mpy"))


def test_micropythons_compiler_is_refused_for_circuitpython(drive, tmp_path):
    done = tapdeck("deploy", drive, "--mpy-cross", compiler(tmp_path, "M"))
    assert done.code == 2 and "CircuitPython's own compiler" in done.err


@pytest.mark.slow
@needs_native
def test_a_pico_is_installed_through_mpremote_and_real_micropython_loads_the_result(tmp_path):
    import tty

    micropython = Native.find().program
    flash = tmp_path / "flash"
    flash.mkdir()
    (flash / "main.py").write_bytes(HELLO)

    def deploy():
        near, far = os.openpty()
        tty.setraw(far)
        pico = subprocess.Popen(
            [micropython, ROOT / "tests/support/raw_repl.py"], stdin=near, stdout=near, cwd=flash
        )
        try:
            words = ["--board", "pico_lcd_13", "--port", os.ttyname(far), "--json"]
            done = tapdeck("deploy", *words, "--mpy-cross", micropython.with_name("mpy-cross"))
            assert done.code == 0, done.err
            assert pico.wait(30) == 0  # it was reset, so it would run main.py
            return done.json
        finally:
            pico.kill()
            os.close(near)
            os.close(far)

    first = deploy()
    assert first["copied"][-1] == "main.py" and first["backups"] == ["tapdeck-backup/main.py"]
    assert not (flash / "code.py").exists() and b"TAPDECK_TIME" in (flash / "settings.toml").read_bytes()
    assert deploy()["copied"] == []
    script = """
import firmware.main
firmware.main.run = lambda: print(__import__("firmware.catalog").catalog.games())
import main
"""
    booted = subprocess.run([micropython, "-c", script], cwd=flash, capture_output=True, text=True)
    assert "('stacker', 'Daily Stacker')" in booted.stdout, booted.stdout + booted.stderr
