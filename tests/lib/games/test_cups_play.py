from random import Random

import pytest

from cups_reference import CUPS, design, hold, idle, own_game, press, random_design, tap, use
from repaint import assert_incremental_equals_full, paint
from tapdeck.build import Build
from tapdeck.canvas import Canvas, text_width
from tapdeck.game import DOWN, LEFT, RIGHT, UP
from tapdeck.games.cups import art, modes, scene
from tapdeck.games.cups.cursor import MENU, RESTART
from tapdeck.games.cups.level import INK, PALETTE
from tapdeck.games.cups.rules import HIDDEN
from tapdeck.surface import MemorySurface
from tapdeck_tools import players
from tapdeck_tools.levels.design import Cell, Design, Tray

HOURLY = modes.setup_for("h", 0)
TRAP = ("G1 B1 r1", "R1 G1 B1")  # with one peg, pouring G first jams it


def finish(game, who=None):
    sounds = {game.sound for _ in players.play(game, who or CUPS.bot(game), 20_000)}
    assert game.over
    return sounds


def hint(game):
    idle(game, 12)
    return game.scene.words[game.scene.looks[scene.HINT] >> 6]


def lit(game):
    idle(game, 12)
    return {cell: look >> 12 for cell, look in enumerate(game.scene.looks[scene.CELLS :]) if look >= 1 << 12}


def largest():
    """49 stacks, each a group of its own, beside the most that the rest of the screen takes."""
    rows = [[Cell("RGB"[(x + 2 * (y & 1)) % 3], 1 + (x + y) % 9) for x in range(7)] for y in range(7)]
    level = Design(rows, [[], []], pegs=6, peg_cups=20)
    for colour, (cups, _) in level.balance().items():
        for at in range(0, cups, 25):
            level.queues[at // 25 % 2].append(
                Tray(colour, min(25, cups - at), 10 * (colour == "B" and at > 50))
            )
    return level


def test_taps_go_through_the_legal_groups_then_the_boosters_restart_and_menu():
    game = own_game(design("R1 R1 G1 / B1 R1", "R3 B1", "G1", pegs=0))
    stops = []
    for _ in range(9):
        stops.append((game.cursor.cell, game.cursor.tool))
        tap(game)
    assert stops == [(0, -1), (2, -1), *((-1, tool) for tool in range(6)), (0, -1)]


def test_the_cursor_shows_what_would_merge_and_its_total():
    game = own_game(design("R1 R2 G1 / B1 R3", "R6 B1", "G1"))
    assert lit(game) == {0: 2, 1: 1, 4: 1}
    assert game.scene.looks[scene.INFO] == 6


@pytest.mark.parametrize(
    ("steps", "place", "moves"), [(1, 1, 0), (24, 1, 0), (25, 0, 0), (35, 0, 0), (36, 0, 1), (500, 0, 1)]
)
def test_a_tap_is_within_400_ms_and_a_hold_is_600_ms_and_plays_once(steps, place, moves):
    game = own_game(design("R1 G1 R1", "R2", "G1"))
    press(game, steps)
    assert (game.cursor.place, game.moves) == (place, moves)


def test_a_hold_leaves_the_rest_in_the_groups_first_cell():
    game = own_game(design("G1 R2 R2", "R1 G1 R3", pegs=0))
    hold(game)
    assert game.board.cups == [1, 3, 0]


@pytest.mark.parametrize("place", range(0, 49, 3))
def test_no_group_is_more_than_twelve_taps_away_even_in_the_largest_pile(place):
    game = own_game(largest())
    assert game.board.count == 49
    taps = 0
    while not game.moves:
        if game.cursor.covers(place):
            hold(game)
        else:
            tap(game)
            taps += 1
    assert taps <= 12
    assert game.board.cups[place] == 0


def test_auto_scan_wins_with_taps_alone():
    game = CUPS.create(1, (), modes.make_setup(modes.CAMPAIGN, True, 300))
    keys = "".join(map(str, players.play(game, CUPS.bot(game))))
    assert game.ending == modes.CLEARED
    assert "11" not in keys


def test_the_stick_reaches_any_stack_and_the_tools():
    game = own_game(design("R1 R2 G1 / B1 r1 R3", "R1 G1 R6 B1", pegs=1, peg_cups=1))
    path = []
    for direction in (RIGHT, RIGHT, DOWN, LEFT, UP, UP, RIGHT, DOWN, RIGHT):
        press(game, 2, direction)
        path.append(game.cursor.cell if game.cursor.tool < 0 else f"tool {game.cursor.tool}")
    assert path == [1, 2, 5, 3, 0, "tool 0", "tool 1", 0, 1]
    hold(game)
    assert game.board.cups[:2] == [0, 1]


