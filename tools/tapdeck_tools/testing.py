"""Plays a game in a test, with no window: `play("my_game.py", steps=60, presses=[10]).score`.

This module is public. docs/testing.md is its manual.
"""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike, fspath
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Self, cast

from PIL import Image

from tapdeck.build import SEED, Build
from tapdeck.canvas import HEIGHT, WIDTH
from tapdeck.game import BUTTON
from tapdeck.recorder import MAX_STEPS
from tapdeck.saved import fit, keep
from tapdeck.ticket import Ticket
from tapdeck_tools import games, players
from tapdeck_tools.filming import Camera

if TYPE_CHECKING:
    from tapdeck.protocols import Player, Rules

__all__ = ["Playthrough", "play"]

Presses = Iterable[int | range] | Mapping[int | range, int]


def play(
    game: str | PathLike[str] | ModuleType,
    steps: int | None = None,
    *,
    presses: Presses = (),
    bot: bool = False,
    until: Callable[[Any], object] | None = None,
    seed: int = 1,
    mods: Iterable[str] = (),
    setup: bytes | None = None,
    saved: bytes | None = None,
) -> "Playthrough":
    """Start a game, given as a file, a module or an id, and play it as `Playthrough.play` does.

    With no `setup`, the game gets its standard one. `saved` is a player's saved bytes, which end that.
    """
    cartridge = _cartridge(game)
    known = cartridge.rules.MODS
    wanted = [mods] if isinstance(mods, str) else list(mods)
    for mod in wanted:
        if mod not in known:
            raise ValueError(f"{cartridge.id} has no mod {mod!r}; its MODS are {known}")
    if not isinstance(seed, int) or not 0 <= seed < 2**32:
        raise ValueError(f"seed must be a whole number from 0 to {2**32 - 1}, not {seed!r}")
    build = Build(cartridge.id, SEED, seed)
    dealt = tuple(mod for mod in known if mod in wanted)  # in the order that a tape gives them
    ticket = Ticket(build, dealt, _setup(cartridge.rules, build, setup, saved))
    return Playthrough(cartridge, ticket).play(steps, presses=presses, bot=bot, until=until)


class Playthrough:
    """A game in progress, as `play` left it."""

    game: Any  # the game object itself
    module: Any  # the game's module, with its constants
    sounds: list[str]  # the names of all that it has played, in order
    picture: Image.Image  # the screen now: 160x128, RGB

    def __init__(self, cartridge: games.Cartridge, ticket: Ticket) -> None:
        self._cartridge = cartridge
        self._session = cartridge.session(ticket)
        self._bot: Player | None = None
        self._camera = Camera(self._session.game)
        self.game = self._session.game
        self.module = cartridge.rules
        self.sounds = []
        self.steps = 0  # how many have been played
        self.picture = self._camera.picture()  # the console, too, draws once before the first step

    @property
    def score(self) -> int:
        return self._session.game.score

    @property
    def over(self) -> bool:
        return bool(self.game.over)

    @property
    def won(self) -> bool:
        return bool(self.game.won)

    @property
    def saved(self) -> bytes:
        """What the console would keep if the run ended now."""
        return keep(self.module, self.game) if hasattr(self.module, "SAVED") else b""

    def colour(self, x: int, y: int) -> int:
        """One pixel of `picture`, to compare with a colour from `tapdeck.canvas.rgb`."""
        if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
            raise ValueError(f"({x}, {y}) is off the {WIDTH}x{HEIGHT} screen")
        return self._camera.surface.pixels[y * WIDTH + x]

    def play(
        self,
        steps: int | None = None,
        *,
        presses: Presses = (),
        bot: bool = False,
        until: Callable[[Any], object] | None = None,
    ) -> Self:
        """Play on for `steps` (60 a second), until `until(game)` holds, or else to the end.

        `presses` are the steps in which the button is down, counted from 0 in each call: a number is a
        tap and a range is a hold. A dict gives other keys for them. With `bot`, the game's Bot plays.
        """
        __tracebackhide__ = True  # pytest then points at the caller's line
        limit = MAX_STEPS if steps is None else steps
        if not isinstance(limit, int) or not 0 <= limit <= MAX_STEPS:
            raise ValueError(f"steps must be a whole number from 0 to {MAX_STEPS}, not {steps!r}")
        script = _Script(presses, limit)
        if bot and script.keys:
            raise ValueError("give presses or bot=True, not both")
        # A bot that was not playing has missed steps, so a new one takes over.
        self._bot = (self._bot or self._cartridge.bot(self.game)) if bot else None
        reached = until and until(self.game)
        for _ in players.play(self._session, self._bot or script, 0 if reached else limit):
            self.steps += 1
            if self.game.sound:
                self.sounds.append(self.game.sound)
            if reached := until and until(self.game):
                break
        self.picture = self._camera.picture()
        if until and not reached:
            raise AssertionError(f"`until` never held: {self}")
        if steps is None and not until and not self.over:
            raise AssertionError(f"the game did not end in an hour of play: {self}")
        return self

    def __repr__(self) -> str:
        state = "won" if self.won else "over" if self.over else "playing"
        return f"<{self._cartridge.id} after {self.steps} steps: score {self.score}, {state}>"


class _Script:
    """A player who presses as told."""

    def __init__(self, presses: Presses, limit: int) -> None:
        self.keys: dict[int, int] = {}
        self._step = -1
        for press in presses:
            keys = presses[press] if isinstance(presses, Mapping) else BUTTON
            for step in press if isinstance(press, range) else [press]:
                if not isinstance(step, int):
                    raise TypeError(f"a press is a step number or a range of them, not {press!r}")
                if not 0 <= step < limit:
                    raise ValueError(f"step {step} is not among the {limit} to play, which count from 0")
                self.keys[step] = self.keys.get(step, 0) | keys

    def step(self) -> int:
        self._step += 1
        return self.keys.get(self._step, 0)


def _setup(rules: "Rules", build: Build, setup: bytes | None, saved: bytes | None) -> bytes:
    if saved is None:
        return build.setup(rules) if setup is None else setup
    if setup is not None:
        raise ValueError("give setup or saved, not both: a setup ends with the saved bytes")
    saved = fit(rules, saved)
    return build.setup(rules)[: -len(saved)] + saved


def _cartridge(game: str | PathLike[str] | ModuleType) -> games.Cartridge:
    if not isinstance(game, ModuleType):
        return games.load(fspath(game))
    if missing := [name for name in games.REQUIRED if not hasattr(game, name)]:
        raise ValueError(f"{game.__name__}: a game must define {', '.join(missing)}")
    name = game.__name__.rpartition(".")[2]
    return games.Cartridge(name, Path(getattr(game, "__file__", name)), cast("Rules", game))
