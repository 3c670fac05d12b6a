import itertools
import zlib
from array import array
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from islands import (
    FIRST_DAY,
    HOUR,
    RICH_DAY,
    YEAR,
    can_stand,
    colony_at,
    day_with,
    draft_of,
    holding,
    made_of,
    over_dates,
)
from tapdeck.island import colony_state as jobs
from tapdeck.island import world as w
from tapdeck.island.colony import ledger
from tapdeck.island.colony_state import Colony
from tapdeck.island.draw.poses import Poses
from tapdeck_tools.island.panorama import Panorama, advance, make
from tapdeck_tools.measure import vm
from vms import needs_native, needs_wasm

TECHNOLOGIES = (w.KILN, w.PEN, w.YARD, w.DYNAMO)


def ticks(colony, last=144):
    """Step through a day, giving the ms at which each tick starts."""
    while colony.tick < last:
        ledger.step(colony)
        yield colony.tick * 600_000 - 300_000


def standing(colony):
    return Counter(kind for kind, level in zip(colony.world.kinds, colony.levels, strict=True) if level)


def assert_walks_on_firm_ground(colony, label):
    """Every tile of every route in use, and a pose from each islander in each tick."""
    world, poses = colony.world, Poses(colony)
    for start in ticks(colony):
        seen = {world.camp}
        for tile in [place >> 1 for place in colony.places[:24]] + [it for it in colony.places[24:] if it]:
            while tile not in seen:
                assert can_stand(world, tile), (label, colony.tick, divmod(tile, 130))
                seen.add(tile)
                tile = world.home(tile)
        for who in range(colony.tick % 3, 12, 3):
            poses.find(who, max(0, start + (who * 7 + colony.tick) * 13_331 % 600_000))
            assert poses.y // 8 * 130 + poses.x // 8 in seen, (label, colony.tick, who)


@over_dates
def test_nobody_stands_in_water_a_ravine_or_a_wall(days):
    for day in days:
        assert_walks_on_firm_ground(Colony(draft_of(day).world), day)


@settings(max_examples=8)
@given(st.integers(0, 2**32 - 1))
def test_any_seed_makes_a_colony_that_can_walk(seed):
    assert_walks_on_firm_ground(Colony(make(seed).world), seed)


@over_dates
def test_every_colony_is_fed_and_has_grown_by_evening(days):
    for day in days:
        colony = colony_at(day, 5)
        at_dawn, trees = standing(colony), holding(colony.world, w.TREE)
        for _ in ticks(colony, 114):
            assert colony.stock[2] > 0 and min(colony.stock) >= 0, day
        grown = standing(colony) - at_dawn
        assert not at_dawn[w.HOUSE] and grown[w.HOUSE] >= 3 and grown[w.FIELD] and grown.total() >= 15, day
        assert len(made_of(colony.world, w.PATH)) > 80 and holding(colony.world, w.TREE) < trees, day
        assert jobs.SLEEP not in colony.jobs, day


@pytest.mark.slow
def test_technology_follows_from_what_the_island_offers():
    outcomes, by_feature = Counter(), {feature: Counter() for feature in range(6)}
    for day in YEAR:
        colony = Colony(draft_of(day).world)
        world = colony.world
        clay, ore = made_of(world, w.CLAY), holding(world, w.ORE)
        advance(colony, 21 * HOUR)
        pottery, husbandry, recycling, power = outcome = tuple(map(colony.has, TECHNOLOGIES))
        assert clay or not pottery, day
        assert w.FLOCK in world.kinds or not husbandry, day
        assert w.WRECK in world.kinds or not recycling, day
        assert ore or recycling or not (power or 3 in colony.levels), day
        assert not power or world.feature == w.VOLCANO or colony.has(w.WHEEL), day
        outcomes[outcome] += 1
        spans = max(map(len, _decks(world)), default=0)
        by_feature[world.feature].update(
            days=1,
            recycling=recycling,
            pottery=pottery,
            husbandry=husbandry,
            iron=3 in colony.levels,
            long_bridge=spans > 5,
        )
    assert sum(count >= 10 for count in outcomes.values()) >= 4

    def share(feature, what):
        return by_feature[feature][what] / by_feature[feature]["days"]

    assert share(w.SWAMP, "pottery") > 0.8 > 0.5 > share(w.RAVINE, "pottery")
    assert share(w.RAVINE, "iron") > 0.8 > 0.5 > share(w.SWAMP, "iron")
    assert share(w.VOLCANO, "husbandry") == 0 < share(w.TWIN, "husbandry")
    assert share(w.LAGOON, "recycling") > 0.8 > 0.5 > share(w.RAVINE, "recycling")
    assert share(w.TWIN, "long_bridge") > 2 * share(w.RAVINE, "long_bridge")


def _decks(world):
    row = "".join("=" if byte & 15 == w.DECK else " " for byte in world.cover)
    return row.split()


@pytest.fixture(scope="module")
def day():
    """One rich day, with what was so in each tick."""
    colony = Colony(draft_of(RICH_DAY).world)
    history = [(bytes(colony.jobs), list(colony.stock), bytes(colony.levels)) for _ in ticks(colony)]
    return colony, history


def test_all_five_trades_are_followed(day):
    done = {job for at_work, _, _ in day[1] for job in at_work}
    assert done >= {jobs.CHOP, jobs.QUARRY, jobs.FARM, jobs.HAUL, jobs.BUILD}


