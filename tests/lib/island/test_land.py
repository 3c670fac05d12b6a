from collections import Counter

import pytest

from islands import FIRST_DAY, TILES, draft_of, flood, holding, made_of, outlines, over_dates
from tapdeck.island import world as w
from tapdeck.island.make.draft import seed_of
from tapdeck_tools.island.panorama import make

SEA = range(w.SHOAL + 1)
RAVINE = range(w.PIT, w.POOL)
FACES = range(w.CLIFF, w.CLIFF + 4)


def around(tile):
    return {tile + dy * 130 + dx for dy in range(-10, 11) for dx in range(-15, 16)}


def test_a_date_makes_its_own_island_every_time():
    today, again, tomorrow = (make(seed_of(day)).world for day in (FIRST_DAY, FIRST_DAY, FIRST_DAY + 1))
    assert len(today.ground) == len(today.cover) == 130 * 75
    assert (today.ground, today.cover, today.spots) == (again.ground, again.cover, again.spots)
    assert sum(a != b for a, b in zip(today.ground, tomorrow.ground, strict=True)) > 3000


@over_dates
def test_rivers_run_downhill_from_inland_springs_to_the_open_sea(days):
    with_falls = 0
    for day in days:
        draft = draft_of(day)
        world = draft.world
        rivers = made_of(world, w.RIVER, w.FALL)
        assert rivers <= flood(0, rivers | made_of(world, *SEA)), day
        assert len(draft.rivers[0]) > 15, day
        for course in draft.rivers:
            if course:
                assert world.ground[course[0]] >> 5 >= world.ground[course[-1]] >> 5, day
        assert world.ground[draft.rivers[0][0]] >> 5, day
        with_falls += bool(made_of(world, w.FALL))
    assert with_falls > 0.9 * len(days)


@over_dates
def test_trees_stand_in_woods_two_tiles_clear_of_stone_and_ravines(days):
    steps = [dy * 130 + dx for dy in range(-2, 3) for dx in range(-2, 3)]
    for day in days:
        world = draft_of(day).world
        trees = holding(world, w.TREE)
        hard = made_of(world, w.SCREE, *RAVINE) | holding(world, w.ROCK, w.ORE)
        assert hard and not any(tree + step in hard for tree in trees for step in steps), day
        woods, open_land = made_of(world, w.GRASS - 1), made_of(world, w.GRASS, w.GRASS + 1)
        assert len(trees & woods) > 30, day
        assert len(trees & woods) / len(woods) > 3 * len(trees & open_land) / len(open_land), day


@over_dates
def test_every_southern_edge_has_a_face_and_the_land_fits_the_frame(days):
    for day in days:
        world = draft_of(day).world
        ground = world.ground
        tops = made_of(world, *range(w.SAND, w.CLIFF))
        edges = [tile + 130 for tile in tops if ground[tile] >> 5 > ground[tile + 130] >> 5]
        bare = [tile for tile in edges if ground[tile] & 31 not in (*FACES, w.RIVER, w.FALL, w.LAVA, w.PATH)]
        assert len(edges) > 60 and not bare, day
        assert all(5 <= tile % 130 < 125 and 4 <= tile // 130 < 71 for tile in tops), day


@over_dates
def test_the_feature_is_plain_but_not_most_of_the_island(days):
    for day in days:
        world = draft_of(day).world
        land = set(TILES) - made_of(world, *SEA)
        water = made_of(world, *SEA)
        feature = {
            w.RAVINE: made_of(world, *RAVINE),
            w.VOLCANO: made_of(world, w.ASH, w.LAVA, w.CLIFF + 2, w.CLIFF + 3),
            w.TWIN: land - flood(world.camp, land),
            w.SWAMP: made_of(world, w.BOG, w.POOL),
            w.LAGOON: water & around(world.focus),
            w.DUNES: made_of(world, w.SAND, w.BOG) & around(world.focus),
        }[world.feature]
        assert 80 < len(feature) < 0.45 * len(land), (day, world.name, len(feature))
        assert bool(made_of(world, w.LAVA)) == (world.feature == w.VOLCANO), day
        assert bool(made_of(world, w.POOL)) == (world.feature in (w.SWAMP, w.DUNES)), day
        if world.feature == w.RAVINE:
            assert all(made_of(world, band) for band in RAVINE), day


def test_each_event_is_rare_and_needs_a_clear_sky():
    events = Counter(world.event for world in outlines().values())
    assert all(8 < events[event] < 36 for event in (1, 2, 3))
    assert {world.weather for world in outlines().values() if world.event} == {w.FAIR, w.WIND}


@pytest.mark.parametrize("ms, tick", [(0, 0), (299_999, 0), (300_000, 1), (86_399_999, 144)])
def test_a_day_has_145_ticks(ms, tick):
    assert w.tick_of(ms) == tick
