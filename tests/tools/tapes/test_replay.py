import wave

import pygame
import pytest
from PIL import Image, ImageSequence

from command import tapdeck
from owngames import write_game
from tapdeck.build import Build
from tapdeck_emulator.speaker import Speaker
from tapdeck_emulator.window import Window
from taping import CASES, record


@pytest.fixture
def paint(tmp_path):
    """A two-second run that scores 6, in a chat message, and its game."""
    game = write_game(tmp_path)
    tape = (
        tapdeck("run", game, "--seed", 1, "--json").out.splitlines()[-1].split('"tape": "')[1].split('"')[0]
    )
    (tmp_path / "chat.txt").write_text(f"look: `{tape}`\n", "utf-16")
    return tmp_path / "chat.txt", "--game", game


def test_a_gif_lasts_as_long_as_the_run_and_ends_on_its_last_frame(tmp_path):
    words = "stacker", "--date", "2026-10-24", "--player", "monkey", "--png", tmp_path / "last.png", "--json"
    run = tapdeck("run", *words).json
    (tmp_path / "tape").write_text(run["tape"])
    done = tapdeck("replay", tmp_path / "tape", "--gif", tmp_path / "run.gif", "--json")
    assert [done.json[key] for key in ("game", "score", "replayed", "ok")] == [
        "stacker",
        *[run["score"]] * 2,
        True,
    ]
    with Image.open(tmp_path / "run.gif") as gif, Image.open(tmp_path / "last.png") as last:
        lasts_ms = sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif))
        assert abs(lasts_ms - 1500 - run["steps"] * 1000 / 60) < 60
        assert gif.convert("RGB").tobytes() == last.tobytes()


def test_the_sound_starts_at_the_first_press(paint, tmp_path):
    assert tapdeck("replay", *paint, "--wav", tmp_path / "run.wav").code == 0
    with wave.open(str(tmp_path / "run.wav")) as file:
        data, rate = file.readframes(10**6), file.getframerate()
    assert (len(data) - len(data.lstrip(b"\x80"))) / rate == pytest.approx(10 / 60, abs=0.005)


def test_the_window_plays_with_sound_pauses_and_restarts(paint, monkeypatch):
    hints, heard = [], []
    keys = {30: pygame.K_SPACE, 130: pygame.K_p, 260: pygame.K_x}

    def wait(window):
        hints.append(window.hint)
        window.open = len(hints) < 270
        key = keys.get(len(hints))
        return window.controls.feed(pygame.Event(pygame.KEYDOWN, key=key), 0) if key else []

    monkeypatch.setattr(Window, "wait", wait)
    monkeypatch.setattr(Window, "now_ms", property(lambda _: len(hints) * 20))
    monkeypatch.setattr(Speaker, "play", lambda *_: heard.append(len(hints)))
    assert tapdeck("replay", *paint, "--scale", 1).code == 0
    assert [hints[at] for at in (20, 120, 160, 250, 265)] == [
        *("Replay 0:00", "Paused 0:00", "Replay 0:01", "Score 6", "Replay 0:00")
    ]
    assert len([at for at in heard if at < 260]) == 6 and not [at for at in heard if 30 < at < 130]


def test_a_false_score_is_shown_up(paint, tmp_path):
    paint[0].write_text(paint[0].read_text("utf-16").replace(".6-END", ".60-END"))
    done = tapdeck("replay", *paint, "--wav", tmp_path / "run.wav")
    assert done.code == 1 and "Score 6, but the tape claims 60" in done.out


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ((".r1.", ".r2."), "damaged"),
        (("-END", ""), "cut off"),
        (("TAPDECK", "x"), "start TAPDECK- is missing"),
    ],
)
def test_a_bad_tape_is_refused_with_its_cause(paint, tmp_path, edit, cause):
    paint[0].write_text(paint[0].read_text("utf-16").replace(*edit))
    done = tapdeck("replay", *paint, "--gif", tmp_path / "run.gif")
    assert done.code == 2 and "chat.txt" in done.err and cause in done.err


def test_a_game_that_raises_while_drawing_is_named_with_its_line(paint, tmp_path):
    paint[2].write_text(paint[2].read_text().replace("rgb(*COLOUR)", "1 // 0"))
    done = tapdeck("replay", *paint, "--gif", tmp_path / "run.gif")
    assert done.code == 2 and "paint.py:27: ZeroDivisionError" in done.err


def test_a_runs_mode_and_mods_are_named(tmp_path):
    (tmp_path / "jam").write_text(record(Build("stacker", "s", 7), "Ada", 60, setup=b"\0\1").encode())
    jam = tapdeck("replay", tmp_path / "jam", "--wav", tmp_path / "run.wav")
    assert jam.out == "Daily Stacker seed 7 (jam) by Ada. Score 0.\n"
    hourly = tapdeck("replay", CASES / "autoscan.txt", "--wav", tmp_path / "run.wav")
    assert "UTC (auto-scan; mods: Slow clock, No counts, Deep end) by Ann. Score 58." in hourly.out  # m8a


def test_a_run_that_is_never_dealt_is_not_filmed(tmp_path):
    done = tapdeck("replay", CASES / "easy-mods.txt", "--gif", tmp_path / "run.gif", "--json")
    assert (done.code, done.json["ok"], done.json["mods"]) == (1, False, ["regrow", "spare block"])
    assert not (tmp_path / "run.gif").exists()


@pytest.mark.parametrize("option", ["--gif", "--wav"])
def test_no_output_replaces_the_tape_the_game_or_another_file(paint, tmp_path, option):
    (tmp_path / "notes.gif").write_text("mine")
    for victim in (paint[0], paint[2], tmp_path / "notes.gif"):
        before = victim.read_bytes()
        done = tapdeck("replay", *paint, option, victim)
        assert (done.code, victim.read_bytes()) == (2, before)
        assert f"{option}: {victim}" in done.err
