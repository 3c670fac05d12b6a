import itertools
from pathlib import Path

import pytest

from deck import ink_of
from repaint import assert_incremental_equals_full, paint
from tapdeck.canvas import Canvas
from tapdeck.game import BUTTON, BUTTON_2, BUTTON_3, LEFT, RIGHT
from tapdeck.games import stackfall
from tapdeck.games.stackfall.bot import Bot
from tapdeck.games.stackfall.lane import HELD, OUT, WINS
from tapdeck.games.stackfall.rules import AIMING, DROPPING
from tapdeck.games.stackfall.shapes import Shape
from tapdeck.games.stackfall.tower import LIMIT, REST
from tapdeck.recorder import Recorder
from tapdeck.surface import MemorySurface
from tapdeck.tape import parse
from tapdeck_emulator.picture import from_surface
from tapdeck_tools import games
from tapdeck_tools.measure import vm
from vms import needs_wasm

GOLDEN = Path(__file__).parents[2] / "data/golden/stackfall.txt"
MIDDLE = 32 << 8  # player 1's aim


def new(seed=1, players=1, mods=()):
    return stackfall.create(seed, mods, bytes([players]))


def run(game, steps, keys=0):
    for _ in range(steps):
        game.step(keys)


def finish_cycle(game, keys=0):
    cycle = game.cycle
    while game.cycle == cycle and not game.over:
        game.step(keys)


def squares(players=1):
    """A game that deals only squares, so that a steady aim builds a column."""
    game = new(players=players)
    game._shapes = [Shape(1, 0)] * 10
    game.shape = game._shapes[0]
    for lane in game.lanes:
        lane.tower.shape[1] = game.shape
        lane.hover()
    return game


def picture(game):
    canvas = Canvas(MemorySurface())
    paint(game, canvas)
    return from_surface(canvas.surface)


def bots(game, count):
    team = [Bot(game, lane) for lane in range(count)]
    while not game.over:
        keys = sum(bot.step() for bot in team)
        game.step(keys)
        yield keys


def poses(lane):
    return list(zip(lane.tower.x, lane.tower.y, lane.tower.angle, strict=True))[: lane.tower.count + 1]


def test_every_lane_gets_the_same_seeded_shape_and_seven_cycles_bring_all_seven():
    def dealt(seed):
        game, shapes = new(seed, 0), []
        for _ in range(7):
            assert {lane.tower.shape[lane.tower.count] for lane in game.lanes} == {game.shape}
            shapes.append(game._shapes.index(game.shape))
            finish_cycle(game)
        return shapes

    assert dealt(1) == dealt(1) != dealt(2)
    assert sorted(shape if shape < 7 else shape - 5 for shape in dealt(3)) == list(range(7))


def test_all_pieces_are_released_together_after_five_seconds_and_the_next_waits_for_rest():
    game = new()
    heights = [lane.tower.y[1] for lane in game.lanes]
    run(game, 299)
    assert game.phase == AIMING and [lane.tower.y[1] for lane in game.lanes] == heights
    run(game, 12)
    assert game.phase == DROPPING
    assert len({lane.tower.y[1] for lane in game.lanes}) == 1 and game.lanes[0].tower.y[1] < heights[0]
    finish_cycle(game)
    assert all(lane.tower.state == REST for lane in game.lanes)


def test_a_piece_drifts_from_side_to_side_until_a_tap_and_again_after_another():
    game = new()
    lane, seen = game.lanes[0], set()
    for _ in range(200):
        game.step(0)
        seen.add(lane.aim_px())
    assert seen == set(range(-14, 15))
    at = lane.aim_px()
    run(game, 20, BUTTON)
    run(game, 20)
    assert (lane.aim_px(), lane.state) == (at, HELD)
    run(game, 8, BUTTON)
    assert lane.aim_px() != at


@pytest.mark.parametrize("player", range(3))
def test_an_aim_steers_its_own_lane_and_letting_go_returns_it_to_drifting(player):
    game, twin = new(players=7), new(players=7)
    run(game, 40, 12 << 8 + 6 * player)
    run(twin, 40)
    expected = [-10 if lane == player else twin.lanes[lane].aim_px() for lane in range(3)]
    assert [lane.aim_px() for lane in game.lanes] == expected
    run(game, 10)
    assert game.lanes[player].aim_px() != -10


