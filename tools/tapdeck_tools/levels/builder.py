"""Builds one level backwards from its trays, so that it balances whatever the dice say."""

from dataclasses import dataclass
from random import Random

from tapdeck.games.cups.level import PALETTE
from tapdeck_tools.levels.design import Cell, Design, Tray

MAX_STACK = 9


@dataclass(frozen=True)
class Recipe:
    """What is asked of a level."""

    rows: tuple[int, ...]
    colours: int
    trays: int
    pegs: int
    peg_cups: int
    win_rate: float  # of uniformly random play
    rim_only: int = 1
    cut_outs: int = 0
    mysteries: int = 0
    locks: int = 0
    capacities: tuple[int, ...] = (6,)
    group_cups: int = 5  # about how many cups a group has


@dataclass
class _Batch:
    """The cups of one group, and the cells that they are spread over."""

    colour: str
    cups: int
    cells: list[int]


def build(recipe: Recipe, cunning: float, dice: Random) -> Design | None:
    """A balanced level, or None if the cups did not fit the pile.

    `cunning`, 0 to 1, says how deep the cups that are needed early lie behind those needed late.
    """
    trays = _trays(recipe, dice)
    batches = _batches(trays, recipe, cunning, dice)
    design = Design(
        [[Cell("R", 1)] * length for length in recipe.rows],
        _queues(trays, recipe.locks, dice),
        pegs=recipe.pegs,
        peg_cups=recipe.peg_cups,
        rim_only=recipe.rim_only,
    )
    near = _carve(design, recipe.cut_outs, dice)
    if not _place(batches, near, cunning, dice):
        return None
    cells = [Cell()] * sum(recipe.rows)
    hidden = dice.sample([cell for batch in batches[2:] for cell in batch.cells], recipe.mysteries)
    for batch in batches:
        cups = [1] * len(batch.cells)
        while sum(cups) < batch.cups:
            most = min(min(cups) + 2, MAX_STACK)
            cups[dice.choice([at for at, count in enumerate(cups) if count < most])] += 1
        for cell, count in zip(batch.cells, cups, strict=True):
            cells[cell] = Cell(batch.colour, count, cell in hidden)
    _fill(design, cells)
    return design


def _trays(recipe: Recipe, dice: Random) -> list[Tray]:
    """The trays in the order in which they are meant to seal. A colour keeps to one stretch of it."""
    colours = dice.sample(PALETTE[: max(4, min(recipe.colours + 1, 8))], recipe.colours)
    shares = [at * recipe.colours // recipe.trays for at in range(recipe.trays)]
    shares.sort(key=lambda share: share + 2.2 * dice.random())
    sizes = [dice.choice(recipe.capacities) for _ in shares]
    sizes[:2] = dice.sample(recipe.capacities, 2) if len(recipe.capacities) > 1 else sizes[:2]
    return [Tray(colours[share], size) for share, size in zip(shares, sizes, strict=True)]


def _queues(trays: list[Tray], locks: int, dice: Random) -> list[list[Tray]]:
    """Deal the trays to two queues. A lock opens just when its tray's turn comes."""
    queues: list[list[Tray]] = [[], []]
    places: list[tuple[int, int]] = []
    for tray in trays:
        lead = len(queues[0]) - len(queues[1])
        slot = int(lead > 0) if abs(lead) > 1 or len(places) == 1 else dice.randrange(2)
        places.append((slot, len(queues[slot])))
        queues[slot].append(tray)
    # Only a tray that follows one of the other queue is kept waiting by its lock.
    turns = [turn for turn in range(1, 2 * len(trays) // 3 + 1) if places[turn][0] != places[turn - 1][0]]
    for turn in dice.sample(turns, min(locks, len(turns))):
        slot, row = places[turn]
        queues[slot][row] = Tray(trays[turn].colour, trays[turn].capacity, turn)
    return queues


def _batches(trays: list[Tray], recipe: Recipe, cunning: float, dice: Random) -> list[_Batch]:
    """Cut the trays' cups into groups, in the order in which they are meant to be poured."""
    owed = {tray.colour: sum(t.capacity for t in trays if t.colour == tray.colour) for tray in trays}
    spare = dict.fromkeys(owed, 0)
    batches = []
    for tray in trays:
        spare[tray.colour] -= tray.capacity
        while spare[tray.colour] < 0:
            cups = dice.randint(recipe.group_cups - 2, recipe.group_cups + 2)
            cups = owed[tray.colour] if owed[tray.colour] - cups < 2 else cups
            owed[tray.colour] -= cups
            spare[tray.colour] += cups
            batches.append(_Batch(tray.colour, cups, []))
    # A group that is poured before its turn is in the way, and has to wait on a peg.
    for at in range(0, len(batches) - 5, 2):
        if dice.random() < cunning:
            batches.insert(at, batches.pop(at + dice.randint(2, 5)))
    return batches


def _fill(design: Design, cells: list[Cell]) -> None:
    rest = iter(cells)
    design.rows = [[next(rest) for _ in row] for row in design.rows]


def _carve(design: Design, cut_outs: int, dice: Random) -> dict[int, tuple[int, ...]]:
    """Cut cells out in pairs, so the shape looks meant. Returns each remaining cell's neighbours."""
    level = design.level()
    cells = design.cells
    rim = [cell for cell, near in enumerate(level.neighbours()) if len(near) < 6]
    for cell in dice.sample(rim if design.rim_only else range(len(cells)), cut_outs):
        cells[cell] = cells[-1 - cell] = Cell()
    _fill(design, cells)
    return {cell: near for cell, near in enumerate(design.level().neighbours()) if cells[cell].cups}


def _place(batches: list[_Batch], near: dict[int, tuple[int, ...]], cunning: float, dice: Random) -> bool:
    """Give each group cells that the groups before it have laid bare."""
    owner: dict[int, _Batch] = {}
    cups_left = sum(batch.cups for batch in batches)
    for batch in batches:
        share = (len(near) - len(owner)) * batch.cups / cups_left
        cups_left -= batch.cups

        def appeal(cell: int, batch: _Batch = batch) -> float:
            others = [owner[n] for n in near[cell] if n in owner and owner[n] is not batch]
            inside = len(near[cell]) == 6
            tunnel = (
                1.5 * inside
                + (len(others) == 1)
                + 0.5 * bool(others)
                + sum(len(near[n]) == 6 for n in near[cell]) / 4
            )
            return cunning * tunnel - 2 * any(o.colour == batch.colour for o in others) + dice.random()

        options = [c for c, n in near.items() if c not in owner and (len(n) < 6 or owner.keys() & n)]
        for _ in range(min(batch.cups, max(1, int(share + dice.random() - 0.3)))):
            if options:
                cell = max(options, key=appeal)
                owner[cell] = batch
                batch.cells.append(cell)
                options = [n for c in batch.cells for n in near[c] if n not in owner]
    for cell in near:
        if cell not in owner:
            hosts = [owner[n] for n in near[cell] if n in owner and owner[n].cups > len(owner[n].cells)]
            if not hosts:
                return False
            owner[cell] = max(hosts, key=lambda host: host.cups / len(host.cells))
            owner[cell].cells.append(cell)
    return all(batch.cups <= MAX_STACK * len(batch.cells) for batch in batches)
