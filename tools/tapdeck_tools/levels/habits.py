"""Ways to play a level without looking ahead, by which the generator judges it."""

from collections.abc import Callable, Iterator
from itertools import compress
from random import Random

from tapdeck.games.cups.level import Level
from tapdeck.games.cups.rules import EXPOSED, Board
from tapdeck_tools.levels import solver

Habit = Callable[[Board], int]  # gives the first cell of the legal group that it plays

_SIZES: dict[str, Callable[[Board, int], int]] = {
    "cups": lambda board, head: sum(n for n, it in zip(board.cups, board.heads, strict=True) if it == head),
    "stacks": lambda board, head: board.heads.count(head),
    "first stack": lambda board, head: board.cups[head],
}


def _by_size(size: Callable[[Board, int], int], sign: int, order: int) -> Habit:
    return lambda board: max(board.moves[: board.count][::order], key=lambda head: sign * size(board, head))


# The cursor starts each turn on the first group, so "first" is also what holding the button plays.
THOUGHTLESS: dict[str, Habit] = {
    "first": lambda board: board.moves[0],
    "last": lambda board: board.moves[board.count - 1],
    **{
        f"{end} by {measure}, {tie} of equals": _by_size(size, sign, order)
        for tie, order in (("first", 1), ("last", -1))
        for measure, size in _SIZES.items()
        for end, sign in (("largest", 1), ("smallest", -1))
    },
}


def chance(dice: Random) -> Habit:
    return lambda board: board.moves[int(dice.random() * board.count)]


def digging(dice: Random) -> Habit:
    """As someone plays who has understood the game but does not plan.

    Pour what a front tray wants. Else dig beside such a stack, with the colour that is wanted soonest.
    """

    def choose(board: Board) -> int:
        waits = solver.waits(board)
        inks, heads = board.level.inks, board.heads
        doors = {
            heads[other]
            for cell, head in enumerate(heads)
            if head >= 0 and not waits[inks[cell]]
            for other in board.near[board.first_near[cell] : board.first_near[cell + 1]]
        }
        legal = board.moves[: board.count]
        return min(
            legal,
            key=lambda at: (at not in doors, waits[inks[at]] + 2 * dice.random() * bool(waits[inks[at]])),
        )

    return choose


class Table:
    """A level that can be won, to be played many times. A move is worked out once, and then looked up."""

    def __init__(self, level: Level) -> None:
        self._board = Board(level)
        self._after: dict[tuple[int, ...], solver.Position | None] = {(): self._position()}

    def _position(self) -> solver.Position | None:
        """None once nothing is buried or hidden: the front trays' cups are then always within reach."""
        board = self._board
        if all(head >= 0 and board.flags[head] == EXPOSED for head in compress(board.heads, board.cups)):
            return None
        return solver.save(board)

    def wins(self, habit: Habit) -> bool:
        board = self._board
        path: tuple[int, ...] = ()
        while position := self._after[path]:
            solver.restore(board, position)
            if not board.count:
                return False
            path += (habit(board),)
            if path not in self._after:
                board.move(path[-1])
                self._after[path] = self._position()
        return True

    def win_rate(self, habit: Habit, plays: int) -> float:
        return sum(self.wins(habit) for _ in range(plays)) / plays

    def thoughtless_wins(self) -> Iterator[str]:
        return (name for name, habit in THOUGHTLESS.items() if self.wins(habit))
