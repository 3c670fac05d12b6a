"""A game's picture and sound on the desktop, straight from the core with no virtual board."""

from functools import cache

from PIL import Image

from tapdeck import synth
from tapdeck.canvas import Canvas
from tapdeck.game import Game
from tapdeck.surface import MemorySurface
from tapdeck_emulator.picture import from_surface

_build_sound = cache(synth.build)


class Camera:
    """Draws one game on a frame that persists, as the console does."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.surface = MemorySurface()
        self._canvas = Canvas(self.surface)

    def picture(self) -> Image.Image:
        self._game.draw(self._canvas)
        self._canvas.unclip()
        self._canvas.stale = False
        return from_surface(self.surface)


def sound_of(game: Game) -> tuple[bytearray, int]:
    """The samples of the sound that the game has asked for, and the rate in Hz that gives its pitch."""
    samples, rate_hz = _build_sound(game.sound)
    return samples, round(rate_hz * 2 ** (game.pitch / 12))
