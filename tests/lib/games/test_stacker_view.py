"""What Stacker shows, and what showing it costs."""

import random
from itertools import combinations

import pytest

from repaint import assert_incremental_equals_full, paint
from tapdeck.build import DATE, SEED, Build
from tapdeck.canvas import Canvas
from tapdeck.games import stacker
from tapdeck.games.stacker import labels
from tapdeck.games.stacker.art import DIM, GOLD, MINT, SOFT, WHITE, Art
from tapdeck.games.stacker.bot import Bot
from tapdeck.games.stacker.debris import Debris
from tapdeck.games.stacker.modes import HEIGHTS_MARK
from tapdeck.games.stacker.rules import AIMING
from tapdeck.games.stacker.scene import PLINTH_Y
from tapdeck.surface import MemorySurface
from tapdeck.ticket import Ticket
from tapdeck_emulator.picture import from_surface
from tapdeck_tools import games, players
from tapdeck_tools.measure.meter import prices
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.sandbox import Source

GHOST = HEIGHTS_MARK + bytes([0, 6, 0, 3, 0, 70]) + bytes([50, 56, 60, 40, 55, 45]) * 21


class StrictSurface(MemorySurface):
    """Stacker paints some boxes unclipped, and a board raises if one is empty or off the screen."""

    def rect(self, x1, y1, x2, y2, colour):
        assert 0 <= x1 < x2 <= 160 and 0 <= y1 < y2 <= 128
        super().rect(x1, y1, x2, y2, colour)


class Haunted(games.Cartridge):
    def create(self, seed, mods, setup):
        game = super().create(seed, mods, setup)
        game.ghost = GHOST
        return game

    def bot(self, game):
        return Bot(game, 70)  # clumsy, so that runs are short and have every kind of drop


def shot(game):
    canvas = Canvas(StrictSurface())
    paint(game, canvas)
    return canvas.surface.pixels


def dropped(offset, calm=False, ghost=b""):
    """A game in the step in which its first block lands."""
    game = stacker.create(1, (), b"")
    game.reduced_motion, game.ghost = calm, ghost
    while not game.slider.entered:
        game.step(0)
    game.slider.centre_q8 = (80 + offset) * 256
    game.step(1)
    return game


def stacked(height, setup=b"", ghost=b"", rest=40):
    """A game `rest` steps after the last of that many perfect drops."""
    game = stacker.create(1, (), setup)
    game.ghost = ghost
    for _ in range(height):
        for _ in range(20):
            game.step(0)
        while game.phase != AIMING or not game.slider.entered:
            game.step(0)
        game.slider.centre_q8 = (80 + game.sway_px(game.age)) * 256
        game.step(1)
    for _ in range(rest if height else 0):
        game.step(0)
    return game


@pytest.mark.parametrize(
    ("mods", "setup", "player", "steps"),
    [
        ((), b"", "bot", 1500),
        (("ice", "regrow", "spare block"), b"", "bot", 900),
        pytest.param(("swing",), b"\x02\x00", "bot", 2000, marks=pytest.mark.slow),
        pytest.param((), b"\x02\x01", "bot", 4000, marks=pytest.mark.slow),
        pytest.param(("turbo",), b"\x00\x01", "monkey", 4000, marks=pytest.mark.slow),
        pytest.param(("swing", "spare block"), b"", "idle", 2500, marks=pytest.mark.slow),
    ],
)
def test_repainting_what_moved_equals_repainting_everything(mods, setup, player, steps):
    cartridge = Haunted("stacker", games.load("stacker").path, stacker)
    assert_incremental_equals_full(cartridge, 3, mods, setup, player, steps)


@pytest.mark.parametrize("seed", range(6))
def test_no_box_leaves_the_screen_whatever_the_ghost_holds(seed):
    game = stacker.create(seed, ("regrow", "spare block"), bytes([seed % 3, 0]))
    game.ghost = random.Random(seed).randbytes([1, 3, 4, 5, 127, 128][seed])
    canvas = Canvas(StrictSurface())
    for _ in players.play(game, Bot(game, 90)):
        paint(game, canvas)
    assert game.over and game.score > 3


def widest_swing(game):
    return max(game.step(0) or abs(shot(game)[120 * 160 :].index(DIM) - 52) for _ in range(10))


def test_a_bigger_slice_shakes_harder_and_reduced_motion_not_at_all():
    assert [widest_swing(dropped(offset)) for offset in (0, 4, 8, 20)] == [0, 2, 3, 4]
    assert widest_swing(dropped(20, calm=True)) == 0


def test_a_slice_throws_particles():
    game = dropped(10)
    white = [game.step(0) or shot(game)[60 * 160 :].count(0xFFFF) for _ in range(20)]
    assert max(white) == 8 and white[-1] == 0


