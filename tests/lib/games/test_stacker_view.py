"""What Stacker shows, and what showing it costs."""

import random

import pytest

from repaint import assert_incremental_equals_full, paint
from tapdeck.canvas import Canvas
from tapdeck.games import stacker
from tapdeck.games.stacker.art import Art
from tapdeck.games.stacker.bot import Bot
from tapdeck.games.stacker.debris import Debris
from tapdeck.games.stacker.rules import AIMING
from tapdeck.surface import MemorySurface
from tapdeck_emulator.picture import from_surface
from tapdeck_tools import games, players
from tapdeck_tools.measure.meter import prices
from tapdeck_tools.measure.meter.rig import Rig
from tapdeck_tools.measure.meter.sandbox import Source

GHOST = bytes([0, 70]) + bytes([50, 56, 60, 40, 55, 45]) * 21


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


def plinth_left(game):
    row = shot(game)[120 * 160 : 121 * 160]
    return row.index(Art(0, 0).dim)


def test_a_bigger_slice_shakes_harder_and_reduced_motion_not_at_all():
    assert [plinth_left(dropped(offset)) - 52 for offset in (0, 4, 8, 20)] == [0, 2, 3, 4]
    assert plinth_left(dropped(20, calm=True)) == 52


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


def test_the_ghost_outlines_the_best_runs_next_block_until_it_is_passed():
    def outline(trace):
        pixels = shot(dropped(0, ghost=trace))
        return [x for x in range(160) if pixels[90 * 160 + x] == Art(0, 0).faint]

    assert outline(bytes([0, 2, 52, 56, 70, 30])) == [70, 99]
    assert outline(bytes([0, 1, 52, 56])) == []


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
        assert prices.frame_ms(2 * step_ms, drawn.ms, prices.ALL_BANDS) <= 1000 / 40
        if game.phase == AIMING and game.age > 36:  # the camera has come to rest
            assert prices.frame_ms(step_ms, drawn.ms, drawn.dirty) <= 1000 / 60
