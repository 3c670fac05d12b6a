import re
from pathlib import Path

import pytest
from PIL import Image

from command import tapdeck
from owngames import GAME, write_game
from starter import replace_once

RED, WHITE = (255, 0, 0), (255, 255, 255)
PICTURES = ("--png", "a.png", "--gif", "a.gif")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(old, new, *options, tail=""):
    source = replace_once(GAME, old, new).replace("print(", "(") + tail
    return tapdeck("run", write_game(Path(), source=source), "--seed", 1, *options)


def line_of(text):
    return next(n for n, line in enumerate(Path("paint.py").read_text().split("\n"), 1) if text in line)


def test_a_crash_gives_the_games_own_frames_and_the_pictures_so_far():
    tail = "def share(steps):\n    return rgb(0, 0, None if steps == 31 else 0)\n"
    done = run("self.steps += 1", "self.steps += 1; share(self.steps)", *PICTURES, tail=tail)
    assert (done.code, done.out) == (2, "")
    assert re.findall(r'File "(.*)", line (\d+), in (.*)', done.err) == [
        ("paint.py", str(line_of("share(self")), "step"),
        ("paint.py", str(line_of("None if")), "share"),
    ]
    assert "    return rgb(0, 0, None if" in done.err
    assert re.search(
        rf"\ntapdeck: paint.py:{line_of('None if')}: TypeError: .* \[seed 1, step 30\]\n$", done.err
    )
    assert [Image.open("a.png").getpixel((3 * x, 0)) for x in (30, 31)] == [RED, WHITE]
    assert Image.open("a.gif").n_frames == 11  # every third of 30 steps, and the crash


def test_with_json_a_crash_has_the_keys_of_any_run():
    whole = run("RULES = 1", "RULES = 2", "--json").json
    done = run("self.over = self.steps >= 120", "assert self.steps < 50, 'late'", "--json")
    assert (done.code, done.json.keys(), whole["crash"]) == (2, whole.keys(), None)
    assert [done.json[key] for key in ("steps", "score", "over", "tape")] == [49, 2, False, None]
    crash = done.json["crash"]
    assert (crash["error"], crash["file"], crash["line"]) == (
        "AssertionError: late",
        "paint.py",
        line_of("late"),
    )
    assert crash["traceback"] in done.err


def test_a_draw_that_fails_shows_how_far_it_got():
    done = run("canvas.rect(self.steps,", "canvas.rect(self.stops,", *PICTURES)
    assert done.code == 2 and ", in draw" in done.err and "step 0]" in done.err
    assert (
        Image.open("a.png").getcolors()
        == Image.open("a.gif").convert("RGB").getcolors()
        == [(480 * 384, RED)]
    )


def test_a_game_that_cannot_be_made_has_no_pictures():
    done = run("return Paint()", "return Pain()", "--json", *PICTURES)
    assert (done.code, done.json["steps"]) == (2, 0) and ", in create" in done.err
    assert not list(Path().glob("a.*"))


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("self.score += 1", "raise SystemExit(0)", "SystemExit: 0"),
        ("self.score += 1", "open('missing')", "FileNotFoundError"),
        ("self.score += 1", "Paint.step = lambda me, keys: me.step(keys)", "RecursionError"),
        ("return self.game.steps // 10 % 2", "return self.keys", "AttributeError"),
        ("    steps = 0", "    steps = 0\n    def summary(self): return [][0]", "IndexError"),
        ("def step(self, keys)", "def stop(self, keys)", "NotImplementedError: a game needs step"),
    ],
)
def test_any_crash_is_reported_briefly_and_without_tapdecks_frames(old, new, error):
    done = run(old, new, "--json")
    assert done.code == 2 and done.json["crash"]["error"].startswith(error)
    assert set(re.findall('File "(.*?)"', done.err)) <= {"paint.py"} and done.err.count("\n") < 30


def test_a_cause_is_shown_too_and_the_text_stays_text():
    tail = """
def fail():
    try:
        rgb(None, 0, 0)
    except TypeError:
        raise ValueError("\\x1b[2J")
"""
    done = run("self.score += 1", "fail()", tail=tail)
    assert "TypeError" in done.err and "canvas.py" not in done.err
    assert "\x1b" not in done.err and "ValueError: \\x1b[2J" in done.err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("class Bot", "class Robot", "no Bot class"),
        ("RULES = 1", "RULES = 1; DATA = 'x.bin'", "x.bin: No such"),
    ],
)
def test_a_missing_part_is_no_crash(old, new, cause):
    done = run(old, new, "--json")
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1) and cause in done.err
