import re
import shlex
import shutil
from pathlib import Path

import pytest

from command import tapdeck
from starter import replace_once
from tapdeck_tools.testing import play
from vms import needs_native, needs_valgrind, needs_wasm

TUTORIAL = Path(__file__).parents[2] / "docs/tutorial.md"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["moon_hop", "moon_hop.py"])
def test_it_writes_a_game_with_its_own_title_that_can_be_played(name):
    assert tapdeck("new", name, "--json").json == {
        "game": "moon_hop",
        "title": "Moon Hop",
        "path": "moon_hop.py",
    }
    assert Path("moon_hop.py").read_text().startswith('"""Moon Hop: ')
    played = tapdeck("run", "moon_hop.py", "--seed", 1, "--json").json
    assert played["score"] > 5 and played["share"].startswith("Moon Hop")


def test_it_never_overwrites():
    Path("mine.py").write_text("my work")
    outcome = tapdeck("new", "mine")
    assert outcome.code == 2 and "mine.py exists already" in outcome.err
    assert Path("mine.py").read_text() == "my work"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("my game", "letters, digits and _"),
        ("", "letters, digits and _"),
        ("lanes", "already uses"),
        ("tsla", "already uses"),
        ("w" * 30, "would not fit"),
        ("nowhere/game", "No such file"),
    ],
)
def test_a_name_that_would_not_work_is_refused(name, cause):
    outcome = tapdeck("new", name)
    assert outcome.code == 2 and cause in outcome.err and not list(Path().iterdir())


def follow_commands(block):
    """Run each `$ tapdeck` line. What the page shows under it must be in its output."""
    for command, shown in re.findall(r"^\$ tapdeck (.*)\n((?:[^$].*\n)*)", block, re.M):
        words = shlex.split(command)
        if words[0] == "play":
            words = [word for word in words if word != "--watch"] + ["--seconds", "3", "--png", "card.png"]
        elif words[0] == "deploy":
            words += ["drive", "--board", "pygamer"]
        outcome = tapdeck(*words)
        assert outcome.code == ("FAIL" in shown), outcome.out + outcome.err
        for line in shown.splitlines():
            assert line.strip(" .") in outcome.out


def follow_diff(block, path):
    text = path.read_text()
    for hunk in block.split("@@\n"):
        lines = hunk.splitlines()
        old, new = ("\n".join(line[1:] for line in lines if not line.startswith(sign)) for sign in "+-")
        text = replace_once(text, old, new)
    path.write_text(text)


@pytest.mark.slow
def test_the_starter_passes_the_ten_checks():
    tapdeck("new", "hopper")
    assert "Passed all 10." in tapdeck("check", "hopper.py").out


@pytest.mark.slow
@needs_native
@needs_wasm
@needs_valgrind
def test_the_tutorial_can_be_followed_to_the_letter():
    game = Path("flappy.py")
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", TUTORIAL.read_text("utf-8"), re.M | re.S)
    assert {kind for kind, _ in blocks} == {"console", "diff"}
    shutil.copy(TUTORIAL.with_name("bird.png"), "bird.png")
    for kind, block in blocks:
        if kind == "console":
            follow_commands(block)
        else:
            follow_diff(block, game)
    lines = game.read_text().splitlines()
    assert len(lines) <= 150 and max(map(len, lines)) <= 110
    assert tapdeck("art", "bird.png", "--frames", 2, "--name", "hero").out in game.read_text()
    crowned = play(game, bot=True)
    assert crowned.won and crowned.saved == b"\1"
    assert play(game, 1, saved=crowned.saved).picture != play(game, 1).picture
    (figures,) = tapdeck("bench", game, "--builds", 3, "--json").json
    assert figures["misses"] == [] and figures["fps"] >= 40
    assert Path("drive/lib/tapdeck/games/flappy.source").read_text() == game.read_text()
    assert Path("drive/lib/tapdeck/games/flappy.mpy").read_bytes().startswith(b"C\6")
