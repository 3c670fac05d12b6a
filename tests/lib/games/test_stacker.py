"""Stacker's rules. Blocks are put in place by hand where a test needs an exact offset."""

import statistics

import pytest

from tapdeck.build import DATE, Build
from tapdeck.calendar import parse_day, weekday
from tapdeck.games import stacker
from tapdeck.games.stacker.bot import Bot
from tapdeck.games.stacker.rules import AIMING, ENDING
from tapdeck.layout import text_width, wrap
from tapdeck.recorder import Recorder
from tapdeck.share import heading, share_text
from tapdeck.tape import Tape
from tapdeck_tools import players

ICE, JELLY, JAM = b"\x01\x00", b"\x02\x00", b"\x00\x01"
START = 56


def new(setup=b"", mods=(), seed=1):
    return stacker.create(seed, mods, setup)


def wait(game, steps):
    """Press nothing, and return the sounds with the steps on which they came."""
    heard = []
    for step in range(1, steps + 1):
        game.sound = ""
        game.step(0)
        if game.sound:
            heard.append((step, game.sound))
    return heard


def next_block(game):
    game.step(0)
    while game.phase != AIMING or not game.slider.entered:
        game.step(0)


def drop(game, *offsets):
    """Drop a block that many pixels to the right of the one below."""
    for offset in offsets:
        next_block(game)
        game.slider.centre_q8 = (2 * (game.left + offset) + game.width) * 128
        game.step(1)
    return game


def path(game, steps):
    lefts = []
    for _ in range(steps):
        game.step(0)
        lefts.append(game.block_left())
    return lefts


def test_the_block_slides_to_both_sides_of_the_tower():
    game = new()
    next_block(game)
    lefts = path(game, 300)
    assert min(lefts) < game.left - START and max(lefts) > game.left + START
    assert all(abs(a - b) <= 2 for a, b in zip(lefts, lefts[1:], strict=False))


@pytest.mark.parametrize(("offset", "left", "cut_left"), [(10, 62, 108), (-10, 52, 42)])
def test_the_overlap_is_the_new_top_and_the_overhang_is_cut(offset, left, cut_left):
    game = drop(new(), offset)
    assert (game.score, game.left, game.width) == (1, left, START - 10)
    assert (game.cut_left, game.cut_px, game.sound) == (cut_left, 10, "chop")


@pytest.mark.parametrize("side", [1, -1])
def test_one_pixel_of_overlap_lands_and_none_ends_the_run_with_a_thud(side):
    assert drop(new(), side * (START - 1)).width == 1
    game = drop(new(), 0, side * START)
    assert (game.score, game.sound, game.over) == (1, "thud", False)
    wait(game, 60)
    assert game.over and game.score == 1


@pytest.mark.parametrize("offset", range(-4, 5))
def test_within_three_pixels_is_perfect_and_snaps(offset):
    game = drop(new(), offset)
    perfect = abs(offset) <= 3
    assert (game.perfects, game.streak) == (perfect, perfect)
    assert ((game.left, game.width) == (52, START)) == perfect


def test_every_third_perfect_in_a_row_widens_by_a_tenth():
    game = drop(new(), 16)
    assert [drop(game, 0).width for _ in range(7)] == [40, 40, 44, 44, 44, 48, 48]


def test_a_slice_starts_the_count_to_three_again():
    assert drop(new(), 12, 0, 0, 4, 0, 0).width == 40


def test_widening_is_at_least_a_pixel_and_stops_at_the_starting_width():
    assert drop(new(), START - 5, 0, 0, 0).width == 6
    assert drop(new(), 4, 0, 0, 0).width == START
    assert drop(new(), 0, 0, 0).width == START


def test_a_tower_that_is_walked_sideways_stays_within_reach():
    game = new(mods=("regrow",))
    for _ in range(40):
        drop(game, 4, 0, 0)
        assert game.left + game.width <= 140


def test_a_block_left_alone_drops_after_ten_seconds_and_three_warnings():
    heard = wait(new(), 601)
    assert heard[:3] == [(421, "count"), (481, "count"), (541, "count")]
    assert heard[3][0] == 601 and heard[3][1] in ("chop", "thud", "plink")


def test_holding_the_button_drops_one_block():
    game = drop(new(), 0)
    for _ in range(300):
        game.step(1)
    assert game.drops == 1


