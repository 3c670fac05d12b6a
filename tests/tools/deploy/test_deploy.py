"""`tapdeck deploy` on folders that stand for drives."""

import errno
import json
import re
import shutil
import sys
import time
import tomllib
from datetime import UTC, datetime, timedelta
from pathlib import Path

import mpy_cross
import pytest

from board_drives import HELLO, answer, board_drive, put, tree
from command import tapdeck
from owngames import GAME, write_game
from tapdeck_emulator.machine import Machine
from tapdeck_tools.deploy import build, manifest
from tapdeck_tools.deploy.build import GAMES
from tapdeck_tools.deploy.compiler import CIRCUITPYTHON
from tapdeck_tools.deploy.volume import Folder
from tapdeck_tools.levels.packs import pack_folder

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
SOURCES = build.sources(CIRCUITPYTHON)
RELEASED = {"lib/tapdeck/island/palette.py": (ROOT / "tests/data/released-palette.txt").read_bytes()}


def installed(drive):
    left_out = ("boot_out.txt", "settings.toml", manifest.PATH, "tapdeck-backup/")
    return {path: data for path, data in tree(drive).items() if not path.startswith(left_out)}


def test_a_fresh_board_gets_a_compiled_console_that_boots(drive, flushes):
    done = tapdeck("deploy", drive)
    files = tree(drive)
    assert done.code == 0 and done.out.splitlines()[-5].endswith("copy code.py")
    assert "pygamer, CircuitPython 10.2.1, compiled" in done.out
    assert "safe to unplug" in done.out and "press the board's reset" in done.out
    assert sorted(path for path in installed(drive) if path.endswith(".py")) == ["boot.py", "code.py"]
    for folder in ("boards", "firmware", "lib"):
        for source in (ROOT / folder).rglob("*.py"):
            path = source.relative_to(ROOT).with_suffix(".mpy").as_posix()
            if re.match(r"firmware/drivers/(web/|blinka/|micropython/|file_system|key_scanner|st7789)", path):
                assert path not in files
            else:
                assert files[path].startswith(b"C\x06")
    assert files["tapdeck-backup/code.py"] == HELLO
    assert not [
        path for path in files if path.endswith((".pyi", ".pyc", ".typed", ".new")) or "pycache" in path
    ]
    assert {(drive / path).stat().st_ino for path in files if path != "boot_out.txt"} <= set(flushes)
    assert "Daily Stacker" in answer(drive)
    saves = dict.fromkeys(("tapdeck-0.sav", "tapdeck-saves/0/copy.sav"), b"the board's save")
    put(drive, saves)
    again = tapdeck("deploy", drive, "--json").json
    assert again["copied"] == again["removed"] == [] and saves.items() <= tree(drive).items()


@pytest.mark.parametrize(("version", "words"), [("9.2.8", ["--source"]), ("11.0.0", [])])
def test_source_is_installed_when_asked_for_or_on_unknown_firmware(tmp_path, version, words):
    drive = board_drive(tmp_path / "D", version)
    done = tapdeck("deploy", drive, *words)
    assert installed(drive) == SOURCES and ("so it gets source" in done.out) == (not words)


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_a_plain_copy_old_or_new_is_replaced_whole_and_so_is_the_compiled_drive(drive, newline):
    copy = {path: data for path, data in (SOURCES | RELEASED).items() if path.endswith(".py")}
    put(drive, {path: data.replace(b"\n", newline) for path, data in copy.items()})
    put(drive, {"lib/tapdeck/__pycache__/rng.cpython-311.pyc": b"x", "lib/tapdeck/py.typed": b""})
    put(drive, {"lib/tapdeck/protocols.pyi": b"class Newer: ..."})
    assert tapdeck("deploy", drive, "--json").json["backups"] == []
    assert installed(drive) == build.drive(CIRCUITPYTHON)
    assert tapdeck("deploy", drive, "--source", "--json").json["backups"] == []
    assert installed(drive) == SOURCES


