"""The arcade base, and the pool, overlaps and marks that go with it."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapdeck.arcade import BAD, FAIR, FLAG, PERFECT, Arcade
from tapdeck.game import BUTTON
from tapdeck.overlap import boxes, circle_box, circles
from tapdeck.pool import Pool
from tapdeck_emulator.reading import ink_of
from tapdeck_tools.filming import Camera

PLACE = st.integers(-6, 6)
SIZE = st.integers(1, 6)
STATUS = (0, 0, 160, 12)
STAGE = (0, 12, 160, 128)


class Idle(Arcade):
    grace_steps = 5
    lost_steps = 10
    won_steps = 40
    lost_tune = "dirge"
    won_tune = "fanfare"

    def __init__(self, lives=3):
        super().__init__(lives)
        self.calls = []
        self.set_stage("", 0)

    def update(self, keys):
        self.calls.append(self.tapped)

    def coast(self):
        self.calls.append("coast")

    def show(self, stage):
        stage.look(1000, 500)
        stage.rect(1010, 610, 4, 4, 0xFFFF)

    def wait(self, steps):
        for _ in range(steps):
            self.step(0)
        return self


def test_a_held_button_is_tapped_once():
    game = Idle()
    for keys in (0, BUTTON, BUTTON, 0, BUTTON):
        game.step(keys)
    assert game.calls == [0, BUTTON, 0, 0, BUTTON] and game.clock == 5


def test_a_hurt_takes_a_life_and_the_chain_and_then_there_is_grace():
    game = Idle()
    game.link()
    assert game.hurt() and (game.lives, game.chain, game.best_chain) == (2, 0, 1)
    assert not game.wait(5).hurt() and game.lives == 2
    assert game.wait(1).hurt() and game.grades() == bytes([BAD, BAD]) and not game.ending


def test_a_chain_counts_on_but_is_worth_five_at_most():
    game = Idle()
    assert [game.link() for _ in range(7)] == [1, 2, 3, 4, 5, 5, 5] and game.best_chain == 7


@pytest.mark.parametrize(
    ("end", "won", "steps", "tune", "last_mark", "words"),
    [(Idle.hurt, False, 10, "dirge", BAD, "GAME OVER"), (Idle.win, True, 40, "fanfare", FLAG, "YOU WIN!")],
)
def test_each_ending_has_its_length_tune_mark_and_words(end, won, steps, tune, last_mark, words):
    game = Idle(lives=1)
    camera = Camera(game)
    game.mark(FAIR)
    assert ink_of(camera.picture(), words) is None and game.marks() == bytes([FAIR])
    end(game)
    assert not game.wait(steps).over and game.wait(1).over and set(game.calls) == {"coast"}
    assert (game.won, game.tune, game.marks()) == (won, tune, bytes([FAIR, last_mark]))
    assert ink_of(camera.picture().crop(STATUS), words) is not None


def test_the_lights_count_the_lives_and_change_colour_for_a_hurt_and_a_win():
    calm, hurt, won = Idle(), Idle(), Idle()
    hurt.hurt()
    won.win()
    lights = [game.wait(1).lights for game in (calm, hurt, won)]
    assert [it >> 24 for it in lights] == [3, 2, 5] and len({it & 0xFFFFFF for it in lights}) == 3


@pytest.mark.parametrize("upset", [Idle.hurt, Idle.win])
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_reduced_motion_leaves_out_the_shake_and_the_fireworks(upset, reduced_motion):
    game = Idle()
    game.reduced_motion = reduced_motion
    camera = Camera(game)
    calm = camera.picture().crop(STAGE)
    upset(game)
    game.wait(3)
    assert (camera.picture().crop(STAGE) == calm) == reduced_motion


def test_points_float_up_from_where_they_were_earned_and_go():
    game = Idle()
    camera = Camera(game)
    game.earn(25, 1080, 560)
    places = []
    for _ in range(3):
        places.append(camera.picture().crop((0, 12, 160, 100)).getbbox())
        game.wait(15)
    assert game.score == 25 and places == [(73, 48, 88, 55), (73, 43, 88, 50), None]


def test_a_very_long_run_keeps_its_start_and_its_last_move():
    game = Idle()
    for grade in [FAIR] * 159 + [PERFECT] * 50 + [BAD]:
        game.mark(grade)
    assert game.grades() == bytes([FAIR] * 159 + [BAD])


@given(st.lists(st.sampled_from([PERFECT, PERFECT, FAIR, BAD]), max_size=160), st.booleans())
def test_any_run_fits_thirty_marks_and_shows_its_faults_and_its_end(grades, won):
    game = Idle()
    for grade in grades:
        game.mark(grade)
    game.win() if won else game.lose()
    *marks, end = game.marks()
    moves = grades[:-1] if not won and grades[-1:] == [BAD] else grades
    assert len(marks) < 30 and end == (FLAG if won else BAD)
    assert (BAD in marks) == (BAD in moves) and set(marks) <= set(moves)
    assert marks == moves or len(moves) >= 30


def test_a_pool_reuses_its_first_free_thing_and_leaves_out_what_does_not_fit():
    pool = Pool(2)
    first, second, third = (pool.add(x, 0) for x in (1, 2, 3))
    assert pool.things == [first, second] and [first.x, second.x] == [1, 2] and not third.alive
    pool.step()
    first.alive = False
    assert pool.add(4, 5, 6, 7, 8) is first
    assert vars(first) == {"alive": True, "x": 4, "y": 5, "kind": 6, "dx": 7, "dy": 8, "age": 0}


@pytest.mark.parametrize(("life_steps", "end"), [(0, (10, -5, True)), (3, (6, -3, False))])
def test_things_move_until_their_life_is_over(life_steps, end):
    pool = Pool(1)
    thing = pool.add(0, 0, dx=2, dy=-1)
    for _ in range(5):
        pool.step(life_steps)
    assert (thing.x, thing.y, thing.alive) == end


def cells(x, y, width, height):
    return set(product(range(x, x + width), range(y, y + height)))


@given(st.tuples(PLACE, PLACE, SIZE, SIZE), st.tuples(PLACE, PLACE, SIZE, SIZE))
def test_boxes_overlap_when_they_share_a_pixel(one, other):
    assert boxes(*one, *other) == bool(cells(*one) & cells(*other))


@given(PLACE, PLACE, SIZE, st.tuples(PLACE, PLACE, SIZE, SIZE))
def test_a_circle_overlaps_a_box_when_it_holds_one_of_its_points(x, y, radius, box):
    left, top, width, height = box
    inside = any(abs(complex(a - x, b - y)) < radius for a, b in cells(left, top, width + 1, height + 1))
    assert circle_box(x, y, radius, *box) == inside


@pytest.mark.parametrize(
    ("other", "overlap"),
    [((3, 4, 3), False), ((3, 4, 4), True), ((-4, 4, 3), False), ((0, 0, 0), True), ((10**8, 0, 9), False)],
)
def test_circles_that_only_touch_do_not_overlap(other, overlap):
    assert circles(0, 0, 2, *other) == circles(*other, 0, 0, 2) == overlap