def test_a_tap_holds_a_steered_piece_where_it_is():
    game = new()
    run(game, 40, 44 << 8)
    game.step(44 << 8 | BUTTON)
    run(game, 20, 10 << 8)
    run(game, 20)
    assert game.lanes[0].aim_px() == 6


def test_the_pad_steers_and_the_piece_stays_where_it_is_left():
    game = new()
    run(game, 100, LEFT)
    assert game.lanes[0].aim_px() == -14
    run(game, 16, RIGHT)
    run(game, 60)
    assert game.lanes[0].aim_px() == -8


def test_a_press_joins_an_open_lane_on_a_bare_floor():
    game = squares()
    finish_cycle(game, MIDDLE)
    assert game.lanes[2].placed == 1
    game.step(BUTTON_3)
    assert [lane.joined for lane in game.lanes] == [True, False, True]
    assert (game.lanes[2].score, game.lanes[2].tower.count, game.sound) == (0, 1, "join")


def test_joining_during_a_drop_inherits_nothing():
    game = squares()
    run(game, 310, MIDDLE)
    game.step(BUTTON_2)
    finish_cycle(game)
    lane = game.lanes[1]
    assert (lane.joined, lane.score, lane.tower.count) == (True, 0, 1)


def test_nobody_can_join_an_hourly_build_of_the_first_line_up():
    game = stackfall.create(1, (), stackfall.setup_for("h", 499607))
    game.step(BUTTON_2 | BUTTON_3)
    assert [lane.joined for lane in game.lanes] == [True, False, False]
    assert ink_of(picture(game), "auto")


def test_lanes_never_touch_each_other():
    def red_towers(others):
        game, towers = new(5, 7), []
        while game.lanes[0].state != OUT:
            finish_cycle(game, others)
            towers.append(poses(game.lanes[0])[: len(towers) + 2])
        return towers

    assert red_towers(0) == red_towers(4 << 14 | 60 << 20)


def test_a_column_scores_by_height_keeps_its_top_in_view_and_tops_out():
    game = squares()
    lane, gains = game.lanes[0], []
    for _ in range(LIMIT):
        before = lane.score
        finish_cycle(game, MIDDLE)
        gains.append(lane.score - before)
        assert 10 < lane.top_px - lane.camera_px < 60
    assert gains[:-1] == [10 + 6 + 12 * below for below in range(LIMIT - 1)]  # ten, and its centre's pixels
    assert LIMIT >= 16 and game.over and lane.state == WINS
    assert game.summary() == [("Score", sum(gains)), ("Pieces", LIMIT)]
    assert game.marks() == bytes(LIMIT) + b"\3"
    assert ink_of(picture(game), "TOP OUT!") and ink_of(picture(game), "wins")


def test_a_lane_is_out_just_when_a_piece_drops_below_the_floor_and_the_game_ends_with_the_last_player():
    game = new(4, 3)
    for _ in bots(game, 1):
        for lane in game.lanes[:2]:
            lowest = min(y for _, y, _ in poses(lane))
            assert (lane.state == OUT) == (lowest < -6144)
    assert game.lanes[1].state == OUT and game.lanes[0].placed > game.lanes[1].placed + 1
    assert game.score == game.lanes[0].score


def test_a_piece_that_tumbles_but_stays_on_the_floor_counts():
    game = squares()
    finish_cycle(game, 32 - 2 * 12 << 8)
    finish_cycle(game, 32 - 2 * 4 << 8)  # its centre is past the first one's edge
    assert (game.lanes[0].state != OUT, game.lanes[0].placed, game.marks()) == (True, 2, b"\x00\x01")


def test_open_lanes_play_on_and_score_nothing_for_the_player():
    game = new(players=0)
    while not game.over:
        assert all(lane.state != OUT for lane in game.lanes)
        finish_cycle(game)
    assert game.score == 0 and game.cycle == LIMIT
    assert all(lane.sweeps > 1 for lane in game.lanes)


