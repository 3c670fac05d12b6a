"""Replays a game's frames without the console."""

import gc
import sys
import time
from array import array

from tapdeck import session
from tapdeck.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OPEN_WORDS = 16000
_LEAD_STEPS = 16  # drawn before a frame that is timed, for games that spread work over frames


class Blank:
    """A surface under which only the game's own Python runs."""

    view = memoryview(bytearray())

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


class Frame:
    """A game that has been brought up to the step `first`. The rest of the inputs are the frame's."""

    def __init__(self, game: "Any", ghost: bytes, path: str, first: int, stale: bool) -> None:
        with open(path, "rb") as file:
            inputs = array("i", file.read())
        self.game = game
        self.inputs = inputs[first:]
        self.canvas = canvas = Canvas(Blank())  # type: ignore[arg-type]  # it takes any arguments
        game.ghost = ghost
        if getattr(getattr(game, "stage", None), "wants_patches", False):
            from tapdeck.stage.patches import Patches

            game.stage.patches = Patches(Blank().fill)  # type: ignore[arg-type]
        game.draw(canvas)
        for at in range(first):
            game.step(inputs[at])
            if at >= first - _LEAD_STEPS:
                canvas.unclip()
                canvas.stale = at == first - _LEAD_STEPS
                game.draw(canvas)
        canvas.unclip()
        canvas.stale = stale
        canvas.dirty = 0


def _open_heap() -> int:
    """The address at which a wide stretch of free heap starts."""
    gc.collect()
    address = id((0,) * _OPEN_WORDS)
    gc.collect()
    return address


def _plug_holes(below: int) -> None:
    """Unlike a board, this VM allocates at a call, and would search on from the lowest hole each time."""
    while id(object()) < below:
        pass


def time_frames(frames: "list[Frame]") -> None:
    """Between two sleeps, read the clock before and after nothing, and then each step and draw."""
    mark = __import__("supervisor").ticks_ms
    open_at = _open_heap()
    _plug_holes(open_at)
    time.sleep(0)
    mark()
    mark()
    for frame in frames:
        game, canvas = frame.game, frame.canvas
        for keys in frame.inputs:
            mark()
            game.step(keys)
            mark()
            _plug_holes(open_at)  # a list or dict that grew has left one
        mark()
        game.draw(canvas)
        mark()
        _plug_holes(open_at)
    time.sleep(0)
