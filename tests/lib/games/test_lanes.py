"""Lanes: its rules, and the search which shows that its traffic can always be survived."""

import itertools

import pytest

from repaint import assert_incremental_equals_full, paint
from tapdeck import schedule
from tapdeck.canvas import Canvas, rgb
from tapdeck.games import lanes
from tapdeck.surface import MemorySurface
from tapdeck_tools import games

TAP_STEPS = 12  # 200 ms
WARNING_STEPS = 24  # 400 ms
RACE = b"\x01"
TRAFFIC_MODS = ("turbo", "rush hour", "limos", "one way")
HANDS = [hand for size in range(5) for hand in itertools.combinations(TRAFFIC_MODS, size)]


def new(*mods, seed=1):
    return lanes.create(seed, mods, b"")


def lane(game):
    return game.route[game.turn] + 1


def tap(game):
    game.step(1)
    game.step(0)


def run_until(game, done):
    while not done():
        game.step(0)


def traffic(game, steps):
    """For each step: the lanes that would be hit, the row to pass next, and how long it has been in sight."""
    first_seen = {}
    road = []
    for step in range(steps):
        game.lives = 3
        game.step(0)
        for row in game.rows:
            if row.lanes and row.x_q4 >> 4 < 160:
                first_seen.setdefault(row.number, step)
        road.append((game.beside(), game.ahead.number, step - first_seen.get(game.ahead.number, step)))
    return road


def search(road, route, tap_steps=TAP_STEPS, warning_steps=WARNING_STEPS):
    """The number of the first row that traps a runner, or None.

    This asks for more than one lucky path. It starts afresh at every row, from each place in which
    the row before could have been passed, as if the runner had tapped at the last moment. It allows
    no tap until the row has been in sight for the warning time.
    """
    starts = [1]
    stretches = [list(steps) for _, steps in itertools.groupby(road, key=lambda step: step[1])]
    for stretch in stretches[:-1]:
        for start in starts:
            states = {(start, 1)}  # the turn, and the steps since the last tap
            for hit, _, seen in stretch:
                taps = {((turn + 1) % len(route), 0) for turn, since in states if since >= tap_steps}
                states = states | taps if seen >= warning_steps else states
                states = {
                    (turn, min(since + 1, tap_steps)) for turn, since in states if not hit >> route[turn] & 1
                }
            if not states:
                return stretch[0][1]
        starts = [turn for turn in range(len(route)) if not stretch[-1][0] >> route[turn] & 1]
    return None


def assert_survivable(seeds, steps):
    for seed in seeds:
        game = new(*HANDS[seed % len(HANDS)], seed=seed)
        road = traffic(game, steps)
        assert road[-1][1] > steps // 80 and game.gear == 10
        assert search(road, game.route) is None, seed


def test_every_row_can_be_survived_with_every_mix_of_traffic_mods():
    assert_survivable(range(16), 6000)


@pytest.mark.slow
def test_every_row_can_be_survived_on_many_seeds():
    assert_survivable(range(16, 112), 10800)


def test_the_search_finds_a_trap_for_a_slower_player():
    game = new()
    road = traffic(game, 10800)
    assert search(road, game.route, tap_steps=16)
    assert search(road, game.route, warning_steps=30)


def test_the_lanes_that_the_search_avoids_are_the_ones_that_hurt():
    game = new()
    crashes = 0
    for step in range(4000):
        game.lives = 2
        game.ahead.hit = False
        game.ahead.pickup = 0
        game.step(step % 17 == 0)
        assert (game.lives == 1) == bool(game.beside() >> game.route[game.turn] & 1)
        crashes += game.lives == 1
    assert crashes > 100


def test_traffic_is_the_same_whatever_the_player_does():
    tapper = new()
    seen = []
    for step in range(3000):
        tapper.lives = 3
        tapper.step(step % 23 == 0)
        seen.append(tapper.beside())
    assert (
        seen
        == [hit for hit, _, _ in traffic(new(), 3000)]
        != [hit for hit, _, _ in traffic(new(seed=2), 3000)]
    )


@pytest.mark.parametrize(
    ("mods", "order"), [((), [3, 2, 1, 2, 3, 2, 1]), (("one way",), [3, 1, 2, 3, 1, 2, 3])]
)
def test_taps_go_through_the_lanes_and_the_marker_shows_the_next(mods, order):
    game = new(*mods)
    canvas = Canvas(MemorySurface())
    for expected in order:
        paint(game, canvas)
        marker_row = canvas.surface.pixels.index(rgb(136, 255, 204)) // 160
        tap(game)
        assert lane(game) == expected == (marker_row - 50) // 26 + 1


