"""`breakpoint()` and the frame meter's estimate."""

import os
import subprocess
import sys
import time

import pygame
import pytest

from owngames import GAME, write_game
from starter import replace_once
from tapdeck_tools.measure.meter.sandbox import Source
from tapdeck_tools.play import emulation
from tapdeck_tools.play.pricing import price
from windowed import idle, in_window

pytestmark = pytest.mark.slow

NOW = "--now", "2026-10-24T09:00Z"
STOPPING = replace_once(
    GAME,
    "        self.steps += 1\n",
    "        self.steps += 1\n        if self.steps in (30, 60):\n            breakpoint()\n",
)
HEAVY = replace_once(
    GAME,
    "        self.steps += 1\n",
    "        self.steps += 1\n        for i in range(800):\n            i += i\n",
)


@pytest.fixture
def keyboard(monkeypatch):
    """Standard input as a pipe that stays open."""
    near, far = os.pipe()
    with open(near) as stream, open(far, "w", buffering=1) as typing:
        monkeypatch.setattr(sys, "stdin", stream)
        yield typing


def piped(game, typed, *words):
    command = [sys.executable, "-m", "tapdeck_tools", "play", game, *NOW, "--press", "1000,2000,4500", *words]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=120)


def test_pdb_stops_in_the_games_own_file_and_the_run_is_as_if_it_had_not(tmp_path):
    plain = piped(write_game(tmp_path), "", "--json").stdout
    game = write_game(tmp_path, source=STOPPING)
    done = piped(game, "p self.steps\nn\nwhere\nc\np self.steps\nc\n", "--json")
    assert done.returncode == 0 and done.stdout == plain and '"tape"' in plain
    assert f"\n> {game}(" in done.stderr and "tapdeck_emulator" not in done.stderr
    assert "(Pdb) 30\n" in done.stderr and "(Pdb) 60\n" in done.stderr


@pytest.mark.parametrize(("typed", "finished"), [("q\n", False), ("", True)])
def test_quitting_ends_the_emulator_and_the_end_of_input_plays_on(tmp_path, typed, finished):
    done = piped(write_game(tmp_path, source=STOPPING + "breakpoint()\n"), typed)
    assert (done.returncode, done.stdout.count("(Pdb)"), "Traceback" in done.stdout + done.stderr) == (
        0,
        1,
        False,
    )
    assert ("--- end ---" in done.stdout) == finished


def until(happened):
    give_up = time.monotonic() + 120
    while not happened():
        assert time.monotonic() < give_up
        time.sleep(0.005)
        yield []


def status(window):
    return window._status()[0]


def test_the_window_lives_on_at_a_breakpoint_while_the_board_stands_still(tmp_path, monkeypatch, keyboard):
    machines = []
    real = emulation.Machine
    monkeypatch.setattr(
        emulation, "Machine", lambda **options: machines.append(real(**options)) or machines[-1]
    )
    game = write_game(tmp_path, source=STOPPING)

    def script(window):
        machines[0].press(at_ms=1000)
        yield from until(lambda: "breakpoint" in status(window))
        stopped_ms = machines[0].now_ms
        yield from idle(3000)
        assert machines[0].now_ms == stopped_ms
        keyboard.write("c\n")
        yield from until(lambda: machines[0].held and machines[0].now_ms > stopped_ms)
        assert machines[0].now_ms - stopped_ms == pytest.approx(500, abs=17)  # thirty steps
        write_game(tmp_path)
        yield from until(lambda: len(machines) == 2 and machines[1].now_ms > 100)

    assert in_window(monkeypatch, script, game, *NOW, "--watch").code == 0


def test_the_estimate_agrees_with_the_frames_cost_and_needs_no_bot(tmp_path):
    light_rate, _ = price(
        Source.find(str(write_game(tmp_path, source=GAME.replace("class Bot", "class Not"))))
    )
    heavy_rate, worst_ms = price(Source.find(str(write_game(tmp_path, source=HEAVY))))
    assert 50 < light_rate <= 60  # a whole screen takes 13.65 ms to send
    assert 1000 / worst_ms <= heavy_rate < light_rate - 10


def test_f3_shows_the_estimate_and_follows_each_save(tmp_path, monkeypatch):
    game, seen = write_game(tmp_path, source=GAME + "if False:\n    breakpoint()\n"), []

    def script(window):
        window._own_event(pygame.Event(pygame.KEYDOWN, key=pygame.K_F3))
        for source in (HEAVY, GAME.replace("self.steps >= 120", "1 // 0"), GAME):
            yield from until(lambda: "estimating" in window.meter_text)
            yield from until(lambda: "estimating" not in window.meter_text and "PyGamer" in status(window))
            seen.append(status(window))
            write_game(tmp_path, source=source)

    done = in_window(monkeypatch, script, game, *NOW, "--watch")
    light, heavy = (int(text.split()[2]) for text in seen[:2])
    assert light > heavy and "frames/s" in seen[0] and "no estimate" in seen[2]
    assert f"No estimate of the frame rate: {game}:" in done.err and "ZeroDivisionError" in done.err