def test_what_a_released_deploy_left_is_removed_and_its_users_game_is_compiled(drive):
    ours = {"firmware/gone/x.py": b"x", "lib/adafruit_ds3231.py": b"d", "lib/tapdeck/rng.py": b"old"}
    own = {GAMES + "paint.py": GAME.encode(), GAMES + "odd.py": b"a = [*b]\n"}
    listed = manifest.entries(ours, "ours") | manifest.entries(own, "own")
    put(drive, {**ours, **own, manifest.PATH: manifest.encode(listed), "firmware/gone/.DS_Store": b""})
    put(drive, dict.fromkeys(RELEASED, b"edited") | {GAMES + "dropped.py": b"# Mine\n"})
    notes = tapdeck("deploy", drive, "--json").json["notes"]
    extra = installed(drive).keys() - build.drive(CIRCUITPYTHON).keys()
    assert extra == {
        GAMES + name for name in ("paint.mpy", "paint.label", "paint.source", "odd.py", "dropped.py")
    }
    assert not (drive / "firmware/gone").exists()
    assert tree(drive)["tapdeck-backup/lib/tapdeck/island/palette.py"] == b"edited"
    assert "odd.py, line 1" in notes[-1]


@pytest.mark.parametrize("name", ["boot.py", "boot.txt"])
def test_a_users_boot_file_gets_our_line_once(drive, name):
    theirs = b"if True:\r\n    print('mine')"
    put(drive, {name: theirs})
    assert f"added a line to your {name}" in tapdeck("deploy", drive).out
    assert "reset" not in tapdeck("deploy", drive).out
    boots = {path: data for path, data in installed(drive).items() if path.startswith("boot")}
    assert boots == {name: theirs + b"\r\n" + SOURCES["boot.py"].splitlines()[-1] + b"\r\n"}
    log = answer(drive)
    assert "Traceback" not in log and "Daily Stacker" in log


def test_our_boot_file_becomes_the_users_once_they_edit_it(drive):
    tapdeck("deploy", drive)
    edited = b"import usb_hid\n" + SOURCES["boot.py"]
    put(drive, {"boot.py": edited})
    assert tapdeck("deploy", drive, "--json").json["notes"] == [] and tree(drive)["boot.py"] == edited


def test_a_board_that_refuses_the_compiled_files_says_to_deploy_again():
    with Machine(drive=build.drive(CIRCUITPYTHON)) as machine:  # with no source, the emulator refuses them
        machine.run(500)
        assert "Run `tapdeck deploy` again" in machine.serial_log and machine.error is None


@pytest.mark.parametrize(
    "theirs", ["tapdeck/notes.txt", "Tapdeck/code.py", "tapdeck.py", "lib/tapdeck/rng/a.png"]
)
def test_what_would_hide_our_modules_is_named_and_nothing_is_written(drive, theirs):
    put(drive, {theirs: b"mine"})
    before = tree(drive)
    done = tapdeck("deploy", drive)
    assert done.code == 2 and f"your {theirs.rpartition('/')[0] or theirs} would hide" in done.err
    assert tree(drive) == before


def test_a_file_that_can_replace_a_built_in_module_is_named(drive):
    put(drive, {"array.py": b"mine"})
    assert "Note: your array.py can take the place" in tapdeck("deploy", drive).out


def test_a_board_with_no_display_is_refused(tmp_path):
    drive = board_drive(tmp_path / "D", board="feather_m4_express")
    done = tapdeck("deploy", drive)
    assert done.code == 2 and "no built-in display" in done.err and installed(drive) == {"code.py": HELLO}


