"""`deploy` and `pack` with a board file of the user's."""

import zipfile

import pytest

from bare import FILES, PICOPAD
from board_drives import answer, board_drive, put, tree
from command import tapdeck
from ownboards import PICO_FILE, PICO_ID, edited, write_board
from tapdeck_tools.ownboard import wiring
from tapdeck_tools.ownboard.model import model

pytestmark = pytest.mark.slow

PATH = f"boards/{PICO_ID}.py"


@pytest.fixture
def pico(tmp_path):
    return board_drive(tmp_path / "CIRCUITPY", board=PICO_ID)


def boots(drive, file):
    """With nothing but what is on the drive."""
    return "Daily Stacker" in answer(drive, board=model(wiring.load(file)))


def test_a_pico_is_refused_without_its_file_and_keeps_it_through_later_deploys(pico, tmp_path):
    refused = tapdeck("deploy", pico)
    assert refused.code == 2 and f"--board {PICO_ID}.py" in refused.err
    file = write_board(tmp_path)
    assert tapdeck("deploy", pico, "--board", file, "--json").json["board"] == PICO_ID
    for words in (["--source"], []):
        again = tapdeck("deploy", pico, *words, "--json").json
        assert again["notes"] == [f"the board uses your {PATH}"] and tree(pico)[PATH] == PICO_FILE.encode()
    assert boots(pico, file)
    assert tapdeck("play", "--drive", pico, "--board", pico / PATH, "--seconds", 1).code == 0


def test_a_file_of_any_other_name_is_checked_and_named_for_the_drives_board(pico, tmp_path):
    before = tree(pico)
    wrong = tapdeck("deploy", pico, "--board", write_board(tmp_path, edited(("GP15", "D5")), "mine"))
    assert wrong.code == 2 and f"mine.py:12: LOW_KEYS: a {PICO_ID} has no pin D5" in wrong.err
    other = tapdeck("deploy", pico, "--board", write_board(tmp_path, name="raspberry_pi_pico2"))
    assert other.code == 2 and f"call it {PICO_ID}.py" in other.err and tree(pico) == before
    assert tapdeck("deploy", pico, "--board", write_board(tmp_path, name="mine")).code == 0
    assert tree(pico)[PATH] == PICO_FILE.encode()


def test_an_edit_on_the_drive_stays_and_is_backed_up_when_a_file_replaces_it(pico, tmp_path):
    file, changed = write_board(tmp_path), edited(("GP15", "GP99")).encode()
    tapdeck("deploy", pico, "--board", file)
    put(pico, {PATH: changed})
    done = tapdeck("deploy", pico)
    assert done.code == 0 and "LOW_KEYS: a raspberry_pi_pico has no pin GP99" in done.out
    assert tree(pico)[PATH] == changed
    tapdeck("deploy", pico, "--board", file)
    assert (tree(pico)[PATH], tree(pico)["tapdeck-backup/" + PATH]) == (PICO_FILE.encode(), changed)


@pytest.mark.parametrize("first", [["--source"], []])
def test_the_users_file_wins_over_a_shipped_one_until_it_is_deleted(tmp_path, first):
    drive, path = board_drive(tmp_path / "D", board=PICOPAD), f"boards/{PICOPAD}.py"
    mine = b'NAME = "Mine"\nLOW_KEYS = (("SW_B", "a"),)\n'
    tapdeck("deploy", drive, *first)
    put(drive, {path: mine})
    for words in ([], ["--source"]):
        assert tapdeck("deploy", drive, *words).code == 0 and tree(drive)[path] == mine
    (drive / path).unlink()
    tapdeck("deploy", drive, "--source")
    assert tree(drive)[path] == FILES[path].read_bytes()


def test_a_zip_carries_the_file_and_a_deploy_over_it_keeps_that(pico, tmp_path):
    file = write_board(tmp_path)
    assert tapdeck("pack", tmp_path / "out.zip", "--board", file).err == ""
    with zipfile.ZipFile(tmp_path / "out.zip") as packed:
        packed.extractall(pico)
    assert tapdeck("deploy", pico, "--json").json["copied"] == [] and boots(pico, file)
    unnamed = tapdeck("pack", tmp_path / "out.zip", "--board", write_board(tmp_path, name="mine"))
    assert unnamed.code == 0 and "only if its boot_out.txt gives that id" in unnamed.err
