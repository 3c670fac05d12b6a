"""What a release stored opens whole in every later one. Never remake these files: add a folder."""

import json
import shutil
from pathlib import Path

from command import tapdeck
from deck import boot
from leagues import running, tower
from tapdeck_emulator.drive import shipped

ROOT = Path(__file__).parents[1]
FORMAT_1 = ROOT / "tests/data/stored/1"
LEAGUE_1 = ROOT / "tests/data/stored/league_1"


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


def test_a_version_1_league_has_its_tables_prizes_and_owners_and_goes_on(tmp_path):
    """Its players' tokens are 64 times a digit: 1 for Ada, 3 for Bo, and 4 for a name that was removed."""
    shutil.copy(LEAGUE_1 / "league.db", tmp_path)
    with running(tmp_path, now_s=499987 * 3600 + 600) as league:
        paid = tapdeck("payouts", "--hour", 499986, "--data", tmp_path)
        assert paid.out == (LEAGUE_1 / "payouts.csv").read_text("utf-8")
        ada, bo, removed = league.client(), league.client(), league.client()
        ada.cookie, bo.cookie, removed.cookie = (f"tapdeck={digit * 64}" for digit in "134")
        for route, rows in json.loads((LEAGUE_1 / "tables.json").read_text("utf-8")).items():
            assert [{key: row[key] for key in rows[0]} for row in ada.get(f"/api/{route}").json] == rows
        assert ada.get("/api/league")["names"] == [{"name": "Ada", "wallet": "4vJ9…kLKi"}]
        hers = (LEAGUE_1 / "tower.txt").read_text("utf-8")
        assert ada.send(hers)["again"] and ada.send(tower(950), "Ada")["reason"] == "second"
        assert bo.send(hers, "Bo")["reason"] == "copy"
        assert bo.send(tower(600), "Ada")["reason"] == removed.send(tower(650), "Rude")["reason"] == "name"
        assert bo.send(tower(200), "Bo")["rank"] == 3
