"""Who can play a run without a person, and the loop that lets them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tapdeck.game import BUTTON, Game
from tapdeck.recorder import MAX_STEPS
from tapdeck.rng import Rng
from tapdeck.session import Session
from tapdeck_tools.games import Cartridge

if TYPE_CHECKING:
    from tapdeck.protocols import Player

PLAYERS = ("bot", "idle", "monkey")


class Idle:
    """Has walked away."""

    def step(self) -> int:
        return 0


class Monkey:
    """Mashes the button: mostly quick taps, with a long hold or a pause now and then."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed ^ 0x4D4F4E4B)
        self._keys = BUTTON
        self._left = 0

    def step(self) -> int:
        if not self._left:
            self._keys ^= BUTTON
            self._left = self._rng.between(1, 12 if self._rng.below(5) else 60)
        self._left -= 1
        return self._keys


def player(kind: str, cartridge: Cartridge, game: Game, seed: int) -> Player:
    if kind == "bot":
        return cartridge.bot(game)
    return Monkey(seed) if kind == "monkey" else Idle()


def play(run: Game | Session, who: Player, limit: int = MAX_STEPS) -> Iterator[int]:
    """Step a game, or a session that records one, until it is over. Yields each input after its step."""
    game = run.game if isinstance(run, Session) else run
    for _ in range(limit):
        if game.over:
            return
        keys = who.step()
        game.sound = ""
        run.step(keys)
        yield keys