def test_a_double_tap_does_not_throw_away_the_next_block():
    game = drop(new(), 0)
    for keys in [0, 1] * 9:
        game.step(keys)
    assert game.drops == 1


def blocks(game, offsets):
    seen = []
    for offset in offsets:
        next_block(game)
        seen.append((game.slider.speed_q8, game.slider.heading))
        wait(game, abs(offset) * 9)
        drop(game, offset)
    return seen


def test_the_seed_alone_decides_each_blocks_speed_and_side():
    neat = blocks(new(), [0] * 20)
    assert blocks(new(), [4, -5, 0, 0] * 5) == neat
    assert blocks(new(seed=2), [0] * 20) != neat
    assert {heading for _, heading in neat} == {1, -1}


def test_speed_rises_gently_and_a_perfect_stays_possible():
    towers = [blocks(new(mods=("turbo",), seed=seed), [0] * 60) for seed in range(20)]
    means = [statistics.mean(tower[level][0] for tower in towers) for level in range(0, 40, 5)]
    assert all(1 < later / sooner < 1.4 for sooner, later in zip(means, means[1:], strict=False))
    assert max(speed for tower in towers for speed, _ in tower) <= 7 * 256  # the window is 7 px wide


def test_the_camera_follows_in_small_steps_and_comes_to_rest():
    game = drop(new(), *[0] * 8)
    wait(game, 60)
    rows = [drop(game, 0).camera_px]
    for _ in range(40):
        game.step(0)
        rows.append(game.camera_px)
    assert rows[-1] - rows[0] == 10
    assert {b - a for a, b in zip(rows, rows[1:], strict=False)} <= {0, 1, 2}


def test_marks_are_red_from_over_a_quarter_and_for_the_miss():
    game = drop(new(), 0, 14, 11, 0, 0, 31)  # 14 is a quarter of 56; 11 is over a quarter of 42
    assert game.marks() == bytes([0, 1, 2, 0, 0, 2])
    assert game.summary() == [("Height", 5), ("Perfect", 3), ("Best streak", 2)]
    first_line = heading(stacker, stacker.TITLE, Build("stacker", DATE, parse_day("2026-10-24")))
    assert share_text(first_line, game.summary(), game.marks()) == (
        "Daily Seed Stacker 2026-10-24\nHeight 5 · Perfect 3\n🟩🟨🟥🟩🟩🟥"
    )


def test_the_plink_rises_and_the_lights_fill_with_the_streak():
    game = new()
    heard = [(drop(game, 0).sound, game.pitch, game.lights >> 24) for _ in range(6)]
    assert heard == [("plink", pitch, min(n + 1, 5)) for n, pitch in enumerate([0, 2, 4, 5, 7, 9])]
    assert drop(game, *[0] * 20).pitch == 24
    assert drop(game, 5).lights == 0


def test_a_very_tall_tower_keeps_its_count_and_a_trace_that_fits():
    game = drop(new(), 6, *[0] * 299)
    assert game.score == 300
    assert len(game.trace()) == 128 and game.trace()[:4] == bytes([1, 44, 58, 50])


def test_a_press_skips_the_look_at_the_finished_tower_but_not_the_fall():
    patient, hasty = (drop(new(), 0, 0, 0, START) for _ in range(2))
    steps = 0
    while not hasty.over:
        hasty.step(steps & 1)
        patient.step(0)
        steps += 1
    assert 45 <= steps <= 50 and not patient.over


def test_ice_slides_on_and_is_judged_where_it_stops():
    game = drop(new(ICE), 0)
    assert (game.score, game.sound) == (0, "skid")
    slide = path(game, 11)[-1] - 52
    game.step(0)
    assert slide * game.slider.heading > 3
    assert (game.score, game.perfects, game.width) == (1, 0, START - abs(slide))
    early = drop(new(ICE), -slide)
    wait(early, 12)
    assert early.perfects == 1


def test_jelly_wobbles_after_a_landing_then_settles():
    game = drop(new(JELLY), 0)
    sways = [game.sway_px(age) for age in range(200)]
    assert min(sways) <= -5 and max(sways) >= 5 and set(sways[150:]) == {0}


@pytest.mark.parametrize(("follow", "perfects"), [(True, 2), (False, 1)])
def test_jelly_is_judged_against_where_the_top_has_swayed_to(follow, perfects):
    game = drop(new(JELLY), 0)
    next_block(game)
    while abs(sway := game.sway_px(game.age + 1)) < 4:
        game.step(0)
    assert drop(game, sway if follow else 0).perfects == perfects


