"""Searches the game's own rules for a win, and for the shortest."""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from hashlib import blake2b
from heapq import heappop, heappush
from itertools import compress

from tapdeck.games.cups.level import INK, LOCK, ROOM, Level
from tapdeck.games.cups.rules import HIDDEN, Board

DEFAULT_LIMIT = 200_000  # positions
# These two bound a search's memory, whatever the level and however long it may run.
_MOST_REMEMBERED = 1_000_000  # positions, at about 100 B each
_MOST_ON_PATH = 8_000_000  # cells and trays, summed over the positions on the path, at up to 32 B each

Position = tuple[list[int], bytes, list[int], list[int], list[int], list[int], list[int], int, int]
Patience = Callable[[int], bool]  # is told the positions tried so far, and says whether to go on


def save(board: Board) -> Position:
    """A position between moves."""
    lists = board.trays[:], board.fronts[:], board.pegs[:], board.heads[:], board.moves[: board.count]
    return board.cups[:], bytes(board.flags), *lists, board.sealed, board.left


def restore(board: Board, position: Position) -> None:
    board.cups[:], board.flags[:], board.trays[:], board.fronts[:], board.pegs[:] = position[:5]
    board.heads[:], moves, board.sealed, board.left = position[5:]
    board.count = len(moves)
    board.moves[: board.count] = moves


@dataclass(frozen=True)
class Answer:
    """`winnable` is None if the search gave up. `cells` are the stacks to choose, in order."""

    winnable: bool | None
    cells: list[int]
    positions: int
    needs_stick: bool = False


def solve(level: Level, limit: int = DEFAULT_LIMIT, patience: Patience | None = None) -> Answer:
    """Look for a win with one button, which chooses a group's first cell; then with any cell."""
    first = search(level, limit, patience)
    # Where leftover cups stand matters only if they can bury or hide a neighbour.
    if first.winnable is not False or not (level.rim_only or any(level.mystery)):
        return first
    second = search(level, limit, patience, any_cell=True, tried=first.positions)
    return replace(second, needs_stick=bool(second.winnable))


def search(
    level: Level, limit: int, patience: Patience | None = None, any_cell: bool = False, tried: int = 0
) -> Answer:
    """Depth first. Every move takes a cup off the pile, so no position comes round again on a path."""
    board = Board(level)
    deepest = _MOST_ON_PATH // (len(board.cups) + len(board.trays))
    seen: set[bytes] = set()
    path: list[int] = []
    stack = [(save(board), _candidates(board, any_cell))]
    while stack and board.left:
        if len(stack) > deepest or (patience and not patience(tried)):
            return Answer(None, [], tried)
        position, cells = stack[-1]
        cell = next(cells, None)
        del path[len(stack) - 1 :]
        if cell is None:
            stack.pop()
            continue
        restore(board, position)
        board.move(cell)
        path.append(cell)
        key = _key(board)
        if key not in seen:
            if tried >= limit and board.left:
                return Answer(None, [], tried)
            if len(seen) >= _MOST_REMEMBERED:
                seen.clear()  # this costs repeated work, never a wrong answer
            seen.add(key)
            tried += 1
            stack.append((save(board), _candidates(board, any_cell)))
    return Answer(False, [], tried) if board.left else Answer(True, path, tried)


def _totals(board: Board) -> dict[int, int]:
    totals: dict[int, int] = {}
    for head, cups in zip(board.heads, board.cups, strict=True):
        if head >= 0:
            totals[head] = totals.get(head, 0) + cups
    return totals


def _key(board: Board) -> bytes:
    """A digest that positions share if they play alike. The positions themselves can be 8 KB each."""
    trays = [board.trays[at] for at in board.fronts if at < len(board.trays)]
    buried = bool(board.level.rim_only) or any(flags & HIDDEN for flags in board.flags)
    if buried:
        pile = board.cups
    else:  # groups of one colour and size can stand in for each other
        pile = sorted(cups << ROOM | board.level.inks[at] for at, cups in _totals(board).items())
    return blake2b(array("i", [buried, *board.fronts, *board.pegs, *trays, *pile]), digest_size=16).digest()


def waits(board: Board) -> list[int]:
    """For each ink, how many trays stand before its next one. A lock that is shut counts as one more."""
    wait = [255] * (INK + 1)
    for front, end in zip(board.fronts, board.ends, strict=True):
        for place, tray in enumerate(board.trays[front:end]):
            wait[tray & INK] = min(place + (tray >> LOCK > board.sealed), wait[tray & INK])
    return wait


def _candidates(board: Board, any_cell: bool) -> Iterator[int]:
    """The legal moves, those whose trays come soonest first."""
    wait = waits(board)
    cells = board.moves[: board.count]
    if any_cell:
        cells = [cell for cell, head in enumerate(board.heads) if head in cells]
    return iter(sorted(cells, key=lambda cell: wait[board.level.inks[cell]]))


def shortest(level: Level, limit: int) -> list[int]:
    """A one-button win in the fewest moves. Empty if there is none, or if `limit` positions do not tell."""
    board = Board(level)
    groups = patches(level)
    fewest: dict[bytes, int] = {}
    # A*, which takes the deepest of equally promising positions first.
    todo: list[tuple[int, int, list[int], Position]] = [(0, 0, [], save(board))]
    while todo and len(fewest) <= limit:
        _, _, path, position = heappop(todo)
        restore(board, position)
        for cell in board.moves[: board.count]:
            restore(board, position)
            board.move(cell)
            longer = [*path, cell]
            if not board.left:
                return longer
            if board.count and len(longer) < fewest.get(key := _key(board), len(longer) + 1):
                fewest[key] = len(longer)
                to_go = len(set(compress(groups, board.cups)))
                heappush(todo, (len(longer) + to_go, board.left, longer, save(board)))
    return []


def patches(level: Level) -> list[int]:
    """Each cell's group if nothing were hidden. No move takes cups from two of these."""
    board = Board(level)
    board.flags[:] = bytes(len(board.flags))
    board.survey()
    return board.heads


@dataclass(frozen=True)
class Walk:
    """What a solution is like to play. `places` has each move's place among the legal groups."""

    places: list[int]
    counts: list[int]  # of the legal groups
    peak_pegs: int
    choices: int  # turns with legal groups that differed in colour or size


def walk(level: Level, cells: list[int]) -> Walk:
    board = Board(level)
    places, counts = [], []
    peak = choices = 0
    for cell in cells:
        legal = board.moves[: board.count]
        places.append(legal.index(board.heads[cell]))
        totals = _totals(board)
        choices += len({(level.inks[head], totals[head]) for head in legal}) > 1
        counts.append(board.count)
        board.choose(cell)
        while board.tick(255):
            peak = max(peak, sum(map(bool, board.pegs)))
        board.survey()
    return Walk(places, counts, peak, choices)


def stays_narrow(level: Level, most: int, limit: int) -> bool:
    """Whether no play can meet more than `most` legal groups. False if `limit` positions do not tell."""
    board = Board(level)
    seen: set[bytes] = set()
    todo = [save(board)]
    while todo:
        position = todo.pop()
        restore(board, position)
        if board.count > most or len(seen) > limit:
            return False
        # Groups never split, so their number can only rise by a mystery stack coming to light.
        if len(set(board.heads) - {-1}) + sum(flags & HIDDEN for flags in board.flags) > most:
            for cell in board.moves[: board.count]:
                restore(board, position)
                board.move(cell)
                if (key := _key(board)) not in seen:
                    seen.add(key)
                    todo.append(save(board))
    return True
