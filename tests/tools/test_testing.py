import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from command import tapdeck
from owngames import GAME, write_game
from tapdeck.canvas import rgb
from tapdeck.game import BUTTON, LEFT
from tapdeck.games import lanes
from tapdeck_tools import testing
from tapdeck_tools.testing import play

LOGGER = (
    GAME.replace("self.steps += 1", "self.steps += 1; self.log.append(keys); self.won = self.score > 2")
    .replace("return Paint()", "game = Paint(); game.log, game.made = [], (seed, mods, setup); return game")
    .replace("print(", "(")
) + "def setup_for(kind, value):\n    return b'usual'\n"


@pytest.fixture(autouse=True)
def paint(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_game(tmp_path, source=LOGGER)


def test_numbers_are_taps_and_ranges_are_holds():
    run = play("paint.py", 8, presses=[0, range(3, 6)])
    assert run.game.log == [1, 0, 0, 1, 1, 1, 0, 0]
    assert (run.steps, run.score, run.over, run.won, run.sounds) == (8, 2, False, False, ["tick"] * 2)
    assert repr(run) == "<paint after 8 steps: score 2, playing>"


def test_a_dict_gives_other_keys():
    assert play("paint.py", 4, presses={range(3): LEFT, 1: BUTTON}).game.log == [LEFT, LEFT | BUTTON, LEFT, 0]


def test_with_no_steps_it_plays_to_the_end_and_no_further():
    run = play("paint.py", presses=range(0, 60, 20))
    assert (run.steps, run.score, run.over, run.won) == (120, 3, True, True)
    assert run.play(10).steps == 120


def test_it_goes_on_from_where_it_stopped():
    run = play("paint.py", 2, presses=[0])
    before = run.picture
    assert run.play(3, presses=[1]).game.log == [1, 0, 0, 1, 0]
    assert (run.steps, run.sounds) == (5, ["tick", "tick"])
    assert (before.getpixel((2, 0)), run.picture.getpixel((2, 0))) == ((255, 255, 255), (255, 0, 0))


def test_the_picture_is_the_screen():
    run = play("paint.py", 10)
    assert (run.picture.size, run.picture.mode) == ((160, 128), "RGB")
    assert (run.colour(10, 3), run.colour(10, 4)) == (rgb(255, 255, 255), rgb(*run.module.COLOUR))
    with pytest.raises(ValueError, match="off the 160x128 screen"):
        run.colour(160, 0)


def test_until_stops_at_the_first_step_in_which_it_holds():
    run = play("paint.py", bot=True, until=lambda game: game.score == 2)
    assert run.steps == 31
    assert run.play(until=lambda game: game.score == 2).steps == 31
    with pytest.raises(AssertionError, match="never held: <paint after 120 steps: score 2, over>"):
        run.play(until=lambda game: game.score == 3)


def test_a_game_that_never_ends_fails(monkeypatch):
    monkeypatch.setattr(testing, "MAX_STEPS", 100)
    with pytest.raises(AssertionError, match="did not end"):
        play("paint.py")


def test_the_game_gets_its_seed_mods_and_setup():
    assert play("paint.py", 0).game.made == (1, (), b"usual")
    assert play("paint.py", 0, seed=9, mods=["two", "one"], setup=b"").game.made == (9, ("one", "two"), b"")
    assert play("paint.py", 0, mods="two").game.made[1] == ("two",)


def test_saved_bytes_go_from_one_run_to_the_next():
    assert play("paint.py", 0).saved == b""
    keeping = "SAVED = bytes([7, 8])\nPaint.saved = lambda game: bytes([game.score, 9])\n"
    write_game(Path(), source=LOGGER + keeping)
    first = play("paint.py", presses=[1, 3])
    assert (first.game.made[2], first.saved) == (b"usual\7\10", bytes([2, 9]))
    assert play("paint.py", 0, saved=first.saved).game.made[2] == b"usual" + bytes([2, 9])


def test_a_path_a_module_and_an_id_are_the_same_game():
    assert play(Path("paint.py"), 5).picture == play(play("paint.py", 0).module, 5).picture
    assert play(lanes, 90, bot=True).picture == play("lanes", 90, bot=True).picture


def test_the_bot_plays_in_parts_as_it_does_in_the_run_command():
    run = play("stacker", 200, bot=True, seed=3).play(bot=True)
    whole = tapdeck("run", "stacker", "--seed", 3, "--json").json
    assert (run.steps, run.score) == (whole["steps"], whole["score"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mods": ["five"]}, "no mod 'five'"),
        ({"saved": b"1"}, "SAVED must be"),
        ({"saved": b"1", "setup": b"1"}, "setup or saved"),
        ({"seed": -1}, "seed must be"),
        ({"steps": 1.5}, "steps must be"),
        ({"steps": 5, "presses": [5]}, "step 5 is not among the 5"),
        ({"presses": [range(10**12)]}, "step 216000 is not among"),
        ({"presses": [(1, 5)]}, "a step number or a range"),
        ({"presses": [1], "bot": True}, "not both"),
    ],
)
def test_a_mistake_in_the_test_is_named(options, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        play("paint.py", **options)


def test_what_the_game_raises_reaches_the_test():
    write_game(Path(), source=GAME.replace("self.score += 1", "1 // 0"))
    with pytest.raises(ZeroDivisionError):
        play("paint.py", presses=[3])


def run_pytest(*words):
    plain = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(
        [sys.executable, "-Pm", "pytest", *words], env=plain, capture_output=True, text=True
    )


def test_the_test_that_new_writes_passes_from_any_folder_and_can_fail():
    Path("games").mkdir()
    assert "pytest games/test_moon-hop.py" in tapdeck("new", "games/moon-hop").out
    done = run_pytest()
    assert done.returncode == 0, done.stdout
    with Path("games/moon-hop.py").open("a") as game:
        game.write("Bot.step = lambda self: 0\n")
    assert "1 failed" in run_pytest().stdout


def test_the_manuals_example_passes():
    manual = (Path(__file__).parents[2] / "docs/testing.md").read_text("utf-8")
    Path("test_manual.py").write_text("\n".join(re.findall(r"^```python\n(.*?)^```", manual, re.M | re.S)))
    tapdeck("new", "hopper")
    done = run_pytest("test_manual.py")
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("taken", ["mine.py", "test_mine.py"])
def test_new_writes_neither_file_if_one_exists(taken):
    Path(taken).write_text("my work")
    done = tapdeck("new", "mine")
    assert done.code == 2 and f" {taken} exists already" in done.err
    assert [(path.name, path.read_text()) for path in Path().glob("*mine*")] == [(taken, "my work")]


def test_new_refuses_a_name_that_would_break_its_test():
    assert "the module tapdeck" in tapdeck("new", "tapdeck").err
    assert not list(Path().glob("*tapdeck.py"))


def test_new_takes_the_game_back_if_its_test_cannot_be_written(monkeypatch):
    monkeypatch.setattr("tapdeck_tools.new.tests_of", lambda path: Path("nowhere/test_mine.py"))
    assert tapdeck("new", "mine").code == 2
    assert not Path("mine.py").exists()
