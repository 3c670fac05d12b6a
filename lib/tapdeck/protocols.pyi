"""Shapes that the core relies on. For type checkers only: import under `if TYPE_CHECKING`."""

from array import array
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, Protocol, TypeAlias

from tapdeck.build import Build
from tapdeck.canvas import Canvas
from tapdeck.game import Game
from tapdeck.ticket import Ticket

Reader: TypeAlias = Callable[[int, int], bytes]  # (offset, size) in a game's data file

class Surface(Protocol):
    """A 16-bit frame that persists. Callers clip first: every box is inside and not empty."""

    @property
    def view(self) -> memoryview:
        """All of its pixels, row after row, in items of one or two bytes."""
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

Tick: TypeAlias = Callable[[], object] | None  # called in every frame
Place: TypeAlias = Any  # where a front sends the player: one of its host's `to_` members, or a Ticket
Screen: TypeAlias = Generator[int, None, Place]

class ScreenParts(Protocol):
    """What a front draws and listens with. Use `yield from` on whatever waits."""

    @property
    def canvas(self) -> Canvas: ...
    def page(self, title: str, corner: str = "", colour: int = ...) -> None: ...
    def paragraph(self, text: str, y: int, colour: int = ...) -> None: ...
    def beep(self, name: str) -> None: ...
    def timer(self, length_ms: int) -> Callable[[], bool]: ...
    def offer(self, tap: str, hold: str, deaf_ms: int = 0) -> None: ...
    def wait(self, tick: Tick = None, mutes: bool = True) -> Generator[int, None, int]: ...
    def choose(
        self, items: Sequence[tuple[str, str]], top: int = 17, name: str = ""
    ) -> Generator[int, None, int]: ...
    def buttons(self, labels: Sequence[str]) -> Generator[int, None, int]: ...
    def tell(self, title: str, text: str, colour: int = ...) -> Iterator[int]: ...

class Host(Protocol):
    """The console, as a game's front sees it."""

    notes: dict[str, int]  # small things to remember until a restart, under the game's id
    today: int
    to_front: Place
    to_list: Place  # out of the game
    to_codes: Place  # the last run's QR codes, and then the last list
    to_calendar: Place  # of the daily game

    @property
    def ui(self) -> ScreenParts: ...
    def saved(self) -> bytes:
        """The front's own section of the save, whose capital letter is its SECTION."""
    def keep(self, data: bytes) -> None: ...
    def record(self, name: str) -> int: ...
    def reader(self, name: str) -> Reader:
        """For a file beside the game's module. Reading raises OSError if it is not there."""
    def is_pressed(self) -> bool: ...
    def fresh_build(self) -> Build: ...
    def hourly_build(self) -> Build: ...
    def to_card(self, build: Build, setup: bytes = b"") -> Place:
        """If the game has SAVED, end a setup with that. The console puts the player's bytes in its place."""
    def to_friends(self, setup: bytes = b"") -> Place:
        """Pass and play, on a fresh seed."""
    def to_result(self, again: Ticket) -> Place:
        """The console's own result screen, where Again plays a ticket like this one."""
    # For the daily game.
    def to_today(self) -> Place: ...
    def played(self) -> bool: ...
    def official_best(self) -> int: ...
    def official_score(self) -> int | None: ...
