"""The campaign's curve, and the search for a level that sits on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import TypeVar

from tapdeck.games.cups.cursor import MAX_TAPS
from tapdeck_tools.levels import habits, solver
from tapdeck_tools.levels.builder import Recipe, build
from tapdeck_tools.levels.design import Design
from tapdeck_tools.levels.tweaks import tweak

T = TypeVar("T")

STAGES = ("as asked", "loosened", "last resort")
SEED = 1  # of the shipped campaign
ATTEMPTS = 3000  # for each of the first two stages
REPORT_PLAYS = 40
_ROUND = 150  # attempts, after which the search starts afresh
_BUILDS = 30  # a round's first attempts are new levels; the rest are tweaks of its best
_PROBE_PLAYS = 12
_LUCKY_WINS = 1  # of random play, in those
_TOLERANCE = 0.2  # of the win rate, as asked; three times this when loosened
_MOST_GROUPS = MAX_TAPS + 3  # with more, it is seldom proven that the cursor stays within its taps
_SEARCH_LIMIT = 100
_PAR_LIMIT = 1500
_NARROW_LIMIT = 500
_HOPELESS = 99.0
_LAST = 500  # later levels are like this one

# The first ten levels bring in one thing at a time. The game's LESSONS explain them.
_OPENING = (
    Recipe((2, 3, 2), 2, 2, 4, 6, 1, rim_only=0, group_cups=4),
    Recipe((3, 4, 3), 3, 4, 4, 6, 1, rim_only=0),
    Recipe((4, 5, 4), 3, 4, 4, 6, 1, rim_only=0, cut_outs=1),
    Recipe((4, 5, 4), 4, 5, 4, 6, 1, rim_only=0, capacities=(4, 6, 8)),
    Recipe((3, 4, 5, 4), 4, 5, 4, 6, 1, rim_only=0, capacities=(4, 6)),
    Recipe((3, 4, 5, 4), 4, 5, 4, 6, 1, rim_only=0, mysteries=2),
    Recipe((3, 4, 5, 4, 3), 4, 6, 4, 6, 1, gates=1),
    Recipe((3, 4, 5, 4, 3), 5, 7, 2, 4, 1, capacities=(4, 6), gates=2, snare=True),
    Recipe((3, 4, 5, 4, 3), 5, 7, 3, 4, 1, locks=1, gates=2),
    Recipe((4, 5, 4, 5, 4), 6, 9, 3, 3, 1, mysteries=1, locks=2, capacities=(4, 6), gates=2, snare=True),
)
TEACHING = len(_OPENING)
# From each level on: the piles to pick from; the pegs and what each holds; the gates.
_PILES = {
    11: ((4, 5, 6, 5, 4), (5, 5, 5, 5, 5)),
    50: ((5, 5, 5, 5, 5), (5, 6, 5, 6, 5), (3, 4, 5, 6, 5, 4)),
    130: ((5, 6, 5, 6, 5), (3, 4, 5, 6, 5, 4), (6, 5, 6, 5, 6), (5, 5, 5, 5, 5, 5)),
    250: ((6, 6, 6, 6, 6), (4, 5, 6, 5, 6, 5), (5, 5, 5, 5, 5, 5)),
    370: ((4, 5, 6, 5, 6, 5), (5, 6, 5, 6, 5, 6), (6, 6, 6, 6, 6, 6)),
}
_PEGS = {11: ((3, 3),), 30: ((3, 3), (2, 5)), 130: ((3, 3), (2, 5), (2, 6), (2, 4)), 370: ((2, 5), (2, 4))}
_GATES = {11: (3,), 50: (3, 4), 130: (4,)}
_ADJECTIVES = "Amber Breezy Cosy Dizzy Early Fizzy Golden Honey Icy Jolly Late Minty Nutty Quiet Rainy Sticky"
_NOUNS = "Brew Brunch Cafe Canteen Diner Hive Kettle Kiosk Pantry Party Picnic Refill Saucer Shift Spill Tea"


def _in_force(table: dict[int, T], number: int) -> T:
    return table[max(start for start in table if start <= number)]


def recipe(number: int, dice: Random) -> Recipe:
    if number <= TEACHING:
        return _OPENING[number - 1]
    progress = min(number, _LAST) / _LAST
    breather = 0.15 * (number % 5 == 1)  # after every fifth level, an easier one
    return Recipe(
        dice.choice(_in_force(_PILES, number)),
        7 + (number >= 50),
        10 + int(4.9 * progress**0.6),
        *dice.choice(_in_force(_PEGS, number)),
        win_rate=min(1, 0.95 - 0.85 * progress**0.7 + breather),
        cut_outs=dice.choice((0, 0, 1)) if number >= 130 else 0,
        mysteries=dice.randint(0, 1 + int(3 * progress)),
        locks=dice.randint(3, 4),
        capacities=dice.choice(((6,), (6, 8), (4, 6, 8), (6, 9), (4, 6, 9))),
        group_cups=4 + int(3.5 * progress**0.6),
        gates=dice.choice(_in_force(_GATES, number)),
    )


@dataclass(frozen=True)
class Made:
    """A solved level. The win rates come from fresh plays, not from those that picked it."""

    design: Design
    record: bytes
    stage: str
    par: int
    random_rate: float
    digging_rate: float
    thoughtless: bool  # some thoughtless rule wins it


def make(seed: int, attempts: int, number: int) -> Made:
    """Level `number`, which depends on no other level."""
    dice = Random(f"cups:{seed}:{number}")
    asked = recipe(number, dice)
    name = f"{dice.choice(_ADJECTIVES.split())} {dice.choice(_NOUNS.split())}"
    # With nothing buried, hidden or locked, the cups for a front tray are always within reach.
    plain = replace(
        asked, rim_only=0, mysteries=0, locks=0, gates=0, snare=False, group_cups=asked.group_cups + 2
    )
    guarded = number > TEACHING
    searches = (
        _candidates(asked, _TOLERANCE, guarded, attempts, dice),
        _candidates(replace(asked, locks=asked.locks + guarded), 3 * _TOLERANCE, guarded, attempts, dice),
        _candidates(plain, 1, False, 10_000, dice),
    )
    for stage, designs in zip(STAGES, searches, strict=True):
        for design in designs:
            if solutions := _solutions(design):
                design.number, design.name = number, name
                table = habits.Table(design.level())
                rates = [table.win_rate(it(dice), REPORT_PLAYS) for it in (habits.chance, habits.digging)]
                record, par = design.record(*solutions), len(solutions[0])
                return Made(design, record, stage, par, rates[0], rates[1], any(table.thoughtless_wins()))
    raise RuntimeError(f"level {number} could not be built")


def _candidates(
    wanted: Recipe, tolerance: float, guarded: bool, tries: int, dice: Random
) -> Iterator[Design]:
    """Levels without a fault, found by keeping whatever has no more faults than the best so far."""
    best, least = None, _HOPELESS
    for attempt in range(tries):
        if attempt % _ROUND == 0 or not least:
            best, least = None, _HOPELESS
        design = tweak(best, dice) if best and attempt % _ROUND >= _BUILDS else build(wanted, dice)
        if design is None or (wanted.locks and not any(tray.lock for tray in design.trays)):
            continue
        total = 0.0
        for fault in _faults(design, wanted, tolerance, guarded, dice):
            total += fault
            if total > least:
                break
        else:
            best, least = design, total
            if not total:
                yield design


def _faults(design: Design, wanted: Recipe, tolerance: float, guarded: bool, dice: Random) -> Iterator[float]:
    """The cheapest to find come first. If `guarded`, each win without thought is one."""
    level = design.level()
    table = habits.Table(level)
    yield 3 * max(0, len(set(solver.patches(level)) - {-1}) - _MOST_GROUPS)
    if wanted.snare:
        yield table.wins(habits.THOUGHTLESS["first"])
    if guarded:
        yield from (0.5 for _ in table.thoughtless_wins())
        wins = (1 for _ in range(_PROBE_PLAYS) if table.wins(habits.chance(dice)))
        yield from islice(wins, _LUCKY_WINS, None)
    yield 6 * max(0, abs(table.win_rate(habits.digging(dice), _PROBE_PLAYS) - wanted.win_rate) - tolerance)
    if guarded:  # a daily level may be mirrored
        yield from (0.5 for _ in habits.Table(design.level(mirror=True)).thoughtless_wins())
    if not solver.search(level, _SEARCH_LIMIT).winnable:
        yield 2 * _HOPELESS


def _solutions(design: Design) -> list[list[int]]:
    """The shortest one-button wins of the level and of its mirror image; empty unless both are proven."""
    solutions = []
    for level in (design.level(), design.level(mirror=True)):
        cells = solver.shortest(level, _PAR_LIMIT)
        if not cells or not solver.stays_narrow(level, MAX_TAPS + 1, _NARROW_LIMIT):
            return []
        solutions.append(solver.walk(level, cells).places)
    return solutions
