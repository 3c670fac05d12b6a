"""Islands for the tests, and plain statements of what their tiles mean."""

import itertools
import pickle
from functools import cache

import pytest

from tapdeck.canvas import Canvas
from tapdeck.island import world as w
from tapdeck.island.colony_state import Colony
from tapdeck.island.draw.brush import Brush
from tapdeck.island.make.draft import Draft, seed_of
from tapdeck.surface import MemorySurface
from tapdeck_tools.island.panorama import advance, make

FIRST_DAY = 20812  # 2026-12-25
RICH_DAY = FIRST_DAY  # with woods, ore, a water wheel and a bridge
HOUR = 3_600_000
TILES = range(130 * 75)
YEAR = range(FIRST_DAY, FIRST_DAY + 365)

over_dates = pytest.mark.parametrize(
    "days", [pytest.param(YEAR[:6], id="some"), pytest.param(YEAR, id="a year", marks=pytest.mark.slow)]
)


@cache
def _made(day):
    return pickle.dumps(make(seed_of(day)))


def draft_of(day):
    """A copy of its own for each caller."""
    return pickle.loads(_made(day))


@cache
def outlines():
    """Each day's world before its land is made: its name, feature, season and weather."""
    return {day: Draft(w.World(), seed_of(day)).world for day in YEAR}


def day_with(**traits):
    return next(day for day, world in outlines().items() if traits.items() <= vars(world).items())


def colony_at(day, hours):
    colony = Colony(draft_of(day).world)
    advance(colony, round(hours * HOUR))
    return colony


def brush_for(world, width=160, height=128):
    return Brush(Canvas(MemorySurface(width, height), width, height), world)


def _where(layer, wanted):
    return set(itertools.compress(TILES, layer.translate(bytes(wanted))))


def made_of(world, *materials):
    return _where(world.ground, [byte & 31 in materials for byte in range(256)])


def holding(world, *things):
    return _where(world.cover, [byte & 15 in things for byte in range(256)])


def flood(start, allowed):
    reached, edge = {start}, {start}
    while edge:
        edge = ({tile + step for tile in edge for step in (1, -1, 130, -130)} & allowed) - reached
        reached |= edge
    return reached


def can_stand(world, tile):
    thing = world.cover[tile] & 15
    return thing == w.DECK or (w.SAND <= world.ground[tile] & 31 <= w.PATH and not thing)
