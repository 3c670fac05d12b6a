"""Shapes that the core relies on. For type checkers only: import under `if TYPE_CHECKING`."""

from array import array
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from tapdeck.game import Game

Reader: TypeAlias = Callable[[int, int], bytes]  # (offset, size) in a game's data file

class Surface(Protocol):
    """A 16-bit frame that persists. Callers clip first: every box is inside and not empty."""

    def fill(self, colour: int) -> None: ...
    def rect(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        """Fill a box; x2 and y2 are exclusive."""
    def image(self, width: int, height: int, pixels: array[int]) -> Any:
        """Turn rows of colours into whatever `blit` draws fastest."""
    def blit(self, image: Any, x: int, y: int, x1: int, y1: int, x2: int, y2: int) -> None:
        """Copy the image's box (x1, y1, x2, y2) to (x, y), leaving out CLEAR pixels."""
    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        """Set the pixels that `tapdeck.shapes.trace` sets; both ends are inclusive."""
    def span(self, x: int, y: int, pixels: array[int], count: int) -> None:
        """Copy the first `count` colours into one row."""
    def scroll(self, y1: int, y2: int, dy: int) -> None:
        """Copy the whole rows y1..y2-1 to y1+dy..y2+dy-1."""

class Player(Protocol):
    def step(self) -> int:
        """The input for the game's next step."""

class Rules(Protocol):
    """A game module. Its optional names are listed in docs/api.md."""

    __name__: str
    TITLE: str
    PITCH: str
    CONTROLS: str
    RULES: int
    MODS: tuple[str, ...]
    SOUNDS: tuple[str, ...]
    create: Callable[..., Game]
