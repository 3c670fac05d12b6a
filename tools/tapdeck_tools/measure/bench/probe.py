"""Replays runs on a real MicroPython. This file is copied to the VM, so it is written as device code."""

import sys
from array import array

from tapdeck import synth
from tapdeck.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

DRAW = 1 << 26  # in a step's input: a frame is drawn after it


class Surface:
    """Draws nothing, but an image takes the heap that it takes on a PyGamer."""

    def fill(self, colour: int) -> None:
        pass

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        pass

    def image(self, width: int, height: int, pixels: "array[int]") -> bytearray:
        return bytearray((width + 1 >> 1) * 4 * height + 32)

    def blit(self, image: object, x: int, y: int, x1: int, y1: int, x2: int, y2: int) -> None:
        pass

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        pass

    def span(self, x: int, y: int, pixels: "array[int]", count: int) -> None:
        pass

    def scroll(self, y1: int, y2: int, dy: int) -> None:
        pass


SURFACE = Surface()


def load(name: str) -> "Any":
    __import__("tapdeck.games." + name)
    return sys.modules["tapdeck.games." + name]


def sounds(rules: "Any") -> "list[tuple[bytearray, bytearray]]":
    """The samples, each with room for the board's RawSample."""
    return [(synth.build(name)[0], bytearray(16)) for name in rules.SOUNDS]


def create(rules: "Any", seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Any":
    if not hasattr(rules, "DATA"):
        return rules.create(seed, mods, setup)
    path = rules.__file__[: rules.__file__.rfind("/") + 1] + rules.DATA

    def read(offset: int, size: int) -> bytes:
        with open(path, "rb") as file:
            file.seek(offset)
            return file.read(size)

    return rules.create(seed, mods, setup, read)


class Replay:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self.inputs = array("i", file.read())
        self.canvas = Canvas(SURFACE)
        self.game: Any = None
        self.at = 0

    def start(self, game: "Any", ghost: bytes) -> None:
        self.game = game
        game.ghost = ghost
        self.draw(True)

    def draw(self, stale: bool) -> None:
        canvas = self.canvas
        canvas.stale = stale
        canvas.dirty = 0
        self.game.draw(canvas)
        canvas.unclip()

    def play(self, end: int, lock: "Callable[[], object]", unlock: "Callable[[], object]") -> None:
        """Go on to a step, drawing where the inputs say so. Steps run between `lock` and `unlock`."""
        game = self.game
        while self.at < end:
            keys = self.inputs[self.at]
            self.at += 1
            game.sound = ""
            lock()
            try:
                game.step(keys & DRAW - 1)
            finally:
                unlock()
            if keys & DRAW:
                self.draw(False)

    def skip(self, end: int) -> None:
        """Go on to a step without drawing, and then repaint."""
        for at in range(self.at, end):
            self.game.step(self.inputs[at] & DRAW - 1)
        self.at = end
        self.draw(True)

    def count(self, end: int, stale: bool, mark: "Callable[[str], object]") -> None:
        """One frame, with a `mark` before and after nothing, each step, and the draw."""
        game = self.game
        canvas = self.canvas
        canvas.stale = stale
        for keys in [keys & DRAW - 1 for keys in self.inputs[self.at : end]]:
            mark("")
            game.step(keys)
            mark("")
        mark("")
        game.draw(canvas)
        mark("")
        mark("")
        mark("")
