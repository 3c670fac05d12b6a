"""`tapdeck pack`, and playing a built drive on the emulator."""

import json
import zipfile

import pytest

from board_drives import put, tree
from command import tapdeck
from owngames import GAME, write_game
from tapdeck_tools.deploy import build
from tapdeck_tools.levels.packs import pack_folder

pytestmark = pytest.mark.slow

LEVEL = {"boardColors": ["R"], "boardStacks": ["4"], "trayBoxes": ["R"], "trayCapacities": ["4"]}


def unpacked(tmp_path, *words):
    assert tapdeck("pack", tmp_path / "a.zip", *words).code == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        archive.extractall(tmp_path / "unzipped")
    return tmp_path / "unzipped"


@pytest.mark.parametrize("board", ["pygamer", "pico_lcd_13", "pi_tft_bonnet"])
def test_the_zip_is_the_deployed_drive_without_settings(tmp_path, board):
    put(tmp_path, {"levels/Level_1.json": json.dumps(LEVEL).encode()})
    words = "--board", board, "--game", write_game(tmp_path), "--levels", tmp_path / "levels"
    packed = tree(unpacked(tmp_path, *words))
    tapdeck("deploy", tmp_path / "drive", *words)
    (tmp_path / "drive/settings.toml").unlink()
    assert packed == tree(tmp_path / "drive")
    assert packed["lib/tapdeck/games/cups/own.bin"] == pack_folder(tmp_path / "levels")


def test_the_drive_is_for_circuitpython_and_under_500_kb(tmp_path):
    files = tree(unpacked(tmp_path))
    assert {data[:4] for path, data in files.items() if path.endswith(".mpy")} == {b"C\x06\x00\x1f"}
    assert sum(map(len, files.values())) < 500 * 1024


def test_only_a_packed_drive_that_is_no_input_is_replaced(tmp_path):
    game = write_game(tmp_path, source=GAME + 'DATA = "art.zip"\n')
    with zipfile.ZipFile(tmp_path / "art.zip", "w") as archive:
        archive.writestr("art", "precious")
    put(tmp_path, {"notes.zip": b"not a zip"})
    before = tree(tmp_path)
    for name, cause in (("paint.py", "input"), ("art.zip", "input"), ("notes.zip", "not a packed drive")):
        done = tapdeck("pack", tmp_path / name, "--game", game)
        assert done.code == 2 and cause in done.err
    assert "no such board" in tapdeck("pack", tmp_path / "a.zip", "--board", "pygamr").err
    assert "not a packed drive" in tapdeck("pack", tmp_path / "art.zip").err
    assert tree(tmp_path) == before
    assert [tapdeck("pack", tmp_path / "a.zip").code for _ in range(2)] == [0, 0]


def play(drive, *words):
    return tapdeck("play", *words, "--drive", drive, "--seconds", 2, "--now", "2026-12-25T09:00Z")


@pytest.mark.parametrize("board", ["pygamer", "pico_lcd_13"])
def test_play_runs_the_game_that_is_on_the_drive(tmp_path, board):
    game = write_game(tmp_path, source=GAME.replace("255, 0, 0", "1, 2, 3"))
    drive = unpacked(tmp_path, "--board", board, "--game", game)
    game.unlink()
    done = play(drive, "paint", "--board", board)
    assert done.code == 0 and "paint is loaded: (1, 2, 3)" in done.out


def test_a_source_file_dropped_on_a_compiled_drive_is_played_and_beats_its_compiled_twin(tmp_path):
    drive = unpacked(tmp_path, "--game", write_game(tmp_path))
    for name in ("paint", "dropped"):
        write_game(drive / build.GAMES, name + ".py", GAME.replace("255, 0, 0", "4, 5, 6"))
        assert "paint is loaded: (4, 5, 6)" in play(drive, name).out


@pytest.mark.parametrize(
    ("changed", "named"),
    [
        ("lib/tapdeck/rng.mpy", "rng.mpy"),
        (build.GAMES + "paint.source", "paint.mpy"),
        ("firmware/x.mpy", "x.mpy"),
    ],
)
def test_play_refuses_a_compiled_file_whose_source_it_lacks(tmp_path, changed, named):
    drive = unpacked(tmp_path, "--game", write_game(tmp_path))
    with (drive / changed).open("ab") as file:
        file.write(b"OTHER = 1\n")
    done = play(drive)
    assert done.code == 2 and named in done.err and "--source" in done.err


def test_play_names_the_board_for_a_picos_drive_and_a_damaged_bundle(tmp_path):
    drive = unpacked(tmp_path, "--board", "pico_lcd_13")
    assert "add --board pico_lcd_13" in play(drive).err
    (drive / "firmware.bundle").write_bytes(b"[")
    assert "firmware.bundle is damaged" in play(drive, "--board", "pico_lcd_13").err