def test_each_heap_visibly_grows_and_shrinks(day):
    for heap in range(6):
        sizes = [stock[heap] and 1 + min(3, stock[heap] // (16 if heap < 3 else 8)) for _, stock, _ in day[1]]
        changes = [after - before for before, after in itertools.pairwise(sizes)]
        assert min(changes) < 0 < max(changes), heap


def test_workshops_appear_and_are_rebuilt_in_stone_and_then_iron(day):
    colony, history = day
    assert set(standing(colony)) >= {w.BENCH, w.FURNACE, w.CHEST, w.MILL, w.WHEEL}
    careers = [[level for level, _ in itertools.groupby(it[2][site] for it in history)] for site in range(40)]
    assert [0, 1, 2, 3] in careers
    assert all(career == sorted(career) for career in careers)


def test_the_forest_thins_round_the_lumber_camp_and_houses_stand_by_workplaces(day):
    colony, _ = day
    world = colony.world

    def near(a, b, reach):
        return abs(a % 130 - b % 130) <= reach and abs(a // 130 - b // 130) <= reach

    logs = world.spots[colony.first[3]]
    assert sum(near(stump, logs, 17) for stump in holding(world, w.STUMP)) > 20
    houses = [spot for spot, kind in zip(world.spots, world.kinds, strict=True) if kind == w.HOUSE]
    for workplace in (3, 4, 5):
        assert any(near(house, world.spots[colony.first[workplace]], 14) for house in houses)


def test_rivers_are_bridged_from_bank_to_bank(day):
    world = day[0].world
    bridges = holding(world, w.DECK) & made_of(world, w.RIVER)
    assert bridges
    for tile in bridges:
        step = world.home(tile) - tile
        assert can_stand(world, tile + step) and can_stand(world, tile - step)


def test_with_no_trees_or_stone_a_colony_farms_and_forages():
    world = draft_of(FIRST_DAY).world
    world.work = (array("H"), array("H"), world.work[2])
    colony = Colony(world)
    colony.stock[0] = colony.stock[1] = 0
    done = Counter()
    for _ in ticks(colony, 120):
        assert colony.stock[2] > 0
        done.update(colony.jobs)
    assert not done[jobs.CHOP] and not done[jobs.QUARRY] and done[jobs.FARM] > 100 and done[jobs.FORAGE] > 100
    assert standing(colony)[w.HOUSE] >= 2


def test_islanders_never_jump_and_face_the_way_that_they_walk():
    colony = Colony(draft_of(RICH_DAY).world)
    poses, last, carried = Poses(colony), {}, set()
    for start in ticks(colony, 126):
        times = range(start, start + 600_000, 300) if colony.tick in (36, 70, 71, 123) else ()
        for ms in times or (max(start, 0), start + 599_900):
            for who in range(0, 12, 1 if not times else 3):
                poses.find(who, ms)
                then, x, y, way = last.get(who, (-999, 0, 0, 0))
                if ms - then <= 300:
                    dx, dy = poses.x - x, poses.y - y
                    assert abs(dx) + abs(dy) <= 8, (ms, who)
                    if poses.walking and way == poses.way:
                        assert (dx, dy, -dx, -dy)[way] == abs(dx) + abs(dy), (ms, who)
                last[who] = (ms, poses.x, poses.y, poses.way if poses.walking else -1)
                carried.add(poses.load)
    assert carried >= {-1, 0, 1, 2}


def test_watching_all_day_and_looking_in_at_evening_show_the_same_picture():
    watched = Panorama(7, (960, 540))
    watched.picture(6 * HOUR)
    for ms in range(6 * HOUR, 18 * HOUR, 450_000):
        advance(watched.colony, ms)
    watched.picture(18 * HOUR + 400_000)
    for ms in range(18 * HOUR + 500_000, 18 * HOUR + 503_001, 500):
        picture = watched.picture(ms)
    assert picture == Panorama(7, (960, 540)).picture(ms)


_SCRIPT = """
from binascii import crc32
from tapdeck.island.make.passes import make
from tapdeck.island.colony import catch_up
from tapdeck.island.draw import light
from tapdeck.island.colony_state import Colony
from tapdeck.island.make.draft import Draft, seed_of
from tapdeck.island.draw.poses import Poses
from tapdeck.island.world import World, tick_of
def ignore(what):
    pass
def evening(day, stride_ms):
    draft = Draft(World(), seed_of(day))
    list(make(draft, ignore, ignore))
    colony = Colony(draft.world)
    poses = Poses(colony)
    for ms in range(72000000 % stride_ms + stride_ms, 72000001, stride_ms):
        list(catch_up(colony, tick_of(ms)))
        list(light.mix(draft.world, colony.tick))
        folk = [(poses.find(who, ms), poses.x, poses.y, poses.way, poses.load) for who in range(12)]
    world = colony.world
    parts = (world.ground, world.cover, world.colours, colony.levels, colony.stock, colony.places)
    return [crc32(bytes(part)) for part in parts], folk
for day in DAYS:
    print(evening(day, 500000))
    print(evening(day, 72000000))
"""


@pytest.mark.parametrize(
    "run",
    [
        pytest.param(lambda script: vm.Native.find().run(script), marks=needs_native, id="native"),
        pytest.param(lambda script: vm.Wasm.find().run(script)[0].output, marks=needs_wasm, id="31-bit"),
    ],
)
@pytest.mark.slow
def test_stepping_and_jumping_give_one_world_on_cpython_and_micropython(run, capsys):
    days = [day_with(feature=feature) for feature in range(6)]
    script = f"DAYS = {days}\n{_SCRIPT}"
    exec(script, {})
    lines = capsys.readouterr().out.splitlines()
    assert lines[::2] == lines[1::2] and len(set(lines)) == 6
    assert str(zlib.crc32(colony_at(days[0], 20).world.ground)) in lines[0]
    assert run(script).splitlines() == lines
