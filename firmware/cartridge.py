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
