"""`tapdeck levels play`: one level file in a window, on the real game."""

from collections import deque
from pathlib import Path

from tapdeck.build import LEVEL, Build
from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.game import BUTTON, DOWN, LEFT, RIGHT, UP
from tapdeck.games.cups import modes
from tapdeck.games.cups.modes import FIRST_CHARGES
from tapdeck.ticket import Ticket
from tapdeck_emulator.controls import Key
from tapdeck_emulator.window import Window
from tapdeck_tools import games
from tapdeck_tools.filming import Camera, sound_of
from tapdeck_tools.levels import files

_BITS = {"a": BUTTON, "up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
_KEYS = (("The button", "Space, click"), ("Stick", "Arrows"), ("Leave", "Esc"))


def own_setup(record: bytes, number: int, scanning: bool = False) -> bytes:
    return modes.make_setup(modes.OWN, scanning, min(number, 9999), bytes([FIRST_CHARGES]) * 4, record)


def attempt(window: Window, setup: bytes) -> tuple[int, str]:
    """Play until the run ends or the player leaves. Returns its ending and the tape."""
    build = Build("cups", LEVEL, modes.Setup(setup).number)
    session = games.load("cups").session(Ticket(build, (), setup))
    game = session.game
    camera = Camera(game)
    waiting: deque[Key] = deque()
    keys = 0
    window.hint = "Space: tap for the next group, hold to pour \u00b7 Esc: leave"
    while window.open and not game.over:
        waiting += window.wait()
        if window.controls.away:  # time stands still, or the level would be lost to the idle limit
            window.notify("Paused", lasts_ms=100)
            window.show(camera.picture())
            continue
        if waiting:  # one change a step, so that the briefest tap counts
            key = waiting.popleft()
            if key.name == "start" and key.down:
                break
            keys = keys | _BITS.get(key.name, 0) if key.down else keys & ~_BITS.get(key.name, 0)
        game.sound = ""
        session.step(keys)
        if game.sound:
            window.speaker.play(*sound_of(game))
        window.show(camera.picture())
    return game.report()[0] or modes.LEFT, session.result().tape("")


def play(path: Path, scanning: bool, scale: int | None) -> None:
    design = files.load_playable(path)
    setup = own_setup(design.record(), design.number, scanning)
    with Window("Cup Jam", (WIDTH, HEIGHT), scale=scale, keys=_KEYS) as window:
        ending = modes.JAMMED
        while window.open and ending == modes.JAMMED:  # a jam starts the level again
            ending, tape = attempt(window, setup)
            print({modes.CLEARED: "Cleared.", modes.JAMMED: "Jammed."}.get(ending, "Left."), tape, sep="\n")