def test_a_jam_with_no_booster_loses():
    game = own_game(design(*TRAP, pegs=1), bytes(4))
    hold(game)
    idle(game, 100)
    assert (game.ending, game.over, game.summary()[1]) == (modes.JAMMED, True, ("Cups left", 3))


def test_only_usable_boosters_are_offered_before_a_loss_and_one_can_save_it():
    game = own_game(design(*TRAP, pegs=1), b"\0\1\1\0")
    hold(game)
    assert (game.ending, game.cursor.tool, hint(game)) == (0, 1, "Stuck! Try a booster")
    assert game.cursor.offered == 1 << 1 | 1 << RESTART | 1 << MENU
    for _ in range(3):
        hold(game)
    assert game.report() == bytes([modes.CLEARED, 0, 0, 1, 0])


def test_a_refusal_costs_nothing():
    game = own_game(design("R2", "R1 R1"))
    for tool in (0, 2, 3):
        use(game, tool)
        assert (game.sound, hint(game)) == ("refuse", "No use now")
    assert game.setup.charges == b"\3\3\3\3"


def test_a_level_limits_shuffles_and_extra_pegs():
    game = own_game(design(*TRAP, shuffles=2, extra_pegs=0))
    use(game, 0)
    use(game, 0)
    assert game.cursor.offered & 3 == 0
    assert game.setup.charges == b"\1\3\3\3"


def test_pull_forward_picks_a_tray_refuses_a_locked_one_and_can_be_left():
    game = own_game(design("R1 G1 B1", "R1 G1@2 B1"))
    use(game, 3)
    hold(game)
    assert (game.pick, game.sound, game.setup.charges[3]) == (0, "refuse", 3)
    tap(game, 2)
    assert hint(game) == "Back"
    hold(game)
    assert (game.pick, game.setup.charges[3]) == (-1, 3)
    hold(game)
    tap(game)
    hold(game)
    assert (game.board.trays[0] & INK, game.setup.charges[3]) == (ord("B") & INK, 2)


def test_restart_brings_the_level_back_but_not_the_charges_and_menu_leaves():
    game = own_game(design(*TRAP))
    use(game, 1)
    tap(game)
    hold(game)
    use(game, RESTART)
    assert (game.board.cups, game.board.peg_count, game.board.flags[2] & HIDDEN) == ([1, 1, 1], 3, HIDDEN)
    assert (game.score, game.moves, game.setup.charges[1]) == (0, 0, 2)
    use(game, MENU)
    assert (game.over, game.report()[0]) == (True, modes.LEFT)


def test_the_score_and_marks_of_a_win():
    game = own_game(design("G2 R3", "R3 G2"))
    hold(game)
    hold(game)
    assert game.score == 5 * 10 + 2 * 25 + 2000 - 2 * 20 - 2 * 5
    assert game.marks() == b"\1\0"


@pytest.mark.parametrize(("mods", "seconds"), [((), 15), (("Rush",), 8), (("Slow clock",), 30)])
def test_the_hourly_move_timer_runs_whatever_is_tapped(mods, seconds):
    game = CUPS.create(5, mods, HOURLY)
    tap(game, 5)
    idle(game, 60 * seconds - 21)
    assert not game.ending
    idle(game)
    assert game.ending == modes.TIME_UP


def test_walking_away_from_the_campaign_ends_the_run():
    game = CUPS.create(1, (), modes.setup_for("l", 1))
    assert 3 * 3600 < sum(1 for _ in players.play(game, players.Idle())) < 4 * 3600


def test_every_mod_can_be_felt():
    def feel(mods):
        game = CUPS.create(9, mods, HOURLY)
        start = list(game.scene.looks)
        finish(game)
        return start, game.score

    assert [mod for mod in CUPS.rules.MODS if feel((mod,)) == feel(())] == []


def test_daily_levels_are_shipped_ones_recoloured_and_mirrored_and_all_can_be_won():
    forms = set()
    for day in range(20_800, 20_812):
        build = Build("cups", "d", day)
        game = CUPS.create(build.seed(), (), build.setup(CUPS.rules))
        level = game.board.level
        shipped = CUPS.create(0, (), modes.setup_for("l", game.setup.number)).board.level
        assert (level.lengths, sorted(level.cups)) == (shipped.lengths, sorted(shipped.cups))
        forms.add((level.cups == shipped.cups, level.trays == shipped.trays))
        finish(game)
        assert game.ending == modes.CLEARED
    assert forms == {(True, False), (False, False)}


