import json
import os
import time
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from command import tapdeck
from cups_reference import SMALL, random_design, write_level
from tapdeck_tools.errors import BadInput
from tapdeck_tools.levels import files, folders, solver
from tapdeck_tools.levels.design import Cell, Tray
from tapdeck_tools.levels.packs import pack_folder


def validate(*paths):
    return tapdeck("levels", "validate", *paths, "--json")


def test_a_good_level_reports_its_balance_and_its_solution(tmp_path):
    outcome = validate(write_level(tmp_path, 7))
    [row] = outcome.json
    assert outcome.code == 0
    assert (row["level"], row["balanced"], row["winnable"]) == (7, True, True)
    assert row["balance"] == {colour: {"cups": 6, "capacity": 6} for colour in "RGBY"}


def test_the_figures_of_a_solution(tmp_path):
    path = write_level(
        tmp_path,
        boardColors=["GBR"],
        boardStacks=["666"],
        boardMystery=["..?"],
        trayBoxes=["R", "B", "G"],
        trayRows=3,
    )
    [row] = validate(path).json
    # B waits on a peg to show R; then R, with G as the other choice; then G alone.
    assert row["solution"] == [[0, 1], [0, 2], [0, 0]]
    assert (row["moves"], row["taps"], row["peak_pegs"], row["choices"]) == (3, 5, 1, 2)


def test_an_unbalanced_level_exits_1_before_any_solving(tmp_path):
    path = write_level(tmp_path, trayBoxes=["RG", "BP"])
    outcome = validate(path)
    [row] = outcome.json
    assert (outcome.code, row["balanced"], row["winnable"], row["positions"]) == (1, False, False, 0)
    assert (row["balance"]["Y"], row["balance"]["P"]) == (
        {"cups": 6, "capacity": 0},
        {"cups": 0, "capacity": 6},
    )
    assert "Y has 6 cups for a capacity of 0" in tapdeck("levels", "validate", path).out


def test_provably_not_and_gave_up_are_told_apart(tmp_path):
    path = write_level(tmp_path, trayLocks=["", "3,3"])
    lost, unsure = validate(path), validate(path, "--limit", 2)
    assert (lost.code, lost.json[0]["winnable"], lost.json[0]["verdict"]) == (
        1,
        False,
        "provably not winnable",
    )
    assert (unsure.code, unsure.json[0]["winnable"], unsure.json[0]["verdict"]) == (1, None, "gave up")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        (
            {"boardColors": ["RGB.YY"], "boardStacks": ["666.33"], "boardMystery": ["....??"]},
            "nothing can reveal",
        ),
        ({"trayLocks": ["", ",1"]}, "tray 2 of slot 2 opens before it matters"),
        ({"trayLocks": ["3"]}, "tray 1 of slot 1 never opens"),
        ({"trayLocks": [",1"], "boardMystery": ["", ".??"]}, None),
        ({"levelNumber": 4}, "levelNumber is 4"),
    ],
)
def test_warnings(tmp_path, fields, words):
    warnings = validate(write_level(tmp_path, **fields)).json[0]["warnings"]
    assert words in warnings[0] if words else warnings == []


def test_defaults_and_overrides(tmp_path):
    path = tmp_path / "Level_3.json"
    fields = {"boardColors": ["RG.", "BB"], "trayBoxes": ["RG", ".B"], "trayCapacities": [" ,4", ",2"]}
    path.write_text(json.dumps(fields | {"boardStacks": ["6"], "defaultStackDepth": 4}))
    level = files.load(path)
    assert level.rows == [[Cell("R", 6), Cell("G", 4), Cell()], [Cell("B", 4)] * 2]
    assert level.queues == [[Tray("R", 6)], [Tray("G", 4), Tray("B", 2)]]
    assert (level.number, level.pegs, level.peg_cups, level.rim_only) == (3, 3, 6, 0)


