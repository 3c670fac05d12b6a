"""Plays today's tower in a real window, with real key events, on an X server of its own."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from PIL import Image, ImageGrab

from command import tapdeck

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
    ),
]


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def until(happened, meanwhile=lambda: None):
    give_up = time.monotonic() + 120
    while not happened():
        assert time.monotonic() < give_up
        meanwhile()
        time.sleep(0.3)


def test_a_person_plays_with_keyboard_and_mouse_then_takes_a_screenshot_and_quits(display, tmp_path):
    environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "absent"}
    out = tmp_path / "out.txt"

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=120, check=True
        ).stdout

    def screen():
        return ImageGrab.grab(xdisplay=display)

    words = "-m", "tapdeck_tools", "--now", "2026-10-24T09:00Z", "--scale", "2"
    with out.open("w") as log:
        play = subprocess.Popen(
            [sys.executable, *words], env=environment, cwd=tmp_path, stdin=subprocess.DEVNULL, stdout=log
        )
    try:
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", play.pid).split()[0]
        xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, 640, 546)
        xdotool("mousemove", 100, 100, "windowfocus", "--sync", window)
        until(lambda: screen().getpixel((639, 511)) not in ((0, 0, 0), (18, 18, 26)))
        picture = screen().crop((0, 0, 640, 512))
        shrunk = picture.resize((160, 128), Image.Resampling.NEAREST)
        assert shrunk.resize(picture.size, Image.Resampling.NEAREST).tobytes() == picture.tobytes()

        until(
            lambda: "--- end ---" in out.read_text("utf-8"),
            lambda: xdotool("key", "space", "sleep", 0.3, "click", 1),
        )
        xdotool("key", "F12")
        until(lambda: list(tmp_path.glob("*.png")))
        xdotool("key", "ctrl+q")
        assert play.wait(120) == 0
    finally:
        play.kill()
        play.wait()
    assert "Daily Seed Stacker 2026-10-24\nHeight " in out.read_text("utf-8")
    assert tapdeck("verify", out).code == 0
