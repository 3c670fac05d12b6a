"""Plays today's tower in a real window, with real key events, on an X server of its own."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from PIL import Image, ImageGrab

from command import tapdeck
from deck import ink_of

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))),
        reason="needs Xvfb, xdotool and setxkbmap",
    ),
]

PLAY = "-m", "tapdeck_tools", "--now", "2026-10-24T09:00Z"
# X's numbers for the places of W, A, S, D, Z, X, M, P, 1, 2 and 3.
KEYCODES = {25: "up", 38: "left", 39: "down", 40: "right", 52: "a", 53: "b", 58: "select", 33: "start"}
KEYCODES |= {10: "a", 11: "b", 12: "select"}
LEFT_CTRL, Q = 37, 24
PRINT_KEYS = """
from tapdeck_emulator.window import Window
with Window("Keys", (80, 80)) as window:
    while window.open:
        print(*(key.name for key in window.wait() if key.down), end=" ")
"""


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


class Desktop:
    def __init__(self, display, folder):
        self.display, self.folder = display, folder
        self.environment = {
            **os.environ,
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "absent",
        }

    def run(self, *words):
        command = list(map(str, words))
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=120, check=True
        ).stdout

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def screen(self):
        return ImageGrab.grab(xdisplay=self.display)

    def shows(self, text):
        return ink_of(self.screen().crop((0, 0, 160, 128)), text) is not None

    def printed(self):
        return (self.folder / "out.txt").read_text("utf-8")

    @contextmanager
    def opens(self, *words):
        """Run Python, and put its window in the corner with the focus."""
        with (self.folder / "out.txt").open("w") as log:
            self.program = subprocess.Popen(
                [sys.executable, *words],
                env=self.environment,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
            )
        try:
            window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.program.pid).split()[0]
            self.xdotool("windowmove", window, 0, 0, "mousemove", 700, 580, "windowfocus", "--sync", window)
            yield window
        finally:
            self.program.kill()
            self.program.wait()


@pytest.fixture
def desktop(display, tmp_path):
    return Desktop(display, tmp_path)


def test_a_person_plays_with_keyboard_and_mouse_then_takes_a_screenshot_and_quits(desktop, tmp_path):
    xdotool = desktop.xdotool
    with desktop.opens(*PLAY, "--scale", "2") as window:
        xdotool("windowsize", "--sync", window, 640, 546, "mousemove", 100, 100)
        until(lambda: desktop.screen().getpixel((639, 511)) not in ((0, 0, 0), (18, 18, 26)))
        picture = desktop.screen().crop((0, 0, 640, 512))
        shrunk = picture.resize((160, 128), Image.Resampling.NEAREST)
        assert shrunk.resize(picture.size, Image.Resampling.NEAREST).tobytes() == picture.tobytes()

        until(
            lambda: "--- end ---" in desktop.printed(),
            lambda: xdotool("key", "space", "sleep", 0.3, "click", 1),
        )
        xdotool("key", "F12")
        until(lambda: list(tmp_path.glob("*.png")))
        xdotool("key", "ctrl+q")
        assert desktop.program.wait(120) == 0
    assert "Daily Seed Stacker 2026-10-24\nHeight " in desktop.printed()
    assert tapdeck("verify", tmp_path / "out.txt").code == 0


@pytest.mark.parametrize("layout", ["us", "ru", "fr"])
def test_the_same_places_play_on_every_layout(desktop, layout):
    desktop.run("setxkbmap", layout)
    with desktop.opens("-c", PRINT_KEYS):
        desktop.xdotool("key", "--delay", 100, *KEYCODES)
        desktop.xdotool("keydown", LEFT_CTRL, "key", Q)
        assert desktop.program.wait(120) == 0
    assert desktop.printed().split() == list(KEYCODES.values())


@pytest.mark.parametrize("how", ["focus", "minimise"])
def test_leaving_the_window_pauses_the_run(desktop, how):
    with desktop.opens(*PLAY, "--scale", "1") as window:
        until(lambda: desktop.shows("Tap: play    Hold: menu"))
        desktop.xdotool("key", "space")
        until(lambda: not desktop.shows("Tap: play    Hold: menu"))
        if how == "focus":
            desktop.xdotool("windowfocus", desktop.xdotool("search", "--maxdepth", 0, "--name", "").strip())
        else:  # what a window manager does to minimise
            desktop.xdotool("windowunmap", "--sync", window, "sleep", 1, "windowmap", "--sync", window)
            desktop.xdotool("windowmove", window, 0, 0)
        until(lambda: desktop.shows("Paused"))
    assert desktop.printed() == ""
