"""`tapdeck levels play`: one level file in a window, on the real game."""

import argparse
from collections import deque

from tapdeck.build import LEVEL, Build
from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.game import BUTTON, DOWN, LEFT, RIGHT, UP
from tapdeck.games.cups import modes, scene
from tapdeck.games.cups.boosters import FIRST_CHARGES
from tapdeck.recorder import Recorder
from tapdeck.tape import Tape
from tapdeck_emulator.controls import Key
from tapdeck_emulator.window import Window
from tapdeck_tools import games
from tapdeck_tools.filming import Camera, sound_of
from tapdeck_tools.levels import files

_BITS = {"a": BUTTON, "up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
_KEYS = (("The button", "Space, click"), ("Stick", "Arrows"), ("Leave", "Esc"))
_TAPE_BYTES = 32_000


def own_setup(record: bytes, number: int, scanning: bool = False) -> bytes:
    return modes.make_setup(modes.OWN, scanning, min(number, 9999), bytes([FIRST_CHARGES]) * 4, record)


def attempt(window: Window, setup: bytes) -> tuple[int, str]:
    """Play until the run ends or the player leaves. Returns the scene's ending and the tape."""
    cartridge = games.load("cups")
    build = Build("cups", LEVEL, modes.Run(setup).number)
    game = cartridge.create(build.seed(), (), setup)
    camera, recorder = Camera(game), Recorder(_TAPE_BYTES)
    waiting: deque[Key] = deque()
    keys = 0
    window.hint = "Space: tap for the next group, hold to pour \u00b7 Esc: leave"
    while window.open and not game.over:
        waiting += window.wait()
        if waiting:  # one change a step, so that the briefest tap counts
            key = waiting.popleft()
            if key.name == "start" and key.down:
                break
            keys = keys | _BITS.get(key.name, 0) if key.down else keys & ~_BITS.get(key.name, 0)
        recorder.add(keys)
        game.sound = ""
        game.step(keys)
        if game.sound:
            window.speaker.play(*sound_of(game))
        window.show(camera.picture())
    inputs = recorder.inputs()
    tape = Tape(build, cartridge.rules.RULES, 0, setup, "", inputs, game.score).encode() if inputs else ""
    return game.trace()[0] or scene.LEFT, tape


def run(args: argparse.Namespace) -> int:
    setup = own_setup(files.playable(args.file), files.load(args.file).number, args.auto_scan)
    with Window("Cup Jam", (WIDTH, HEIGHT), scale=args.scale, keys=_KEYS) as window:
        ending = scene.JAMMED
        while window.open and ending == scene.JAMMED:  # a jam starts the level again
            ending, tape = attempt(window, setup)
            print({scene.CLEARED: "Cleared.", scene.JAMMED: "Jammed."}.get(ending, "Left."), tape, sep="\n")
    return 0
