"""Small random changes to a level, each of which keeps it balanced."""

from dataclasses import replace
from random import Random

from tapdeck_tools.levels import solver
from tapdeck_tools.levels.builder import MAX_STACK, spread
from tapdeck_tools.levels.design import Design

_EARLY_TRAYS = 3  # of each queue. A level jams while these are in front, or not at all


def tweak(design: Design, dice: Random) -> Design | None:
    """A changed copy, or None if the change that was drawn does not fit."""
    copy = replace(design, rows=[row[:] for row in design.rows], queues=[row[:] for row in design.queues])
    change = dice.choice((_swap_trays, _swap_trays, _swap_groups, _swap_groups, _move_border))
    return copy if change(copy, dice) and copy != design else None


def _swap_trays(design: Design, dice: Random) -> bool:
    """Locks stay where they are."""
    one, other = dice.choice(design.queues), dice.choice(design.queues)
    here, there = dice.randrange(min(len(one), _EARLY_TRAYS)), dice.randrange(len(other))
    one[here], other[there] = (
        replace(other[there], lock=one[here].lock),
        replace(one[here], lock=other[there].lock),
    )
    return True


def _groups(design: Design) -> list[list[int]]:
    patches = solver.patches(design.level())
    return [[at for at, it in enumerate(patches) if it == head] for head in sorted(set(patches) - {-1})]


def _swap_groups(design: Design, dice: Random) -> bool:
    one, other = dice.sample(_groups(design), 2)
    return _refill(design, [(one, other), (other, one)], dice)


def _move_border(design: Design, dice: Random) -> bool:
    """One group takes a cell from its neighbour."""
    groups = _groups(design)
    giver = dice.choice(groups)
    cell = dice.choice(giver)
    near = design.level().neighbours()[cell]
    takers = [group for group in groups if group is not giver and set(group) & set(near)]
    if not takers:
        return False
    taker = dice.choice(takers)
    return _refill(design, [(giver, [at for at in giver if at != cell]), (taker, [*taker, cell])], dice)


def _refill(design: Design, moves: list[tuple[list[int], list[int]]], dice: Random) -> bool:
    """Move the cups of each first set of cells into the second, if they fit. Mysteries stay put."""
    before, cells = design.cells, design.cells
    for source, target in moves:
        cups = sum(before[at].cups for at in source)
        if not len(target) <= cups <= MAX_STACK * len(target):
            return False
        for at, count in zip(target, spread(cups, len(target), dice), strict=True):
            cells[at] = replace(before[at], colour=before[source[0]].colour, cups=count)
    design.fill(cells)
    return True