def test_the_piece_spins_and_keeps_its_area_as_it_falls():
    debris = Debris()
    boxes = []
    for age in (0, 13, 16, 22):
        canvas = Canvas(MemorySurface())
        debris.place(60, 30, 24, 1, age)
        debris.draw(canvas, 30, 0xFFFF, 0xFFFF)
        assert canvas.surface.pixels.count(0xFFFF) == pytest.approx(240, rel=0.06)
        boxes.append(from_surface(canvas.surface).getbbox())
    assert boxes[0] == (60, 30, 84, 40)
    heights = [bottom - top for _, top, _, bottom in boxes]
    assert heights == sorted(set(heights)) and boxes[-1][1] > 35


def columns(pixels, y, colour):
    return [x for x in range(160) if pixels[y * 160 + x] == colour]


def test_the_ghost_is_the_outline_of_the_whole_of_the_best_tower():
    pixels = shot(stacked(0, ghost=bytes([0, 3, 52, 56, 70, 30, 74, 10])))
    outlines = [columns(pixels, PLINTH_Y - 10 * level + 4, SOFT) for level in (1, 2, 3, 4)]
    assert outlines == [[52, 107], [70, 99], [74, 83], []]


def test_lines_cross_the_sky_at_yesterdays_height_and_the_best():
    ticket = Ticket(Build("stacker", DATE, 20812), (), b"")
    pixels = shot(stacked(0, ghost=labels.ghost(ticket, b"", 4, 2)))
    assert len(columns(pixels, PLINTH_Y - 40, GOLD)) == len(columns(pixels, PLINTH_Y - 20, MINT)) == 160
    assert not columns(shot(stacked(0)), PLINTH_Y - 40, GOLD)


def test_a_jam_has_no_line_for_yesterday():
    ticket = Ticket(Build("stacker", SEED, 1), (), b"\x00\x01")
    assert not columns(shot(stacked(0, ghost=labels.ghost(ticket, b"", 4, 2))), PLINTH_Y - 20, MINT)


def test_each_stage_of_the_climb_has_a_sky_of_its_own():
    skies = [shot(stacked(height))[40 * 160 :: 160] for height in (1, 8, 16, 25, 35)]
    for one, other in combinations(skies, 2):
        assert sum(a == b for a, b in zip(one, other, strict=True)) < 10


def test_the_perfect_ring_sways_with_a_jelly_block():
    game = stacked(1, b"\x02\x00", rest=6)
    row = shot(game)[(PLINTH_Y - 5) * 160 :][:160]
    block = columns(row, 0, Art(2, game.look).bodies[Art(2, game.look).hue(1)])
    left, right = columns(row, 0, WHITE)
    assert abs(block[0] - 52) > 3 and block[0] - left == right - block[-1]


@pytest.mark.parametrize("height", [24, 25])
def test_only_a_tower_that_reached_space_ends_with_a_fanfare_and_a_headline(height):
    game = stacked(height)
    game.slider.centre_q8 = 16 * 256
    game.step(1)
    notes = []
    while not game.over:
        game.sound = ""
        game.step(0)
        notes += [game.pitch] * bool(game.sound)
    headline = [x for x in columns(shot(game), 3, GOLD) if x > 40]
    assert game.won == (notes[-1] > notes[0]) == bool(headline) == (height == 25)
    assert game.marks() == bytes(height) + b"\x02"  # no flag: the share text is as it always was


@pytest.mark.parametrize("theme", range(3))
def test_colours_drift_gently_with_height_and_differ_by_seed(theme):
    art = Art(theme, 5)
    surface = MemorySurface(40, 1)
    for level in range(40):
        surface.pixels[level] = art.bodies[art.hue(level)]
    colours = [from_surface(surface).getpixel((level, 0)) for level in range(40)]
    assert len(set(colours)) > 24 and min(sum(colour) for colour in colours) > 450
    for low, high in zip(colours, colours[1:], strict=False):
        assert max(abs(a - b) for a, b in zip(low, high, strict=True)) <= 20
    assert Art(theme, 6).hue(17) != art.hue(17)


@pytest.mark.slow
@pytest.mark.parametrize("setup", [bytes([theme, jam]) for theme in range(3) for jam in range(2)])
def test_every_theme_and_mode_is_inside_the_frame_budgets(setup):
    """`tapdeck check` plays only hourly builds, so it never sees a jam."""
    rig = Rig(Source.find("stacker"))
    game = rig.sandbox.create(4, (), setup)
    game.ghost = GHOST
    bot = rig.sandbox.module("tapdeck.games.stacker.bot").Bot(game, 40)
    rig.draw(game, stale=True)
    while not game.over:
        step_ms = rig.step(game, bot.step())
        drawn = rig.draw(game)
        assert prices.frame_ms(2 * step_ms, drawn.ms, drawn.dirty) <= 1000 / 40
        if game.phase == AIMING and game.age > 36:  # the camera has come to rest
            assert prices.frame_ms(step_ms, drawn.ms, drawn.dirty) <= 1000 / 60
