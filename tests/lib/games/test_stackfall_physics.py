import itertools
import math

import pymunk
import pytest

import stackfall_pymunk as reference
from stackfall_rig import CELL, SHAPES, Rig
from tapdeck.games.stackfall.rules import WORK
from tapdeck.games.stackfall.tower import LIMIT

PX = CELL / 6
CELLS = {
    "I": "####",
    "O": "## ##",
    "T": ".#. ###",
    "L": "..# ###",
    "J": "#.. ###",
    "S": ".## ##.",
    "Z": "##. .##",
}


def polygons(tower, index):
    body = pymunk.Body(1, 1)
    body.position = tower.x[index] / PX, tower.y[index] / PX
    body.angle = tower.angle[index] / 65536 * math.tau
    boxes = [value / PX for value in tower.shape[index].boxes]
    for x, y, w, h in zip(*[iter(boxes)] * 4, strict=True):
        yield [body.local_to_world((x + i * w, y + j * h)) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def depth_px(one, other):
    """How far two boxes overlap, by separating axes in floating point."""
    axes = [(box[i + 1] - box[i]).normalized() for box in (one, other) for i in (0, 1)]
    spans = [[[axis.dot(point) for point in box] for box in (one, other)] for axis in axes]
    return min(min(max(a) - min(b), max(b) - min(a)) for a, b in spans)


def overlap_px(tower):
    standing = [list(polygons(tower, i)) for i in range(tower.count + 1) if tower.y[i] > -2 * CELL]
    return max(
        (
            depth_px(a, b)
            for ones, others in itertools.combinations(standing, 2)
            for a, b in itertools.product(ones, others)
            if a[0].get_distance(b[0]) < 60
        ),
        default=0,
    )


def drops(seed, aim, rig):
    """Release each piece of a seeded game. The caller lets it settle."""
    for deal in reference.deals(seed):
        rig.release(reference.offer(rig, aim, *deal))
        yield
        if rig.tower.lost:
            return


@pytest.mark.parametrize(("name", "turns"), SHAPES)
def test_a_shape_covers_its_four_cells_and_has_their_mass(name, turns):
    rows = CELLS[name].split()
    cells = [pymunk.Vec2d(x, -y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    middle = sum(cells, pymunk.Vec2d(0, 0)) / 4
    cells = [(cell - middle).rotated(turns * math.tau / 4) for cell in cells]
    shape = SHAPES[name, turns]
    inertia = sum(pymunk.moment_for_box(0.25, (1, 1)) + cell.dot(cell) / 4 for cell in cells)
    assert shape.inertia_q8 / 256 == pytest.approx(inertia, abs=0.004)
    boxes = list(zip(*[iter(value / CELL for value in shape.boxes)] * 4, strict=True))
    for x, y in itertools.product([i / 4 + 0.125 for i in range(-12, 12)], repeat=2):
        covered = any(abs(x - box[0]) < box[2] and abs(y - box[1]) < box[3] for box in boxes)
        assert covered == any(abs(x - cell.x) < 0.5 and abs(y - cell.y) < 0.5 for cell in cells)


def test_a_full_column_stands_true_and_no_landing_moves_what_rests_below():
    rig = Rig()
    for _ in range(LIMIT):
        before = rig.poses()
        assert rig.drop("O", 0)
        assert rig.poses()[:-1] == before
    assert rig.poses()[-1][1] == pytest.approx((2 * LIMIT - 1) * CELL, abs=0.1 * PX)


def test_a_tower_at_rest_never_moves_and_costs_no_work():
    rig = Rig()
    for name, aim_px, turns in (("T", 0, 2), ("O", 12, 0)):
        rig.drop(name, aim_px, turns)
    before = rig.poses()
    assert sum(rig.physics.step(WORK) for _ in range(600)) == 0
    assert rig.poses() == before


def test_a_piece_overhangs_until_its_centre_passes_the_edge():
    for aim_px, level in ((5, True), (7, False)):  # the square's edge is 6 px out
        rig = Rig([("O", 0, 0, 1, 0), ("O", 0, 0, 3, 0)])
        rig.offer("I")
        rig.release(aim_px)
        rig.physics.landing_speed = 0
        rig.settle()
        assert (abs(rig.poses()[-1][1] - 4.5 * CELL) < PX) == level


def test_a_piece_tips_and_comes_to_rest_leaning():
    rig = Rig([("I", 0, -2, 0.5, 0)], floor_cells=9)
    assert rig.drop("I", 4)
    angle = rig.poses()[-1][2] / 65536 * 360 - 360
    assert -35 < angle < -15  # one end on the floor, its back on a step one cell high


def test_a_piece_slides_down_a_slope_only_where_friction_cannot_hold_it():
    def slid(grip_q8):
        rig = Rig(floor_cells=7)
        rig.tower.put(0, 0, -2048, 65536 * 15 // 360)
        rig.physics.grip_q8 = grip_q8
        return not rig.drop("I", 0)

    assert math.tan(math.radians(15)) == pytest.approx(69 / 256, abs=0.01)
    assert slid(55) and not slid(179)


def test_a_piece_fits_a_gap_of_its_own_width_even_a_third_of_a_pixel_off():
    rig = Rig([("O", 0, -1.95, 1, 0), ("O", 0, 2.05, 1, 0)])
    assert rig.drop("O", 0)
    assert rig.poses()[-1][1] == pytest.approx(CELL, abs=0.2 * PX)


@pytest.mark.parametrize(
    ("name", "step_px"), [("I", 3), ("I", 4), ("I", 5), ("I", 7), ("O", 1), ("O", 2), ("O", 3)]
)
def test_a_staircase_topples_no_later_than_one_piece_after_theory(name, step_px):
    half_px = 12 if name == "I" else 6
    # The centre of the n pieces above the lowest is (n + 1) / 2 steps out from it.
    theory = next(count for count in range(2, LIMIT) if count * step_px / 2 > half_px)
    rig = Rig()
    for count in range(1, theory + 2):
        rig.drop(name, step_px * (count - 1) - 10)
        if rig.tower.lost or any(1000 < angle < 64536 for _, _, angle in rig.poses()):
            break
    else:
        pytest.fail("it still stands")
    assert count >= theory * 0.6, "a landing's jolt may topple it early, but not this early"


def test_a_tall_tower_breaks_into_pieces_as_it_falls():
    rig = Rig([("O", 0, 0, 1, 0)] + [("O", 0, 0.99, 3 + 2 * i, 0) for i in range(11)])
    rig.offer("O")
    rig.release(9)
    most_bodies, spread, apart = 0, 0, 0
    for _ in rig.steps():
        most_bodies = max(most_bodies, sum(bool(body.members) for body in rig.tower.bodies))
        angles = [(angle + 32768) % 65536 for _, y, angle in rig.poses()[1:] if y > 0]
        if len(angles) >= 4:  # the pieces of a lump would all have the same angle
            spread = max(spread, max(angles) - min(angles))
        places = [(x / 4096, y / 4096) for x, y, _ in rig.poses()[1:]]
        if all(abs(x) < 4.5 and y > 0 for x, y in places):  # the whole tower is still in its lane
            apart = max(apart, sum(math.dist(*pair) > 2.5 for pair in itertools.pairwise(places)))
    assert rig.tower.lost
    assert most_bodies >= 8
    assert apart >= 3  # gaps of 3 px or more between pieces that were stacked
    assert spread > 65536 / 12


@pytest.mark.parametrize("aim", reference.AIMS)
def test_pieces_at_rest_overlap_by_half_a_pixel_at_most(aim):
    worst = 0
    for seed in range(30 if aim == "drift" else 4):
        rig = Rig()
        for _ in drops(seed, aim, rig):
            rig.settle()
            worst = max(worst, overlap_px(rig.tower))
    assert 0 < worst <= 0.5


def test_work_is_capped_by_a_count_that_changes_the_pace_of_a_drop_but_not_where_it_ends():
    towers, lengths = [], []
    for work in (200, WORK, 9999):
        rig, spent = Rig(), []
        for _ in drops(3, "sensible", rig):
            while rig.tower.state:
                spent.append(rig.physics.step(work))
        assert max(spent) <= work
        towers.append(rig.poses())
        lengths.append(len(spent))
    assert towers[0] == towers[1] == towers[2]
    assert lengths[0] > lengths[1] > lengths[2]


@pytest.mark.slow
def test_it_agrees_with_pymunk_on_seeds_not_used_for_tuning():
    first = reference.FIRST_UNSEEN_SEED
    drift = reference.compare("drift", range(first, first + 200))  # these games are short
    sensible = reference.compare("sensible", range(first, first + 80))
    both = drift + sensible
    assert both.false_falls <= 0.006 * both.stands, both
    for tally in (drift, sensible):
        assert tally.caught >= 0.65 * tally.falls, tally
        assert tally.placed == pytest.approx(tally.stands, rel=0.2), tally