def test_every_sound_is_heard():
    won = CUPS.create(1, (), modes.setup_for("l", 300))
    heard = finish(won)
    game = own_game(design(*TRAP, pegs=1), b"\0\0\1\0")
    use(game, 2)
    heard.add(game.sound)
    tap(game, 3)
    hold(game)
    heard.add(game.sound)
    game = own_game(design(*TRAP))
    use(game, 1)
    assert heard - {""} | {game.sound} == set(CUPS.rules.SOUNDS)


def test_every_colour_has_a_mark_of_its_own():
    assert len({art.entry(ord(colour) & INK)[3:] for colour in PALETTE}) == len(PALETTE)


@pytest.mark.parametrize(
    ("colour", "order"), [("R", "rgb"), ("G", "gbr"), ("B", "bgr"), ("O", "rgb"), ("P", "brg")]
)
def test_a_letter_looks_like_its_name(colour, order):
    parts = dict(zip("rgb", art.entry(ord(colour) & INK), strict=False))
    assert max(parts, key=parts.get) == order[0]


@pytest.mark.parametrize("number", modes.LESSONS)
def test_a_lesson_is_on_show_and_fits_its_line(number):
    game = CUPS.create(1, (), modes.setup_for("l", number))
    assert hint(game) == modes.LESSONS[number]
    assert text_width(hint(game)) <= 133


@pytest.mark.parametrize(
    "setup", [b"\x09", b"\0\0", b"\2\0\0", b"\2\x09\0", b"\2\0\1\x63", b"\3\0\1\0\0\0\0junk"]
)
def test_a_bad_setup_is_refused(setup):
    with pytest.raises(ValueError, match="level|setup"):
        CUPS.create(1, (), setup)


class StrictSurface(MemorySurface):
    """The game draws past the canvas, so it must keep inside the screen itself, as a board demands."""

    def rect(self, x1, y1, x2, y2, colour):
        assert 0 <= x1 < x2 <= 160 and 0 <= y1 < y2 <= 128

    def image(self, width, height, pixels):
        assert len(pixels) == width * height
        return width, height

    def blit(self, image, x, y, x1, y1, x2, y2):
        assert 0 <= x1 < x2 <= image[0] and 0 <= y1 < y2 <= image[1]
        assert 0 <= x <= 160 - (x2 - x1) and 0 <= y <= 128 - (y2 - y1)


class Fidget:
    """Taps, holds and steers at random, but never leaves."""

    def __init__(self, game, seed):
        self.game, self.dice, self.plan = game, Random(seed), []

    def step(self):
        if not self.plan:
            holding = self.game.cursor.tool != MENU and self.dice.random() < 0.45
            self.plan = [0, 0] + (
                [1] * 36 if holding else [self.dice.choice((1, 1, 1, UP, DOWN, LEFT, RIGHT))]
            )
        return self.plan.pop()


def odd_levels():
    dice = Random(4)
    yield largest()
    yield design("T99 t99 / K120", "T99 T99 K60 K60", pegs=1, peg_cups=99, extra_pegs=9)
    yield design("R1 / G1 / B1 / Y1 / M1 / N1 / L1", "", "L1 N1 M1 Y1 B1 G1 R1", pegs=0, extra_pegs=0)
    yield from (random_design(dice, colours=PALETTE) for _ in range(4))


@pytest.mark.parametrize("level", list(odd_levels()))
def test_drawing_stays_on_the_screen(level):
    game, canvas = own_game(level), Canvas(StrictSurface())
    for _ in players.play(game, Fidget(game, 1), 2500):
        paint(game, canvas)
    assert game.moves or game.ending or game.setup.charges != b"\3\3\3\3"


def test_incremental_frames_equal_full_repaints():
    assert_incremental_equals_full(CUPS, 1, (), modes.setup_for("l", 10), steps=500)


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 3, 5, 7, *range(15, 500, 44)])
def test_incremental_frames_equal_full_repaints_for_every_size_of_pile(number):
    assert_incremental_equals_full(CUPS, number, (), modes.setup_for("l", number), steps=400)


@pytest.mark.slow
@pytest.mark.parametrize("mods", [("Fog", "Toolbox"), ("No counts", "Deep end")])
@pytest.mark.parametrize("player", ["bot", "monkey"])
def test_incremental_frames_equal_full_repaints_in_hourly_runs(mods, player):
    assert_incremental_equals_full(CUPS, 3, mods, HOURLY, player, 3000)


@pytest.mark.slow
@pytest.mark.parametrize("level", list(odd_levels()))
def test_incremental_frames_equal_full_repaints_with_boosters_on_odd_levels(level, monkeypatch):
    monkeypatch.setattr(players, "player", lambda kind, cartridge, game, seed: Fidget(game, seed))
    setup = modes.make_setup(modes.OWN, False, 1, b"\x09" * 4, level.record())
    assert_incremental_equals_full(CUPS, 2, (), setup, steps=2000)
