from random import Random
from statistics import fmean

import pytest

from cups_reference import CUPS, design, hold, idle, own_game, press, random_design, tap, use
from repaint import assert_incremental_equals_full, paint
from tapdeck.build import Build
from tapdeck.canvas import Canvas, text_width
from tapdeck.game import DOWN, LEFT, RIGHT, UP
from tapdeck.games.cups import art, modes, pile, scene
from tapdeck.games.cups.cursor import MENU, RESTART, UNDO
from tapdeck.games.cups.kit import Kit
from tapdeck.games.cups.level import INK, PALETTE
from tapdeck.games.cups.rules import HIDDEN
from tapdeck.schedule import SECOND_LINE_UP_HOUR
from tapdeck.surface import MemorySurface
from tapdeck_emulator.picture import from_surface
from tapdeck_tools import players
from tapdeck_tools.levels import solver
from tapdeck_tools.levels.design import Cell, Design, Tray

HOURLY = modes.setup_for("h", SECOND_LINE_UP_HOUR)
FIRST_DAY = SECOND_LINE_UP_HOUR // 24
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
    return [
        cell for cell, look in enumerate(game.scene.looks[scene.CELLS :]) if look > 0 and look & scene.LIT
    ]


def campaign(number, charges=bytes(4)):
    return CUPS.create(1, (), modes.make_setup(modes.CAMPAIGN, False, number, charges))


def pour(game, place):
    while game.cursor.tool >= 0 or game.cursor.place != place:
        tap(game)
    hold(game)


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
    assert stops == [(0, -1), (2, -1), *((-1, tool) for tool in (0, 1, 2, 3, RESTART, MENU)), (0, -1)]


def test_the_cursor_shows_what_would_merge_and_its_total():
    game = own_game(design("R1 R2 G1 / B1 R3", "R6 B1", "G1"))
    assert lit(game) == [0, 1, 4]
    assert game.scene.looks[scene.INFO] == 6 << 5 | ord("R") & INK


@pytest.mark.parametrize(
    ("steps", "place", "moves"), [(1, 1, 0), (24, 1, 0), (25, 1, 0), (35, 1, 0), (36, 0, 1), (500, 0, 1)]
)
def test_a_hold_is_600_ms_and_plays_once_and_any_shorter_press_is_a_tap(steps, place, moves):
    game = own_game(design("R1 G1 R1", "R2", "G1"))
    press(game, steps)
    assert (game.cursor.place, game.moves) == (place, moves)


@pytest.mark.parametrize(
    ("steps", "place", "moves"), [(1, 1, 0), (24, 1, 0), (25, 0, 0), (35, 0, 0), (36, 0, 1), (500, 0, 1)]
)
def test_on_an_earlier_tape_a_tap_is_within_400_ms(steps, place, moves):
    record = design("R1 G1 R1", "R2", "G1").record()
    game = CUPS.create(1, (), b"\3\0\1\3\3\3\3" + record)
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
    assert game.report() == bytes([modes.CLEARED, 0, 0, 0, 1, 0])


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
    assert game.marks() == b"\1\0\3"


def test_a_loss_and_a_win_differ_in_their_last_mark_their_sounds_and_their_picture():
    ends = []
    for who in (None, players.Idle()):
        game, canvas = CUPS.create(5, (), HOURLY), Canvas(MemorySurface())
        steps = players.play(game, who or CUPS.bot(game))
        sounds = {game.sound for _ in steps if game.ending} - {""}
        paint(game, canvas)
        ends.append((game.marks()[-1], sounds, fmean(from_surface(canvas.surface).convert("L").tobytes())))
    (won_mark, won_sounds, won_light), (lost_mark, lost_sounds, lost_light) = ends
    assert (won_mark, lost_mark) == (3, 2)
    assert (won_sounds, lost_sounds) == ({"cleared", "pour", "seal"}, {"jammed"})
    assert won_light > 1.5 * lost_light


def test_a_run_too_long_for_the_share_grid_still_shows_its_ending():
    game = own_game(largest())
    while not game.ending:
        hold(game)
    assert game.moves > 30
    assert (len(game.marks()), game.marks()[-1]) == (30, 3 if game.won else 2)


@pytest.mark.parametrize(("undos", "stars"), [(0, 3), (1, 2), (3, 2), (4, 1)])
def test_par_earns_three_stars_and_three_moves_more_earn_two_and_an_undone_move_counts(undos, stars):
    game = campaign(2)
    solution = game.board.level.solution
    for _ in range(undos):
        pour(game, 0)
        use(game, UNDO)
    for place in solution:
        pour(game, place)
    assert game.report()[:2] == bytes([modes.CLEARED, stars])
    assert game.summary()[1:] == [("Moves", len(solution) + undos), ("Par", len(solution))]


def test_a_booster_costs_the_third_star_and_a_restart_gives_it_back():
    game = campaign(20, b"\0\1\0\0")
    use(game, 1)
    assert game.stars == 2
    use(game, RESTART)
    assert game.stars == 3
    use(game, MENU)
    assert game.report()[1] == 0


@pytest.mark.parametrize("number", [6, 40, 250, 500])
def test_undo_goes_back_through_every_position_and_its_score(number):
    game = campaign(number)
    trail = []
    for place in game.board.level.solution[:-1]:
        trail.append((solver.save(game.board), game.score))
        pour(game, place)
    while trail:
        use(game, UNDO)
        assert (solver.save(game.board), game.score) == trail.pop()
    assert not game.cursor.offered >> UNDO & 1


