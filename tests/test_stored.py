"""What a release stored opens whole in every later one. Never remake these files: add a folder."""

import shutil
from pathlib import Path

from command import tapdeck
from deck import boot
from tapdeck_emulator.drive import shipped

ROOT = Path(__file__).parents[1]
FORMAT_1 = ROOT / "tests/data/stored/1"


def assert_whole(deck):
    assert deck.ask("share")[1:-2] == (FORMAT_1 / "share.txt").read_text("utf-8").splitlines()
    assert deck.ask("history") == ["2026-12-24 ?", "2026-12-25 4", "ok"]
    deck.ask("play stacker")
    assert deck.shows("2 days in a row")
    assert deck.shows("Tap: practice") and not deck.shows("Hold")  # auto-scan, which was Cup Jam's alone
    assert deck.sections()["f"] == bytes([2 | 64])  # and reduced motion
    assert deck.sections()["C"] == bytes(7) and deck.sections()["p"] == (4).to_bytes(4)


def test_a_format_1_board_boots_with_its_result_streak_and_settings(tmp_path):
    shutil.copytree(FORMAT_1 / "pygamer", tmp_path / "pygamer")
    with boot(data=tmp_path) as deck:
        assert_whole(deck)


def test_a_format_1_copy_on_the_drive_stands_alone(tmp_path):
    shutil.copytree(FORMAT_1 / "pygamer/drive", tmp_path / "pygamer/drive")
    with boot(data=tmp_path) as deck:
        assert deck.shows("used")


def test_a_format_1_backup_is_restored():
    with boot() as deck:
        assert deck.ask((FORMAT_1 / "backup.txt").read_text().strip()) == ["ok"]
        assert_whole(deck)


def test_a_format_1_level_and_pack_open(tmp_path):
    assert tapdeck("levels", "export", tmp_path, "--pack", FORMAT_1 / "own.bin").code == 0
    stored, unpacked = (
        tapdeck("levels", "validate", folder / "Level_1.json", "--json").json[0]
        for folder in (FORMAT_1, tmp_path)
    )
    assert stored["winnable"] is unpacked["winnable"] is True
    assert stored["balance"] == unpacked["balance"]
    with boot(drive=shipped() | {"lib/tapdeck/games/cups/own.bin": FORMAT_1 / "own.bin"}) as deck:
        deck.ask("play cups")
        deck.pick("Own levels", "Level 1")
        deck.wait_for("Hold: pour", 5)


def test_the_readmes_tape_replays_to_its_share_text():
    (row,) = tapdeck("verify", ROOT / "README.md", "--json").json
    assert row["ok"]
    assert f"Height {row['replayed']} · " in (ROOT / "README.md").read_text("utf-8")
