"""Replays a game's runs on the VM, without the console."""

import sys
from array import array

from tapdeck import session
from tapdeck.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

DRAW = 1 << 26  # in a step's input: a frame is drawn after it


class Blank:
    """A surface under which only the game's own Python runs."""

    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        pass

    def fill(
        self, a: object, b: int = 0, c: object = 0, d: int = 0, e: int = 0, f: int = 0, g: int = 0
    ) -> int:
        return 1

    image = blit = line = span = scroll = fill


def load(name: str) -> "Any":
    __import__("tapdeck.games." + name)
    return sys.modules["tapdeck.games." + name]


def create(rules: "Any", seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Any":
    def read(offset: int, size: int) -> bytes:
        with open(rules.__file__.rpartition("/")[0] + "/" + rules.DATA, "rb") as file:
            file.seek(offset)
            return file.read(size)

    return session.create(rules, seed, mods, setup, read)


class Replay:
    def __init__(self, path: str, surface: "Any") -> None:
        with open(path, "rb") as file:
            self.inputs = array("i", file.read())
        self.canvas = Canvas(surface)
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

    def count(self, end: int, stale: bool, mark: "Callable[[], object]") -> None:
        """One frame, with a `mark` before and after each step, the draw, and nothing."""
        game = self.game
        canvas = self.canvas
        canvas.stale = stale
        for keys in [keys & DRAW - 1 for keys in self.inputs[self.at : end]]:
            mark()
            game.step(keys)
            mark()
        mark()
        game.draw(canvas)
        mark()
        mark()
        mark()
