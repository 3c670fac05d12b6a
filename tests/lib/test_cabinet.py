import random

from repaint import BAND
from tapdeck.cabinet import BAR_PX, STATUS_PX, Status, palette, sheet
from tapdeck.canvas import Canvas, rgb
from tapdeck.surface import MemorySurface

RED = rgb(255, 0, 0)


def status():
    return Status(rgb(0, 0, 40), sheet("## ##", "#", (RED,)))


def painted(*figures):
    canvas = Canvas(MemorySurface())
    status().draw(canvas, *figures)
    return canvas.surface.pixels


def test_a_palette_doubles_each_hex_digit():
    assert palette("f80\n013") == (rgb(0xFF, 0x88, 0), rgb(0, 0x11, 0x33))


def test_a_sheet_has_a_sprite_between_commas():
    assert [(it.width, it.height) for it in sheet("#. .#,\n###", "#", (RED,))] == [(2, 2), (3, 1)]


def test_every_digit_in_every_place_looks_different():
    scores = {digit * place for digit in range(10) for place in (1, 10, 100, 1000)}
    assert len({painted(score, 0, 0, 0).tobytes() for score in scores}) == len(scores)


def test_there_is_an_icon_for_each_life():
    assert [painted(0, 0, 0, lives).count(RED) for lives in range(5)] == [0, 4, 8, 12, 16]


def test_painting_only_the_changes_gives_the_same_line_and_stays_in_its_rows():
    dice = random.Random(1)
    line, canvas = status(), Canvas(MemorySurface())
    for _ in range(60):
        figures = [dice.randrange(limit) for limit in (10_000, 6, BAR_PX + 1, 5)]
        line.draw(canvas, *figures)
        canvas.stale = False
        assert canvas.surface.pixels == painted(*figures)
    assert not any(canvas.surface.pixels[STATUS_PX * BAND // 8 :])


def test_an_unchanged_line_is_not_sent_again():
    line, canvas = status(), Canvas(MemorySurface())
    line.draw(canvas, 120, 3, 20, 2)
    canvas.stale, canvas.dirty = False, 0
    line.draw(canvas, 120, 3, 20, 2)
    assert canvas.dirty == 0
