"""The campaign's curve, and the search for a level that sits on it."""

from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import TypeVar

from tapdeck.games.cups.cursor import MAX_TAPS
from tapdeck_tools.levels import solver
from tapdeck_tools.levels.builder import Recipe, build
from tapdeck_tools.levels.design import Design

T = TypeVar("T")

STAGES = ("as asked", "loosened", "last resort")
SEED = 1  # of the shipped campaign
ATTEMPTS = 150  # for each of the first two stages
REPORT_PLAYS = 40
_PROBE_PLAYS = 40
_TOLERANCE = 0.1  # of the win rate, as asked; three times this when loosened
_SEARCH_LIMIT = 400
_NARROW_LIMIT = 500
_LAST = 500  # later levels are like this one

# The first ten levels bring in one thing at a time. The game's LESSONS explain them.
_OPENING = (
    Recipe((2, 3, 2), 2, 2, 4, 6, 1, rim_only=0, group_cups=4),
    Recipe((3, 4, 3), 3, 4, 4, 6, 1, rim_only=0),
    Recipe((4, 5, 4), 3, 4, 4, 6, 1, rim_only=0, cut_outs=1),
    Recipe((4, 5, 4), 4, 5, 4, 6, 1, rim_only=0, capacities=(4, 6, 8)),
    Recipe((3, 4, 5, 4), 4, 5, 4, 6, 1, rim_only=0, capacities=(4, 6)),
    Recipe((3, 4, 5, 4), 4, 5, 4, 6, 1, rim_only=0, mysteries=2),
    Recipe((3, 4, 5, 4, 3), 4, 6, 4, 6, 1),
    Recipe((3, 4, 5, 4, 3), 4, 6, 4, 6, 1, cut_outs=1, capacities=(4, 6)),
    Recipe((3, 4, 5, 4, 3), 4, 6, 4, 6, 1, locks=1),
    Recipe((3, 4, 5, 4, 3), 5, 7, 4, 6, 1, mysteries=2, locks=1, capacities=(4, 6)),
)
# From each level on: the piles to pick from; the pegs and what each holds.
_PILES = {
    11: ((3, 4, 5, 4, 3), (4, 5, 4, 5, 4), (4, 5, 6, 5)),
    30: ((4, 5, 6, 5, 4), (5, 4, 5, 4, 5), (5, 5, 5, 5, 5)),
    90: ((4, 5, 6, 5, 4), (5, 6, 5, 6, 5), (3, 4, 5, 6, 5, 4)),
    170: ((5, 6, 7, 6, 5), (3, 4, 5, 6, 5, 4, 3), (6, 5, 6, 5, 6)),
    270: ((4, 5, 6, 7, 6, 5), (4, 5, 4, 5, 4, 5, 4), (6, 7, 6, 7, 6)),
    370: ((4, 5, 6, 7, 6, 5, 4), (4, 5, 6, 5, 6, 5, 4), (5, 6, 7, 6, 7, 6)),
}
_PEGS = {11: (4, 5), 21: (3, 6), 71: (3, 5), 121: (3, 4), 171: (2, 6), 271: (2, 5), 401: (2, 4)}
_ADJECTIVES = "Amber Breezy Cosy Dizzy Early Fizzy Golden Honey Icy Jolly Late Minty Nutty Quiet Rainy Sticky"
_NOUNS = "Brew Brunch Cafe Canteen Diner Hive Kettle Kiosk Pantry Party Picnic Refill Saucer Shift Spill Tea"


def _in_force(table: dict[int, T], number: int) -> T:
    return table[max(start for start in table if start <= number)]


def recipe(number: int, dice: Random) -> Recipe:
    if number <= len(_OPENING):
        return _OPENING[number - 1]
    progress = min(number, _LAST) / _LAST
    breather = 0.1 * (1 - progress) * (number % 5 == 1)  # after every fifth level, an easier one
    rows = dice.choice(_in_force(_PILES, number))
    return Recipe(
        rows,
        min(8, 5 + int(4 * progress**0.7)),
        7 + int(7.9 * progress**0.6),
        *_in_force(_PEGS, number),
        win_rate=min(1, max(0.02, 1.0 - 1.05 * progress + breather)),
        cut_outs=dice.choice((0, 0, 1)),
        mysteries=dice.randint(0, 2 + int(2.5 * progress)),
        locks=dice.randint(int(3 * progress), 2 + int(3 * progress)),
        capacities=dice.choice(((6,), (4, 6), (4, 6, 8), (3, 6, 9), (4, 6, 6, 8))),
        group_cups=5 + int(2.9 * progress**0.6),
    )


@dataclass(frozen=True)
class Made:
    """A solved level. `win_rate` comes from fresh plays, not from those that picked it."""

    design: Design
    record: bytes
    stage: str
    win_rate: float


def make(seed: int, attempts: int, number: int) -> Made:
    """Level `number`, which depends on no other level."""
    dice = Random(f"cups:{seed}:{number}")
    asked = recipe(number, dice)
    name = f"{dice.choice(_ADJECTIVES.split())} {dice.choice(_NOUNS.split())}"
    loosened = replace(asked, mysteries=min(asked.mysteries, 2), group_cups=asked.group_cups + 1)
    # With nothing buried, hidden or locked, the cups for a front tray are always within reach.
    plain = replace(loosened, rim_only=0, mysteries=0, locks=0)
    stages = ((asked, _TOLERANCE, attempts), (loosened, 3 * _TOLERANCE, attempts), (plain, 1.0, 10_000))
    for stage, (wanted, tolerance, tries) in zip(STAGES, stages, strict=True):
        for _ in range(tries):
            design = build(wanted, min(1, 1.3 - wanted.win_rate + 0.4 * dice.random()), dice)
            if design is None or (wanted.locks and not any(tray.lock for tray in design.trays)):
                continue
            design.number, design.name = number, name
            if _near_rate(design, wanted.win_rate, tolerance, dice) and (record := _proven(design)):
                return Made(design, record, stage, solver.win_rate(design.level(), REPORT_PLAYS, dice))
    raise RuntimeError(f"level {number} could not be built")


def _near_rate(design: Design, target: float, tolerance: float, dice: Random) -> bool:
    wins = 0
    for plays, (won, widest) in enumerate(islice(solver.random_plays(design.level(), dice), _PROBE_PLAYS), 1):
        wins += won
        # Give up early on a level that is plainly off: the slack shrinks to nothing at the last play.
        slack = 1.5 * (target * (1 - target) * plays + 0.5) ** 0.5 * (1 - plays / _PROBE_PLAYS)
        if widest > MAX_TAPS + 1 or abs(wins - target * plays) > tolerance * plays + slack:
            return False
    return True


def _proven(design: Design) -> bytes:
    """The record with a one-button solution for the level and for its mirror image; else empty."""
    solutions = []
    for level in (design.level(), design.level(mirror=True)):
        answer = solver.search(level, _SEARCH_LIMIT)
        if not answer.winnable or not solver.stays_narrow(level, MAX_TAPS + 1, _NARROW_LIMIT):
            return b""
        solutions.append(solver.walk(level, answer.cells).places)
    return design.record(*solutions)
