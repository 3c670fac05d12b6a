"""Plays an emulation with no window, from a list of presses."""

import re
import time
from dataclasses import dataclass
from pathlib import Path

from tapdeck_emulator.hardware.controls import BUTTONS
from tapdeck_emulator.picture import Gif, save_png
from tapdeck_emulator.speaker import save_wav
from tapdeck_tools import outputs
from tapdeck_tools.errors import BadInput
from tapdeck_tools.play.emulation import Emulation
from tapdeck_tools.progress import Tell, progress

_HELD_MS = 60
_AFTER_PRESSES_MS = 3000
_AWAIT_TYPING_S = 0.01


@dataclass(frozen=True)
class Press:
    key: str
    at_ms: int
    held_ms: int


@dataclass(frozen=True)
class Script:
    """What to press, for how long to play, and which files to write."""

    presses: list[Press]
    seconds: float | None
    png: Path | None
    gif: Path | None
    wav: Path | None

    @property
    def length_ms(self) -> int:
        if self.seconds is not None:
            return max(1, round(self.seconds * 1000))
        return max((press.at_ms + press.held_ms for press in self.presses), default=0) + _AFTER_PRESSES_MS

    def guard(self, inputs: list[Path]) -> None:
        outputs.guard(
            ("--png", self.png, outputs.PNG),
            ("--gif", self.gif, outputs.GIF),
            ("--wav", self.wav, outputs.WAV),
            inputs=inputs,
        )


def parse_presses(text: str) -> list[Press]:
    """[KEY=]MS[:HELD_MS],... in order of time."""
    presses = []
    for item in filter(None, map(str.strip, text.split(","))):
        match = re.fullmatch(r"(?:([a-z]+)=)?([0-9]{1,9})(?::([0-9]{1,9}))?", item.lower())
        if not match or (match[1] or "a") not in BUTTONS or int(match[3] or 1) == 0:
            raise BadInput(
                f"--press: cannot read '{item}'; write whole milliseconds, as in 500, 500:700 or b=500 "
                f"(the keys are {', '.join(BUTTONS)})"
            )
        presses.append(Press(match[1] or "a", int(match[2]), int(match[3] or _HELD_MS)))
    presses.sort(key=lambda press: press.at_ms)
    free_ms: dict[str, int] = {}
    for press in presses:
        if press.at_ms < free_ms.get(press.key, 0):
            raise BadInput(
                f"--press: the press at {press.at_ms} ms starts before the one before it has ended"
            )
        free_ms[press.key] = press.at_ms + press.held_ms
    return presses


def play(emulation: Emulation, script: Script, scale: int | None, real_time: bool) -> None:
    """`real_time` is for when a person or another program takes part."""
    if real_time or emulation.expects_breakpoint:  # the terminal is the board's shell, or the debugger
        _play(emulation, script, scale, real_time, lambda _: None)
        return
    with progress() as tell:
        _play(emulation, script, scale, real_time, tell)


def _play(emulation: Emulation, script: Script, scale: int | None, real_time: bool, tell: Tell) -> None:
    length_ms = script.length_ms
    if script.gif:
        outputs.gif_scale(emulation.machine.picture().size, length_ms, scale, 1)
    for press in script.presses:
        emulation.machine.press(press.key, press.held_ms, press.at_ms)
    if not real_time:
        emulation.keyboard.await_pipe()
    gif, sounds, due = Gif(), [], time.monotonic()
    for done_ms in range(0, length_ms, Gif.FRAME_MS):
        booted_ms = done_ms - emulation.now_ms
        slice_ms = min(Gif.FRAME_MS, length_ms - done_ms)
        emulation.advance(slice_ms)
        while emulation.machine.held:
            time.sleep(_AWAIT_TYPING_S)
            if real_time:
                emulation.keep_up()
            emulation.advance(0)
        heard = emulation.machine.take_sounds()
        if script.wav:
            sounds += [(booted_ms + at_ms, samples, rate_hz) for at_ms, samples, rate_hz in heard]
        if script.gif:
            gif.add(emulation.machine.picture())
        tell(f"Played {done_ms // 1000} of {length_ms // 1000} s")
        if real_time:
            emulation.keep_up()
            due = max(due + slice_ms / 1000, time.monotonic() - 1)
            time.sleep(max(0, due - time.monotonic()))
        if emulation.debugger.has_quit:
            length_ms = done_ms + slice_ms
            break
    if script.png:
        save_png(emulation.machine.picture(), script.png, scale or 1)
    if script.gif:
        gif.save(script.gif, scale or 1, tell)
    if script.wav:
        save_wav(sounds, length_ms, script.wav)
