"""Plays the solution that a level carries, through the one button."""

from tapdeck.game import BUTTON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.play import CupJam

_THINK_STEPS = 14
_TAP_STEPS = 6


class Bot:
    def __init__(self, game: "CupJam") -> None:
        self._game = game
        self._rest = _THINK_STEPS

    def step(self) -> int:
        game = self._game
        if game.busy or game.ending:
            self._rest = _THINK_STEPS
            return 0
        if self._rest:
            self._rest -= 1
            return 0
        solution = game.board.level.solution
        place = solution[game.moves] if game.moves < len(solution) else 0
        cursor = game.cursor
        if cursor.place <= place < cursor.place + cursor.span:
            return 0 if game.held and not game.down else BUTTON
        if game.setup.scanning:
            return 0
        if game.down < _TAP_STEPS:
            return BUTTON
        self._rest = _TAP_STEPS
        return 0
