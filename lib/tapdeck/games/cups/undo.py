"""Takes a move back, by playing the level again from its start without it. Only the campaign loads this."""

from micropython import const

from tapdeck.games.cups.boosters import BOOSTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.games.cups.rules import Board

_TICKS = const(3)  # of the rules, in a step


class History:
    """What has been done since the start: a move as its cell, and a booster as a negative number."""

    def __init__(self, board: "Board", charges: int) -> None:
        self._board = board
        self._done = [0] * (board.left + charges)  # every move takes a cup from the pile
        self.count = 0
        self._again = 0  # how many have been played again

    def add(self, deed: int) -> None:
        self._done[self.count] = deed
        self.count += 1

    def add_booster(self, booster: int, choice: int) -> None:
        self.add(~((choice & 0xFFFF) << 2 | booster))

    def can_undo(self) -> bool:
        """A booster is spent for good, so the moves before it stay too."""
        return self.count > 0 and self._done[self.count - 1] >= 0

    def undo(self) -> None:
        self.count -= 1
        self._again = 0
        self._board.reset()

    def catch_up(self) -> bool:
        """Do a step's share of the work after `undo`. True when the board lacks only its last survey."""
        board = self._board
        if board.chosen >= 0 or board.unsettled:
            for _ in range(_TICKS):
                board.tick(255)
        elif self._again == self.count:
            return True
        else:
            deed = self._done[self._again]
            self._again += 1
            if deed >= 0:
                board.survey()
                board.choose(deed)
            else:
                BOOSTERS[~deed & 3][0](board, ~deed >> 2, True)
                board.unsettled = True
        return False