@pytest.mark.parametrize("booster", range(4))
def test_undo_keeps_what_a_booster_did_and_stops_there(booster):
    game = campaign(40, b"\1\1\1\1")
    pour(game, game.board.level.solution[0])
    use(game, booster)
    while game.pick >= 0:
        hold(game)
        tap(game, game.pick >= 0)
    assert game.setup.charges[booster] == 0
    boosted = solver.save(game.board), game.board.peg_count
    pour(game, 0)
    use(game, UNDO)
    assert (solver.save(game.board), game.board.peg_count) == boosted
    assert (game.cursor.offered >> UNDO & 1, game.setup.charges[booster]) == (0, 0)


def test_a_jam_in_the_campaign_points_at_undo_and_it_stays_there_for_the_next():
    game = campaign(12, b"\3\3\3\3")
    while game.board.count:
        hold(game)
    assert (game.ending, game.cursor.tool, hint(game)) == (0, UNDO, "Stuck! Hold to undo")
    hold(game)
    assert game.board.count
    assert (game.cursor.tool, game.setup.charges) == (UNDO, b"\3\3\3\3")


@pytest.mark.parametrize("setup", [HOURLY, modes.setup_for("d", FIRST_DAY), b"\2\0\x14"])
def test_a_contest_and_the_first_campaign_have_no_undo(setup):
    game = CUPS.create(1, (), setup)
    pour(game, game.board.level.solution[0])
    assert game.cursor.offered == 1 << RESTART | 1 << MENU


@pytest.mark.parametrize("number", [11, 73, 500])
def test_holding_without_moving_the_cursor_never_clears_a_level_that_has_undo(number):
    game = campaign(number, b"\3\3\3\3")
    for _ in range(40):
        hold(game)
    assert not game.ending
    assert game.moves > len(game.board.level.solution)


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "first"), [("d", FIRST_DAY), ("h", SECOND_LINE_UP_HOUR)])
def test_holding_without_moving_the_cursor_jams_every_daily_and_hourly_level(kind, first):
    for value in range(first, first + 60):
        build = Build("cups", kind, value, "nvda" if kind == "h" else "")
        mods = tuple(mod for mod in build.mods(CUPS.rules) if mod != "Toolbox")
        game = CUPS.create(build.seed(), mods, build.setup(CUPS.rules))
        while not game.ending:
            hold(game)
        assert game.ending == modes.JAMMED


@pytest.mark.parametrize(
    ("kind", "value", "setup"),
    [("h", 499607, 0), ("h", 499608, 8 | 16), ("d", 20816, 1), ("d", 20817, 9 | 16)],
)
def test_the_second_campaign_is_dealt_from_hour_499608(kind, value, setup):
    assert modes.setup_for(kind, value) == bytes([setup])
    game = CUPS.create(1, (), bytes([setup]))
    for second in (0, 8):
        level = CUPS.create(0, (), bytes([2 | second]) + game.setup.number.to_bytes(2, "big")).board.level
        same = (level.name, sorted(level.cups)) == (game.board.level.name, sorted(game.board.level.cups))
        assert same is (second == setup & 8)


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
    for day in range(FIRST_DAY, FIRST_DAY + 12):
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


def stack(colour, cups=3, look=0, size=(16, 17)):
    """A cell's picture, by default at the least size that the campaign has."""
    surface, ink = MemorySurface(*size), ord(colour) & INK
    kit = Kit(surface, bytes([ink]), 0)
    surface.fill(kit.table)
    pile.cell(kit, 0, 0, *size, ink | cups << 5 | look)
    return from_surface(surface)


def test_every_colour_has_a_mark_of_its_own():
    marks = list(zip(*(row.split() for row in art.MARKS.strip().splitlines()), strict=True))
    assert len(set(marks)) == len(marks) == len(PALETTE) + 1  # and one for a mystery


@pytest.mark.parametrize(("colour", "strongest"), [("R", 0), ("G", 1), ("B", 2), ("O", 0), ("P", 2)])
def test_a_letter_looks_like_its_name(colour, strongest):
    parts = [sum(band.tobytes()) for band in stack(colour).split()]
    assert parts.index(max(parts)) == strongest


def test_a_stack_of_more_cups_stands_taller():
    def top(cups):
        picture = stack("Y", cups, size=(21, 23)).convert("L")
        return min(y for y in range(23) if picture.getpixel((9, y)) > 128)

    tops = [top(cups) for cups in range(1, 7)]
    assert tops == sorted(set(tops), reverse=True)


@pytest.mark.parametrize("colour", PALETTE)
def test_without_colour_a_buried_stack_is_darker_and_the_cursor_is_plain(colour):
    plain, buried, pointed = (
        stack(colour, 3, it).convert("L").tobytes() for it in (0, scene.BURIED, scene.LIT)
    )
    assert fmean(buried) < 0.7 * fmean(plain)
    assert sum(new - old > 150 for old, new in zip(plain, pointed, strict=True)) > len(plain) // 5


@pytest.mark.parametrize("number", modes.LESSONS)
def test_a_lesson_is_on_show_and_fits_its_line(number):
    game = CUPS.create(1, (), modes.setup_for("l", number))
    assert hint(game) == modes.LESSONS[number]
    assert text_width(hint(game)) <= 131


@pytest.mark.parametrize(
    "setup",
    [b"\x20", b"\x1b", b"\x0b", b"\0\0", b"\2\0\0", b"\2\x09\0", b"\2\0\1\x63", b"\3\0\1\0\0\0\0junk"],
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
def test_incremental_frames_equal_full_repaints_through_a_win():
    assert_incremental_equals_full(CUPS, 1, (), modes.setup_for("l", 1))


@pytest.mark.slow
def test_incremental_frames_equal_full_repaints_through_jams_and_undos(monkeypatch):
    monkeypatch.setattr(players, "player", lambda kind, cartridge, game, seed: Fidget(game, seed))
    assert_incremental_equals_full(CUPS, 2, (), modes.setup_for("l", 300), steps=2000)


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
