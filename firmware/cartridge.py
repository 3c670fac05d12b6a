"""Makes a game object from the loaded game."""

from firmware.console import REDUCED_MOTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.console import Console
    from tapdeck.game import Game


def create(console: "Console", seed: int, mods: "tuple[str, ...]", setup: bytes) -> "Game":
    rules: "Any" = console.rules
    if hasattr(rules, "DATA"):
        path = rules.__file__.rpartition("/")[0] + "/" + rules.DATA

        def read(offset: int, size: int) -> bytes:
            with open(path, "rb") as file:
                file.seek(offset)
                return file.read(size)

        game: "Game" = rules.create(seed, mods, setup, read)
    else:
        game = rules.create(seed, mods, setup)
    game.reduced_motion = bool(console.flags & REDUCED_MOTION)
    console.canvas.stale = True
    return game


def bot(console: "Console") -> "Any":
    """The loaded game's Bot class, or None."""
    home: "Any" = console.rules
    if "/__init__." in home.__file__:
        home = __import__(home.__name__ + ".bot", None, None, ("Bot",))
    return getattr(home, "Bot", None)


def paint(console: "Console", game: "Game") -> None:
    canvas = console.canvas
    game.draw(canvas)
    canvas.unclip()
    canvas.stale = False
