"""Builds one level backwards from its trays, so that it balances whatever the dice say."""

from dataclasses import dataclass
from random import Random

from tapdeck.games.cups.level import PALETTE
from tapdeck_tools.levels.design import Cell, Design, Tray

MAX_STACK = 7
_COLOURS = 8  # the first of PALETTE, which a daily level shuffles


@dataclass(frozen=True)
class Recipe:
    """What is asked of a level."""

    rows: tuple[int, ...]
    colours: int
    trays: int
    pegs: int
    peg_cups: int
    win_rate: float  # of `habits.digging`
    rim_only: int = 1
    cut_outs: int = 0
    mysteries: int = 0
    locks: int = 0
    capacities: tuple[int, ...] = (6,)
    group_cups: int = 5  # about how many cups a group has
    gates: int = 0  # how many of the first trays wait for a buried stack
    snare: bool = False  # holding the button jams it, though it is one of the levels that teach


@dataclass
class _Batch:
    """The cups of one group, and the cells that they are spread over."""

    colour: str
    cups: int
    cells: list[int]


def build(recipe: Recipe, dice: Random) -> Design | None:
    """A balanced level, or None if the cups did not fit the pile.

    It opens with its gates. Each is a tray whose cups, the key, lie buried. A neighbour of the key, the door,
    must wait on the pegs, and the next tray takes it off them. Whoever fills the pegs with other cups jams.
    """
    pile = [[Cell("R", 1)] * length for length in recipe.rows]
    design = Design(pile, [[]], pegs=recipe.pegs, peg_cups=recipe.peg_cups, rim_only=recipe.rim_only)
    near = _carve(design, recipe.cut_outs, dice)
    colours = dice.sample(PALETTE[: max(4, min(recipe.colours + 1, _COLOURS))], recipe.colours)
    keys, colours = colours[: recipe.gates], colours[recipe.gates :]
    gates = _gates(keys, colours, recipe, near, dice)
    trays = _trays(recipe, colours, dice)
    rest = _batches(trays, recipe, dice)
    if len(gates) < 2 * recipe.gates or not _place(rest, gates, near, dice):
        return None
    design.queues = _queues([Tray(it.colour, it.cups) for it in gates] + trays, recipe, dice)
    batches = gates + rest
    cells = [Cell()] * sum(recipe.rows)
    hidden = dice.sample([cell for batch in rest[1:] for cell in batch.cells], recipe.mysteries)
    for batch in batches:
        cups = spread(batch.cups, len(batch.cells), dice)
        for cell, count in zip(batch.cells, cups, strict=True):
            cells[cell] = Cell(batch.colour, count, cell in hidden)
    design.fill(cells)
    return design


def spread(cups: int, stacks: int, dice: Random) -> list[int]:
    """Share a group's cups among its stacks, roughly evenly."""
    counts = [1] * stacks
    while sum(counts) < cups:
        most = min(min(counts) + 2, MAX_STACK)
        counts[dice.choice([at for at, count in enumerate(counts) if count < most])] += 1
    return counts


def _gates(
    keys: list[str], others: list[str], recipe: Recipe, near: dict[int, tuple[int, ...]], dice: Random
) -> list[_Batch]:
    """Each gate's key and then its door. There are too few if the pile had no room for them."""
    gates: list[_Batch] = []
    dug: set[int] = set()
    bare = {cell for cell in near if len(near[cell]) < 6}
    doors = dice.sample(others, len(others))
    for at, colour in enumerate(keys):
        ways = [(key, door) for key in near if key not in bare for door in near[key] if door in bare - dug]
        if ways:
            key, door = dice.choice(ways)
            cups = dice.randint(3, min(6, recipe.pegs * recipe.peg_cups))
            gates += [_Batch(colour, dice.randint(3, 6), [key]), _Batch(doors[at % len(doors)], cups, [door])]
            dug |= {key, door}
            bare |= {*near[key], *near[door]}
    return gates


def _trays(recipe: Recipe, colours: list[str], dice: Random) -> list[Tray]:
    """The trays after the gates, in the order in which they are meant to seal. Colours come in runs."""
    count = recipe.trays - 2 * recipe.gates
    shares = [at * len(colours) // count for at in range(count)]
    shares.sort(key=lambda share: share + 2.2 * dice.random())
    sizes = [dice.choice(recipe.capacities) for _ in shares]
    sizes[:2] = dice.sample(recipe.capacities, 2) if len(recipe.capacities) > 1 else sizes[:2]
    return [Tray(colours[share], size) for share, size in zip(shares, sizes, strict=True)]


def _queues(trays: list[Tray], recipe: Recipe, dice: Random) -> list[list[Tray]]:
    """Deal the trays to two queues. A lock opens just when its tray's turn comes."""
    queues: list[list[Tray]] = [[], []]
    places: list[tuple[int, int]] = []
    for turn, tray in enumerate(trays):
        lead = len(queues[0]) - len(queues[1])
        if turn < 2 * recipe.gates and turn % 2:  # a door's tray follows its key's
            slot = places[-1][0]
        else:
            slot = int(lead > 0) if abs(lead) > 2 or turn == 1 else dice.randrange(2)
        places.append((slot, len(queues[slot])))
        queues[slot].append(tray)
    # Only a tray that follows one of the other queue is kept waiting by its lock.
    turns = [turn for turn in range(1, len(trays) - 1) if places[turn][0] != places[turn - 1][0]]
    turns.sort(key=lambda turn: turn + 4 * dice.random())  # the early ones matter most
    for turn in turns[: recipe.locks]:
        slot, row = places[turn]
        queues[slot][row] = Tray(trays[turn].colour, trays[turn].capacity, turn)
    return queues


def _batches(trays: list[Tray], recipe: Recipe, dice: Random) -> list[_Batch]:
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
    return batches


def _carve(design: Design, cut_outs: int, dice: Random) -> dict[int, tuple[int, ...]]:
    """Cut cells out in pairs, so the shape looks meant. Returns each remaining cell's neighbours."""
    level = design.level()
    cells = design.cells
    rim = [cell for cell, near in enumerate(level.neighbours()) if len(near) < 6]
    for cell in dice.sample(rim if design.rim_only else range(len(cells)), cut_outs):
        cells[cell] = cells[-1 - cell] = Cell()
    design.fill(cells)
    return {cell: near for cell, near in enumerate(design.level().neighbours()) if cells[cell].cups}


def _place(
    batches: list[_Batch], gates: list[_Batch], near: dict[int, tuple[int, ...]], dice: Random
) -> bool:
    """Give each group cells that the groups before it have laid bare."""
    owner = {cell: gate for gate in gates for cell in gate.cells}
    cups_left = sum(batch.cups for batch in batches)
    for batch in batches:
        share = (len(near) - len(owner)) * batch.cups / cups_left
        cups_left -= batch.cups

        def appeal(cell: int, batch: _Batch = batch) -> float:
            others = [owner[n] for n in near[cell] if n in owner and owner[n] is not batch]
            return dice.random() - 2 * any(other.colour == batch.colour for other in others)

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
            hosts = [host for host in hosts if host not in gates] or hosts
            if not hosts:
                return False
            owner[cell] = max(hosts, key=lambda host: host.cups / len(host.cells))
            owner[cell].cells.append(cell)
    return all(batch.cups <= MAX_STACK * len(batch.cells) for batch in batches)
