"""Runs `tapdeck play` in a window, a frame at a time."""

from command import tapdeck
from tapdeck_emulator.window import Window


def in_window(monkeypatch, script, *words):
    """Run `play` in a window whose clock jumps 20 ms a frame. `script` yields each frame's keys."""
    frames, steps = [0], []

    def wait(window):
        steps[:] = steps or [script(window)]
        frames[0] += 1
        keys = next(steps[0], None)
        window.open = keys is not None
        return keys or []

    monkeypatch.setattr(Window, "wait", wait)
    monkeypatch.setattr(Window, "now_ms", property(lambda _: frames[0] * 20))
    return tapdeck("play", "--scale", 1, *words)


def idle(ms):
    return [[]] * (ms // 20)