def test_standing_still_ends_the_run_at_the_first_car():
    game = new()
    run_until(game, lambda: not game.lives)
    assert (game.sound, game.ahead.number, game.over) == ("crash", 1, False)
    for _ in range(60):
        game.step(0)
    assert game.over


@pytest.mark.parametrize(("dodge_at_px", "score", "close_calls"), [(100, 1, 0), (36, 6, 1)])
def test_a_late_dodge_earns_a_bonus(dodge_at_px, score, close_calls):
    game = new()
    game.ahead.pickup = 0
    run_until(game, lambda: game.ahead.x_q4 >> 4 < dodge_at_px)
    tap(game)
    run_until(game, lambda: game.ahead.number == 2)
    assert game.summary() == [("Score", score), ("Close calls", close_calls), ("Coins", 0)]


@pytest.mark.parametrize(
    ("mods", "pickup", "at_lane", "score", "hearts"),
    [((), 1, 1, 3, 1), ((), 1, 0, 0, 1), ((), 2, 1, 0, 2), (("gold rush",), 1, 1, 6, 1)],
)
def test_a_pickup_in_the_runners_lane_counts_once(mods, pickup, at_lane, score, hearts):
    game = new(*mods)
    game.ahead.pickup, game.ahead.pickup_lane = pickup, at_lane
    run_until(game, lambda: game.ahead.x_q4 >> 4 < 32)
    assert (game.score, game.lives) == (score, hearts)


def test_extra_hearts_take_three_crashes_to_end():
    game = new("extra hearts")
    crashes = 0
    while not game.over:
        game.sound = ""
        game.ahead.pickup = 0
        game.step(0)
        crashes += game.sound == "crash"
    assert crashes == 3


def test_speed_rises_to_over_double_and_turbo_starts_faster():
    game = new()
    first = game.speed_q4()
    traffic(game, 4300)
    assert game.speed_q4() > 2 * first and new("turbo").speed_q4() == 1.5 * first


def test_rush_hour_and_limos_fill_more_of_the_road():
    def filled(*mods):
        return sum(hit.bit_count() for seed in range(5) for hit, _, _ in traffic(new(*mods, seed=seed), 1500))

    assert filled("rush hour") > 1.15 * filled()
    game = new("limos")
    lengths = {traffic(game, 40) and game.ahead.length for _ in range(30)}
    assert lengths == {22, 42}


def test_at_night_a_far_car_shows_only_its_headlight():
    def lit(*mods):
        game = new(*mods)
        run_until(game, lambda: game.ahead.x_q4 >> 4 < 120)
        canvas = Canvas(MemorySurface())
        paint(game, canvas)
        row = canvas.surface.pixels[90 * 160 + 110 : 90 * 160 + 145]
        return len(row) - row.count(row[0])

    assert (lit(), lit("night")) == (22, 4)


def test_the_marker_is_crossed_out_while_a_car_is_in_the_next_lane():
    game = new()
    canvas = Canvas(MemorySurface())
    game.ahead.lanes = 0b100
    paint(game, canvas)
    assert rgb(136, 255, 204) in canvas.surface.pixels
    run_until(game, lambda: game.ahead.x_q4 >> 4 < 40)
    paint(game, canvas)
    assert rgb(136, 255, 204) not in canvas.surface.pixels


def test_only_builds_of_the_second_line_up_have_a_finish():
    first = schedule.SECOND_LINE_UP_HOUR
    assert [lanes.setup_for("h", hour) for hour in (first - 1, first)] == [b"", RACE]
    assert [lanes.setup_for("d", day) for day in (first // 24 - 1, first // 24)] == [b"", RACE]


@pytest.mark.parametrize(("setup", "won"), [(RACE, True), (b"", False)])
def test_a_race_is_won_at_the_hundredth_row(setup, won):
    game = lanes.create(1, (), setup)
    while game.ahead.number <= 100 and not game.ending:
        game.lives = 3
        game.step(0)
    assert game.won == won == (game.marks()[-1] == 3)


def test_each_quarter_of_the_road_has_its_own_sky():
    game = new()
    canvas = Canvas(MemorySurface())
    skies = set()
    for row in (1, 26, 51, 76):
        while game.ahead.number < row:
            game.lives = 3
            game.step(0)
        paint(game, canvas)
        skies.add(canvas.surface.pixels[13 * 160])
    assert len(skies) == 4


@pytest.mark.parametrize("player", ["bot", "idle"])
def test_painting_what_moved_equals_painting_everything(player):
    assert_incremental_equals_full(games.load("lanes"), 1, ("limos", "gold rush"), RACE, player, steps=400)
