"""Picks the bot for a game's mode, and loads nothing of the other."""

from tapdeck.games.stackfall import survey  # noqa: F401 - both need it, and it compiles only before the game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Bot:
    def __init__(self, game: "Any", lane: int = 0) -> None:
        if hasattr(game, "lanes"):
            from tapdeck.games.stackfall.lane_bot import LaneBot

            self.step = LaneBot(game, lane).step
        else:
            from tapdeck.games.stackfall.solo_bot import SoloBot

            self.step = SoloBot(game).step