def test_a_level_too_large_for_the_screen_fails_though_it_is_solved(tmp_path):
    rows = ["RGBY"[row % 4] * 20 for row in range(20)]
    sizes = {
        "trayRows": 25,
        "trayColumns": 4,
        "trayDimpleRows": 2,
        "trayDimpleColumns": 2,
        "bufferSlotCount": 12,
    }
    outcome = validate(
        write_level(tmp_path, boardColors=rows, boardStacks=None, trayBoxes=["RGBY"] * 25, **sizes)
    )
    assert (outcome.code, outcome.json[0]["playable"], outcome.json[0]["winnable"]) == (1, False, True)
    assert "level 1: cannot be played" in tapdeck("levels", "validate", tmp_path).out
    assert "the screen holds 7 rows" in outcome.json[0]["warnings"][0]
    with pytest.raises(BadInput, match="Level_1.json: boardColors"):
        pack_folder(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_files_as_people_save_them_load(tmp_path, encoding):
    expected = files.load(write_level(tmp_path, levelName="Café"))
    lower = {key: [row.lower() for row in SMALL[key]] for key in ("boardColors", "trayBoxes")}
    text = json.dumps(SMALL | lower | {"levelName": "Café", "theme": [1]}, indent=1, ensure_ascii=False)
    (tmp_path / "x.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    expected.unknown = {"theme": [1]}
    assert files.load(tmp_path / "x.json") == expected


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("boardColors", None, "missing"),
        ("boardColors", ["RRG", "RXGB", "BBY"], "row 2: 'X' is not a colour"),
        ("boardColors", ["RRG", "", "BBY"], "row 2 has 0 cells"),
        ("boardColors", ["R" * 33] * 3, "33 cells"),
        ("boardColors", ["...", "....", "..."], "no cups"),
        ("boardColors", 5, "list"),
        ("boardStacks", ["2222"], "row 1 has 4 cells"),
        ("boardStacks", ["2x2"], "'x' is not a digit"),
        ("boardStacks", [222], "in quotes"),
        ("boardMystery", ["!"], "'!'"),
        ("trayBoxes", ["RGB", "Y"], "3 trays for 2 slots"),
        ("trayRows", 3, "trayBoxes has 2 rows"),
        ("trayCapacities", ["six"], "not a whole number"),
        ("trayCapacities", ["0"], "at least 1"),
        ("trayCapacities", ["1,2,3"], "more values"),
        ("trayLocks", ["-1"], "not a whole number"),
        ("pegCapacity", 0, "at least 1"),
        ("bufferSlotCount", -1, "from 0 to 255"),
        ("accessMode", 2, "from 0 to 1"),
        ("shuffleCount", 1.5, "1.5"),
        ("extraSlotCount", float("nan"), "NaN is not"),
        ("levelNumber", 0, "from 1"),
        ("formatVersion", 2, "newer version"),
    ],
)
def test_a_mistake_gets_the_file_the_field_and_the_cause(tmp_path, field, value, cause):
    outcome = validate(write_level(tmp_path, **{field: value}))
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert f"Level_1.json: {field}: " in outcome.err
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "line 1"),
        (b'{\n"a": 1,,}', "line 2"),
        ("{}".encode("utf-16-le"), "save it as UTF-8"),
        (b"[]", "one JSON object"),
        (b"[" * 100_000, "too deep"),
        (b" " * 2_000_000, "1 MB"),
        (b'{"pegCapacity": 1, "pegCapacity": 2}', "twice"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_level(tmp_path, content, cause):
    (tmp_path / "x.json").write_bytes(content)
    outcome = validate(tmp_path / "x.json")
    assert outcome.code == 2
    assert cause in outcome.err


_TEXT = st.text("RGr.?019, -x\u0131\ud800", max_size=5)


@settings(max_examples=150)
@given(
    st.sampled_from([*SMALL, *files.NUMBERS, "boardMystery", "trayLocks", "trayCapacities"]),
    st.integers(-1, 300) | st.floats() | st.booleans() | _TEXT | st.lists(_TEXT | st.none(), max_size=3),
)
def test_any_value_is_judged_or_named(tmp_path_factory, field, value):
    outcome = validate(write_level(tmp_path_factory.getbasetemp(), **{field: value}), "--limit", 50)
    assert "Level_1.json" in (outcome.err if outcome.code == 2 else outcome.json[0]["file"])


def test_what_is_written_reads_back(tmp_path):
    levels = [random_design(Random(seed)) for seed in range(20)]
    folders.save_folder(tmp_path, levels)
    assert [files.load(path).record() for path in folders.level_files(tmp_path)] == [
        it.record() for it in levels
    ]


def test_a_gap_in_the_numbering_is_reported(tmp_path):
    paths = [write_level(tmp_path, number) for number in (1, 2, 4, 10)]
    whole, listed = validate(tmp_path), validate(*paths)
    assert (whole.code, [row["level"] for row in whole.json]) == (1, [1, 2, 4, 10])
    assert "Level_3.json" in whole.err
    assert "Level_3.json" in listed.err
    with pytest.raises(BadInput, match="gap.*Level_3.json"):
        pack_folder(tmp_path)


@pytest.mark.parametrize("name", ["Level 2.json", "level2.json", "Level_2 (1).json", "Level_2.json.txt"])
def test_a_misnamed_last_level_is_reported_but_a_spare_copy_is_not(tmp_path, name):
    write_level(tmp_path)
    write_level(tmp_path, 2).rename(tmp_path / name)
    outcome = validate(tmp_path)
    assert outcome.code == 1
    assert f"{name}: its name leaves it out; call it Level_2.json" in outcome.err
    with pytest.raises(BadInput, match="call it Level_2.json"):
        pack_folder(tmp_path)
    write_level(tmp_path, 2)
    assert validate(tmp_path).code == 0


def test_spaces_may_lay_out_a_honeycomb_but_are_no_cut_outs(tmp_path):
    expected = files.load(write_level(tmp_path))
    assert files.load(write_level(tmp_path, boardColors=[" R R G", "R G G B", " BBY"])) == expected
    outcome = validate(write_level(tmp_path, boardColors=["RRG", "RG B", "BBY"], boardStacks=None))
    assert outcome.code == 2
    assert "boardColors: row 2 is spaced unevenly" in outcome.err


def test_a_misspelt_field_loads_with_a_warning(tmp_path):
    [row] = validate(write_level(tmp_path, acessMode=1, author="me", trayColor="red")).json
    assert row["warnings"] == ["the field acessMode is ignored: is it meant to be accessMode?"]
    assert "\x1b" not in tapdeck("levels", "validate", write_level(tmp_path, **{"accessMode\x1b": 1})).out


@pytest.mark.parametrize("fields", [{"trayLocks": ["", ",4"]}, {"boardMystery": ["???", "????", "???"]}])
def test_a_dead_lock_or_mystery_is_proof_without_a_search(tmp_path, fields):
    [row] = validate(write_level(tmp_path, **fields), "--limit", 1).json
    assert (row["winnable"], row["positions"]) == (False, 0)


def generate(pack, *more):
    return tapdeck("levels", "generate", "--count", 1, "--pack", pack, *more)


def test_generate_replaces_a_pack_only_when_forced(tmp_path):
    write_level(tmp_path)
    pack, mine = tmp_path / "own.bin", pack_folder(tmp_path)
    pack.write_bytes(mine)
    refused = generate(pack)
    assert (refused.code, pack.read_bytes()) == (2, mine) and "add --force" in refused.err
    assert generate(pack, "--force").code == 0 and pack.read_bytes() != mine


def test_even_force_replaces_no_file_of_another_kind(tmp_path):
    path = write_level(tmp_path)
    assert "is not a pack of levels" in generate(path, "--force").err
    assert files.load(path).name == "Small"


def test_a_pack_and_a_folder_of_levels_cannot_take_each_others_place(tmp_path):
    write_level(tmp_path)
    out, pack = tmp_path / "out", pack_folder(tmp_path)
    assert [generate(place, "--out", out).code for place in (out, out / "Level_1.json")] == [2, 2]
    assert not out.exists()
    (tmp_path / "Level_2.json").write_bytes(pack)
    assert tapdeck("levels", "export", tmp_path, "--pack", tmp_path / "Level_2.json", "--force").code == 2
    assert (tmp_path / "Level_2.json").read_bytes() == pack


def test_a_huge_level_shows_progress_and_gives_up_when_its_time_is_over(monkeypatch):
    monkeypatch.setattr(time, "monotonic", count(0, 0.01).__next__)  # every move takes 10 ms
    monkeypatch.setattr("tapdeck_tools.progress._LOG_EVERY_S", 2)
    outcome = validate(Path(__file__).parents[2] / "data/levels/level-32.json")
    [row] = outcome.json
    assert (outcome.code, row["playable"], row["verdict"]) == (1, False, "gave up")
    assert 0 < row["positions"] <= 2000 and "level-32.json (1 of 1): " in outcome.err


def test_a_search_with_little_memory_is_still_right_or_gives_up(tmp_path, monkeypatch):
    won, lost = (files.load(write_level(tmp_path, trayLocks=it)).level() for it in (None, ["", "3,3"]))
    thrifty = solver.solve(lost).positions
    monkeypatch.setattr(solver, "_MOST_REMEMBERED", 2)
    assert (solver.solve(won).winnable, solver.solve(lost).winnable) == (True, False)
    assert solver.solve(lost).positions > thrifty
    monkeypatch.setattr(solver, "_MOST_ON_PATH", 30)
    assert solver.solve(won).winnable is None


def test_packing_refuses_nothing_and_imbalance(tmp_path):
    for folder, cause in ((tmp_path / "none", "No such file"), (tmp_path, "no level files")):
        with pytest.raises(BadInput, match=cause):
            pack_folder(folder)
    write_level(tmp_path, trayDimpleRows=1)
    with pytest.raises(BadInput, match="Level_1.json: the level is unbalanced"):
        pack_folder(tmp_path)


def test_a_pack_exports_to_the_levels_that_went_in(tmp_path):
    path = write_level(tmp_path, boardMystery=[".?"], trayLocks=[",1"])
    pack = tmp_path / "own.bin"
    pack.write_bytes(pack_folder(tmp_path))
    assert tapdeck("levels", "export", tmp_path / "out", "--pack", pack).code == 0
    assert files.load(tmp_path / "out/Level_1.json") == files.load(path)
    for content, cause in (
        (pack.read_bytes()[:-9], "cut off"),
        (b"CUPS\3\0\0", "newer"),
        (b"", "not a pack"),
    ):
        pack.write_bytes(content)
        assert cause in tapdeck("levels", "export", tmp_path / "other", "--pack", pack).err


def test_a_failed_save_changes_no_file(tmp_path, monkeypatch):
    levels = [files.load(write_level(tmp_path, number, levelName=str(number))) for number in (1, 2, 3)]
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    room = [None]

    def fill_the_disk(_):
        if not room:
            raise OSError(28, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        folders.save_folder(tmp_path, levels[1:])
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_the_manuals_example_can_be_won(tmp_path):
    page = (Path(__file__).parents[3] / "docs/levels.md").read_text(encoding="utf-8")
    (tmp_path / "Level_1.json").write_text(page.split("```json")[1].split("```")[0])
    [row] = validate(tmp_path).json
    assert (row["winnable"], row["warnings"]) == (True, [])