def test_themes_change_on_mondays_and_all_come_round():
    days = range(parse_day("2026-10-19"), parse_day("2026-10-19") + 28)
    setups = {day: stacker.setup_for("d", day) for day in days}
    assert set(setups.values()) == {b"", ICE, JELLY}
    assert all((setups[day] != setups[day - 1]) == (weekday(day) == 0) for day in days[1:])
    assert stacker.setup_for("h", 7) == stacker.setup_for("s", 7) == b""


@pytest.mark.parametrize("misses", [0, 1, 4])
def test_a_jam_lasts_a_minute_less_three_seconds_a_miss(misses):
    game = new(JAM)
    steps = 0
    while game.phase != ENDING:
        press = game.phase == AIMING and game.slider.entered
        if press:
            game.slider.centre_q8 = (80 + (START if game.drops < misses else 0)) * 256
        game.step(int(press))
        steps += 1
    assert steps == 3600 - 180 * misses
    assert game.score == game.drops - misses > 30


def test_the_card_names_the_theme_and_mode_and_fits():
    cards = {(theme, jam): stacker.card(0, (), bytes([theme, jam])) for theme in range(3) for jam in range(2)}
    for (theme, jam), (title, pitch, _) in cards.items():
        assert ("", "Ice", "Jelly")[theme] in title + pitch
        assert ("Jam" in title) == jam
        assert text_width(title) <= 148 and len(wrap(pitch)) <= 2
    assert len(set(cards.values())) == 6


@pytest.mark.parametrize("setup", [b"\x00", b"\x03\x00", b"\x00\x02", b"\x00\x00\x00"])
def test_an_unknown_setup_is_refused(setup):
    with pytest.raises(ValueError, match="a Stacker setup is"):
        new(setup)


def test_ice_and_jelly_mods_are_the_themes():
    assert [new(mods=(mod,)).theme for mod in ("ice", "jelly")] == [new(ICE).theme, new(JELLY).theme]


def test_narrow_starts_narrow_and_never_grows_past_that():
    assert drop(new(mods=("narrow",)), 0, 0, 0).width == 36


def test_turbo_is_a_quarter_faster_or_more():
    assert blocks(new(mods=("turbo",)), [0])[0][0] >= 1.25 * blocks(new(), [0])[0][0]


@pytest.mark.parametrize("mod", ["swing", "gusts"])
def test_swing_and_gusts_vary_the_pace_twofold(mod):
    game = new(mods=(mod,))
    next_block(game)
    paces = [wait(game, 1) or game.slider.pace_q8 for _ in range(200)]
    assert max(paces) > 2 * min(paces) > 0


def test_regrow_widens_on_every_perfect():
    assert drop(new(mods=("regrow",)), 16, 0).width == 44


def test_a_spare_block_forgives_one_miss():
    game = drop(new(mods=("spare block",)), START, 0)
    assert (game.score, game.marks()) == (1, b"\x02\x00")
    assert drop(game, START).phase == ENDING


@pytest.mark.parametrize(
    ("setup", "mods"), [(b"", ()), (ICE, ()), (JELLY, ()), (ICE, ("swing",)), (b"", ("gusts",))]
)
def test_a_bot_with_no_noise_drops_only_perfects(setup, mods):
    game = new(setup, mods)
    for _ in players.play(game, Bot(game, noise_ms=0), 1500):
        pass
    assert game.perfects == game.drops > 12


def test_the_bots_error_has_the_stated_deviation():
    bot = Bot(new(), noise_ms=40)
    errors_ms = [bot.error_q8() / 256 * 1000 / 60 for _ in range(3000)]
    assert abs(statistics.mean(errors_ms)) < 2 and 38.5 < statistics.stdev(errors_ms) < 41.5


def test_an_ordinary_players_tape_is_under_200_characters():
    for day in range(20750, 20780):
        build = Build("stacker", DATE, day)
        game = new(build.setup(stacker), seed=build.seed())
        recorder = Recorder()
        for keys in players.play(game, Bot(game, 40)):
            recorder.add(keys)
        tape = Tape(build, stacker.RULES, 0, build.setup(stacker), "Player", recorder.inputs(), game.score)
        assert len(tape.encode()) < 200