def test_the_screen_names_each_lane_with_its_count_and_state_on_black():
    game = squares(3)
    finish_cycle(game, MIDDLE)
    game.step(BUTTON)
    run(game, 70)
    shown = picture(game)
    assert max(shown.getcolors())[1] == (0, 0, 0)
    assert ink_of(shown.crop((0, 0, 10, 10)), "4")
    for lane, words in enumerate((("RED", "held"), ("GREEN", "drift"), ("BLUE", "open"))):
        caption = shown.crop((53 * lane, 110, 53 * lane + 53, 128))
        assert all(ink_of(caption, word) for word in (*words, "1", "16"))
        colour = caption.getpixel((1, 0))
        assert colour[lane] > 220 and sorted(colour)[1] < 128


def test_the_countdown_never_covers_a_piece():
    game, canvas = new(2, 1, ("on end",)), Canvas(MemorySurface())
    for _ in itertools.islice(bots(game, 1), 3000):
        paint(game, canvas)
        assert not any(canvas.surface.pixels[9 * 160 : 11 * 160][x] for x in range(161, 213))


@pytest.mark.parametrize("mod", stackfall.MODS)
def test_each_mod_changes_how_a_game_goes(mod):
    def story(mods):
        game = new(7, 7, mods)
        for _ in range(4):
            finish_cycle(game)
        return game.steps, [poses(lane) for lane in game.lanes]

    assert story((mod,)) != story(())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "players", "player", "mods"),
    [(3, 1, "bot", ()), (8, 7, "bot", ("on end", "rush")), (5, 1, "monkey", ("ice", "narrow"))],
)
def test_incremental_frames_equal_full_repaints(seed, players, player, mods):
    assert_incremental_equals_full(games.load("stackfall"), seed, mods, bytes([players]), player, 9000)


def test_twenty_pieces_steered_with_a_restless_stick_fit_the_tape():
    game, recorder = squares(), Recorder(stackfall.TAPE_BYTES)
    while not game.over:
        # Out to one side and back, then the other, in the console's smallest moves.
        swing = 4 + 4 * abs((game.timer // 6 + 7) % 28 - 14)
        if game.phase != AIMING or not 45 < game.timer < 220:
            swing = 32
        keys = swing << 8 | (LEFT if swing < 16 else RIGHT if swing > 48 else 0)
        recorder.add(keys)
        game.step(keys)
    assert game.lanes[0].placed == LIMIT and recorder.inputs()


@pytest.mark.slow
@needs_wasm
@pytest.mark.parametrize(("seed", "mods"), [(1, ()), (2, ("hard drop", "on end")), (3, ("ice", "moon"))])
def test_three_players_get_the_same_towers_on_the_31_bit_vm_with_the_heap_locked(seed, mods):
    game = new(seed, 7, mods)
    inputs = bytes(bots(game, 3))
    script = f"""
import micropython
from tapdeck.games import stackfall
def play(game, inputs):
    micropython.heap_lock()
    for keys in inputs:
        game.step(keys)
    micropython.heap_unlock()
game = stackfall.create({seed}, {mods!r}, b"\\x07")
play(game, {inputs!r})
print([(it.score, list(it.tower.x), list(it.tower.y), list(it.tower.angle)) for it in game.lanes])
"""
    here = [
        (lane.score, list(lane.tower.x), list(lane.tower.y), list(lane.tower.angle)) for lane in game.lanes
    ]
    assert vm.Wasm.find().run(script)[0].output.strip() == str(here)


@pytest.mark.parametrize(
    "name, retuned",
    [
        ("rules.WORK", 354),
        ("rules.WORK", 356),
        ("rules._CAPTION_COST", 1),
        ("rules._ALLOWANCE", 3),
        ("lane._CLOSE", 4500),
    ],
)
def test_the_ration_of_work_is_a_rule_that_decides_a_tapes_score(monkeypatch, name, retuned):
    tape = parse(GOLDEN.read_text("utf-8").split()[0])

    def replayed():
        game = stackfall.create(tape.build.seed(), tape.mod_names(stackfall), tape.setup)
        for keys, count in tape.runs():
            run(game, count, keys)
        return game.score

    assert replayed() == tape.score
    monkeypatch.setattr(f"tapdeck.games.stackfall.{name}", retuned)
    assert replayed() != tape.score