def test_settings_that_cannot_be_read_stop_the_deploy(drive):
    shutil.copy(ROOT / "tests/data/settings/curly.toml", drive / "settings.toml")
    before = tree(drive)
    assert "settings.toml, line 1" in tapdeck("deploy", drive).err and tree(drive) == before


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
        ("9.2.8", ["--mpy-cross", mpy_cross.mpy_cross], "CircuitPython's own compiler"),
        ("9.2.8", ["--mpy-cross", "x", "--source"], "not allowed with"),
        ("9.2.8", ["--port", "absent"], "--port is for"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(tmp_path, version, words, cause):
    drive = board_drive(tmp_path / "D", version)
    before = tree(drive)
    done = tapdeck("deploy", drive, *words)
    assert (done.code, done.err.count("\n")) == (2, 1) and cause in done.err
    assert tree(drive) == before


@pytest.mark.parametrize(("was", "now"), [([], []), (["--source"], []), ([], ["--source"])])
def test_a_game_that_has_become_a_package_leaves_no_single_file(drive, monkeypatch, was, now):
    older = {path: data for path, data in SOURCES.items() if not path.startswith(GAMES + "orbit/")}
    with monkeypatch.context() as patch:
        patch.setattr(build, "sources", lambda _: older | {GAMES + "orbit.py": b'"""Orbit."""\n'})
        assert tapdeck("deploy", drive, *was).code == 0
    assert tapdeck("deploy", drive, *now, "--json").json["backups"] == []
    assert installed(drive) == (SOURCES if now else build.drive(CIRCUITPYTHON))


def test_a_plain_folder_needs_a_known_board(tmp_path):
    assert "--board ID" in tapdeck("deploy", tmp_path).err
    assert "choose from" in tapdeck("deploy", tmp_path, "--board", "pygamr").err
    assert "own source folder" in tapdeck("deploy", ROOT, "--board", "pygamer", "--dry-run").err
    assert tree(tmp_path) == {}
    assert tapdeck("deploy", tmp_path, "--board", "pybadge").code == 0


@pytest.mark.parametrize(("pin", "told"), [("", True), ("D99", True), ("D3", False)])
def test_a_board_with_no_profile_is_told_until_it_names_its_button(tmp_path, pin, told):
    drive = board_drive(tmp_path / "D", board="pyportal")
    (drive / "settings.toml").write_text(f'TAPDECK_BUTTON = "{pin}"\n')
    done = tapdeck("deploy", drive, "--dry-run")
    assert done.code == 0 and ("will not start" in done.out) == told


def test_tapdeck_fits_a_feather_compiled_and_as_source_without_the_games_that_it_names(tmp_path, monkeypatch):
    monkeypatch.setattr(Folder, "space", lambda _: (930 * 1024, 512))
    words = ["deploy", tmp_path, "--board", "adafruit_feather_esp32s3_reverse_tft", "--dry-run"]
    assert tapdeck(*words).code == 0
    options = tapdeck(*words, "--source").err.partition(", or add ")[2].split()
    assert 0 < options.count("--without") <= 4 and tapdeck(*words, "--source", *options).code == 0


def test_all_but_cup_jam_fits_a_picopad(tmp_path, monkeypatch):
    monkeypatch.setattr(Folder, "space", lambda _: (480 * 1024, 512))  # of 508 KB, less FAT's own tables
    done = tapdeck("deploy", tmp_path, "--board", "pajenicko_picopad", "--without", "cups", "--dry-run")
    assert done.code == 0, done.err


def test_a_small_drive_is_told_which_games_to_leave_out_and_then_fits(drive, monkeypatch):
    monkeypatch.setattr(Folder, "space", lambda _: (340 * 1024, 512))
    refused = tapdeck("deploy", drive, "--dry-run")
    options = refused.err.partition(", or add ")[2].split()
    assert refused.code == 2 and options[:3] == ["--without", "cups", "--without"]
    assert tapdeck("deploy", drive, "--dry-run", *options).code == 0


def test_a_game_that_is_left_out_is_removed_and_the_console_goes_on(drive):
    tapdeck("deploy", drive, "--source")
    done = tapdeck("deploy", drive, "--source", "--without", "cups", "--without", "MSFT", "--json")
    assert not (drive / GAMES / "cups").exists() and not (drive / GAMES / "lanes").exists()
    assert done.json["copied"] == done.json["backups"] == []
    listed = [line.split()[0] for line in answer(drive).splitlines() if line.strip()]
    assert "stackfall" in listed and "cups" not in listed and "lanes" not in listed


def test_an_own_game_whose_name_tapdeck_has_taken_since_is_not_hidden(drive):
    put(drive, {GAMES + "golf.source": b'"""Mine."""', GAMES + "golf.mpy": b"compiled"})
    before = tree(drive)
    done = tapdeck("deploy", drive)
    assert done.code == 2 and "add --without golf" in done.err and tree(drive) == before
    assert tapdeck("deploy", drive, "--without", "golf", "--dry-run").code == 0


@pytest.mark.parametrize("name", ["stacker", "chess"])
def test_only_a_built_in_game_other_than_the_daily_can_be_left_out(drive, name):
    done = tapdeck("deploy", drive, "--without", name)
    assert done.code == 2 and f"--without {name}: the games that can be left out are" in done.err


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
        real(self, path, data[:40] if path == "lib/tapdeck/rng.mpy" else data)
        if path == "lib/tapdeck/rng.mpy" and fault == "unplugged":
            raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(Folder, "write", write)
        done = tapdeck("deploy", drive)
    assert done.code == code and cause in done.err and "rng.mpy" in done.err
    assert (drive / "code.py").read_bytes() == HELLO
    again = tapdeck("deploy", drive, "--json").json
    assert again["copied"][0] == "lib/tapdeck/rng.mpy" and again["backups"] == []


def test_an_own_game_and_levels_reach_the_menu_and_outlive_later_deploys(drive, tmp_path):
    game = write_game(tmp_path, source=GAME.replace("\n", "\r\n"), encoding="utf-8-sig")
    levels = tmp_path / "levels"
    levels.mkdir()
    level = {"boardColors": ["R"], "boardStacks": ["4"], "trayBoxes": ["R"], "trayCapacities": ["4"]}
    (levels / "Level_1.json").write_text(json.dumps(level))
    assert tapdeck("deploy", drive, "--game", game, "--levels", levels).code == 0
    assert tapdeck("deploy", drive, "--json").json["removed"] == []
    files = tree(drive)
    assert files[GAMES + "paint.source"] == GAME.encode() and GAMES + "paint.py" not in files
    assert files[GAMES + "paint.label"] == b'"""Paint: one colour."""\n'
    assert files[GAMES + "cups/own.bin"] == pack_folder(levels)
    assert "Paint" in answer(drive)


def test_a_game_saved_by_an_old_windows_editor_is_installed_as_it_was_meant(drive, tmp_path):
    source = GAME + "# café\n"
    assert (
        tapdeck("deploy", drive, "--game", write_game(tmp_path, source=source, encoding="cp1252")).code == 0
    )
    assert (drive / GAMES / "paint.source").read_text("utf-8") == source


def test_a_game_that_the_user_changed_on_the_drive_is_left_until_it_is_deployed_again(drive, tmp_path):
    game = write_game(tmp_path)
    tapdeck("deploy", drive, "--game", game)
    put(drive, {GAMES + "paint.py": b"# Newer\n"})
    assert tapdeck("deploy", drive, "--json").json["removed"] == []
    assert tapdeck("deploy", drive, "--game", game, "--json").json["removed"] == [GAMES + "paint.py"]
    assert (drive / "tapdeck-backup" / GAMES / "paint.py").read_bytes() == b"# Newer\n"


def test_a_broken_own_game_is_refused_with_its_line(drive, tmp_path):
    done = tapdeck(
        "deploy", drive, "--game", write_game(tmp_path, source=GAME.replace("RULES = 1", "RULES = = 1"))
    )
    assert done.code == 2 and "paint.py:9: SyntaxError" in done.err


def test_a_raspberry_pi_gets_a_folder_that_boots(tmp_path):
    done = tapdeck("deploy", tmp_path / "tapdeck", "--board", "pi_tft_bonnet")
    assert f"{tmp_path / 'tapdeck/code.py'}\n" in done.out
    assert installed(tmp_path / "tapdeck") == {path: SOURCES[path] for path in SOURCES.keys() - {"boot.py"}}
    assert "stacker" in answer(tmp_path / "tapdeck", board="pi_tft_bonnet")


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in compiler is a shell script")
def test_a_given_compiler_is_used_even_on_unknown_firmware(tmp_path):
    compiler = tmp_path / "mpy-cross"
    compiler.write_text("""#!/bin/sh\nprintf 'C\\007%s' "$1 $2 $3" > "$5"\n""")
    compiler.chmod(0o755)
    drive = board_drive(tmp_path / "D", "11.0.0")
    assert tapdeck("deploy", drive, "--mpy-cross", compiler).code == 0
    files = tree(drive)
    assert files["lib/tapdeck/rng.mpy"] == b"C\7-O3 -s /lib/tapdeck/rng.mpy"
    assert files["firmware/main.mpy"] == b"C\7-O3 -s firmware/main.mpy"
